type Writers = "set" | "fill" | "sort" | "reverse" | "copyWithin" | "subarray" | "buffer";

/** A read-only typed array. `Readonly` would still allow `set`, `fill` and the like. */
export type ReadonlyTyped<Typed extends ArrayLike<number>> = Omit<Typed, Writers | number> & {
  readonly [index: number]: number;
  subarray(start?: number, end?: number): ReadonlyTyped<Typed>;
};
