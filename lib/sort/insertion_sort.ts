import type { Keyed } from "./keys.ts";

/** Stably sorts a stretch of a working copy. Linear when every key is near its place. */
export function insertionSort({ keys, order }: Keyed, start: number, end: number): void {
  for (let next = start + 1; next < end; next++) {
    const key = keys[next];
    if (!(key < keys[next - 1])) continue;
    const index = order[next];
    let gap = next;
    do {
      keys[gap] = keys[gap - 1];
      order[gap] = order[gap - 1];
      gap--;
    } while (gap > start && key < keys[gap - 1]);
    keys[gap] = key;
    order[gap] = index;
  }
}
