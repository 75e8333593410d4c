type Writers = "set" | "fill" | "sort" | "reverse" | "copyWithin" | "subarray" | "buffer";

/** A typed array that can only be read, as `Readonly` leaves its writing methods in. */
export type ReadonlyTyped<Typed extends ArrayLike<number>> = Omit<Typed, Writers | number> & {
  readonly [index: number]: number;
  subarray(start?: number, end?: number): ReadonlyTyped<Typed>;
};
