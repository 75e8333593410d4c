import type { Trace } from "./trace.ts";

export type CountingStep =
  /** With this item, `key` has been seen `count` times. */
  | { readonly kind: "count"; readonly item: number; readonly key: number; readonly count: number }
  /** The `count` items with this key will stand from `place` on. */
  | { readonly kind: "start"; readonly key: number; readonly count: number; readonly place: number }
  /** The item takes its key's next place in the result. */
  | { readonly kind: "put"; readonly item: number; readonly key: number; readonly place: number };

/** Counting sort of whole numbers from 0 to `range` - 1, rising. */
export function traceCountingSort(keys: readonly number[], range: number): Trace<CountingStep> {
  const steps: CountingStep[] = [];

  const counts = new Array<number>(range).fill(0);
  for (const [item, key] of keys.entries()) {
    counts[key]++;
    steps.push({ kind: "count", item, key, count: counts[key] });
  }

  const next = new Array<number>(range).fill(0);
  for (const [key, count] of counts.entries()) {
    if (key > 0) next[key] = next[key - 1] + counts[key - 1];
    steps.push({ kind: "start", key, count, place: next[key] });
  }

  const order = new Array<number>(keys.length);
  for (const [item, key] of keys.entries()) {
    const place = next[key]++;
    order[place] = item;
    steps.push({ kind: "put", item, key, place });
  }
  return { steps, order };
}
