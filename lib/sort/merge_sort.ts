import { insertionSort } from "./insertion_sort.ts";
import { allocateKeyed, type Keyed } from "./keys.ts";

const SHORTEST_MERGED = 16;

/** Stably sorts a stretch of a working copy in O(n log n), whatever the keys. */
export function mergeSort(work: Keyed, start: number, end: number): void {
  const { keys, order } = work;
  const spare = allocateKeyed((end - start + 1) >>> 1);

  function sortStretch(from: number, to: number): void {
    if (to - from < SHORTEST_MERGED) return insertionSort(work, from, to);
    const middle = (from + to) >>> 1;
    sortStretch(from, middle);
    sortStretch(middle, to);
    if (keys[middle] < keys[middle - 1]) merge(from, middle, to);
  }

  function merge(from: number, middle: number, to: number): void {
    const leftLength = middle - from;
    for (let left = 0; left < leftLength; left++) {
      spare.keys[left] = keys[from + left];
      spare.order[left] = order[from + left];
    }
    // Once the left half is spent, the rest of the right half is already in place.
    for (let left = 0, right = middle, place = from; left < leftLength; place++) {
      if (right < to && keys[right] < spare.keys[left]) {
        keys[place] = keys[right];
        order[place] = order[right++];
      } else {
        keys[place] = spare.keys[left];
        order[place] = spare.order[left++];
      }
    }
  }

  sortStretch(start, end);
}
