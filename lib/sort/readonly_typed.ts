/**
 * A typed array that is only read. `Readonly` would still allow `set`, `fill` and the like.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { countingSort, type ReadonlyTyped } from "@threefold/threefold";
 *
 * const keys: ReadonlyTyped<Uint8Array> = Uint8Array.of(1, 0);
 * assertEquals([...countingSort(keys)], [1, 0]);
 * ```
 */
export type ReadonlyTyped<Typed extends ArrayLike<number>> =
  & Omit<Typed, "set" | "fill" | "sort" | "reverse" | "copyWithin" | "subarray" | "buffer" | number>
  & {
    readonly [index: number]: number;
    subarray(start?: number, end?: number): ReadonlyTyped<Typed>;
  };
