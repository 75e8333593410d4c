import { checkKeys } from "./keys.ts";
import type { ReadonlyTyped } from "./readonly_typed.ts";

/**
 * Returns the indices of `keys` in rising order of key, by counting sort. Stable, and linear.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { countingSort } from "@threefold/threefold";
 *
 * assertEquals([...countingSort(Uint8Array.of(2, 0, 1, 0))], [1, 3, 2, 0]);
 * ```
 */
export function countingSort(keys: ReadonlyTyped<Uint8Array>): Uint32Array {
  checkKeys(keys, Uint8Array);
  const places = firstPlaces(keys);
  const order = new Uint32Array(keys.length);
  for (let index = 0; index < keys.length; index++) order[places[keys[index]]++] = index;
  return order;
}

function firstPlaces(keys: ReadonlyTyped<Uint8Array>): Uint32Array {
  const places = new Uint32Array(257);
  for (let index = 0; index < keys.length; index++) places[keys[index] + 1]++;
  for (let key = 1; key < 256; key++) places[key] += places[key - 1];
  return places;
}
