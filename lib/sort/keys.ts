type ArrayType = Float64ArrayConstructor | Uint32ArrayConstructor | Uint8ArrayConstructor;

/** Throws unless `keys` is a list whose values all fit that type of array. */
export function checkKeys(keys: unknown, type: ArrayType): void {
  if (keys instanceof type) return;
  const isList = Array.isArray(keys) || ArrayBuffer.isView(keys) && "length" in keys;
  if (!isList) throw new TypeError(`Cannot sort: found ${describe(keys)}, wanted a ${type.name}`);
  const [list, cell] = [keys as ArrayLike<unknown>, new type(1)];
  for (let at = 0; at < list.length; at++) {
    const key = list[at];
    if (typeof key === "number") cell[0] = key;
    if (cell[0] === key) continue;
    throw new RangeError(
      `Cannot sort: found ${describe(key)} at index ${at}, wanted a key that a ${type.name} holds`,
    );
  }
}

function describe(value: unknown): string {
  const isPlain = typeof value === "number" || value === undefined || value === null;
  return isPlain ? `${value}` : `a value of type ${typeof value}`;
}

/** A sort's private working copy: the keys, and beside each the index that it came from. */
export type Keyed = Readonly<{ keys: Float64Array; order: Uint32Array }>;

/** A zeroed working copy with room for `length` keys. */
export function allocateKeyed(length: number): Keyed {
  return { keys: new Float64Array(length), order: new Uint32Array(length) };
}
