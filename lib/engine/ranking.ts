import { bucketSort } from "../sort/bucket_sort.ts";

/** The item with the highest score, and the first of equals. There must be at least one. */
export function highestBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  return items.reduce((best, item) => scoreOf(item) > scoreOf(best) ? item : best);
}

/** The item with the lowest score, and the first of equals. There must be at least one. */
export function lowestBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  return highestBy(items, (item) => -scoreOf(item));
}

/** The items by rising key. Equals keep their order. */
export function sortedBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => number,
): readonly Item[] {
  return Array.from(bucketSort(Float64Array.from(items, keyOf)), (index) => items[index]);
}
