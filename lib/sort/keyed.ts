/** A sort's private working copy: the keys, and beside each the index that it came from. */
export interface Keyed {
  readonly keys: Float64Array;
  readonly order: Uint32Array;
}

/** A zeroed working copy with room for `length` keys. */
export function allocateKeyed(length: number): Keyed {
  return { keys: new Float64Array(length), order: new Uint32Array(length) };
}
