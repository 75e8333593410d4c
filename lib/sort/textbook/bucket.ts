import type { Collect, Deal, Trace } from "./trace.ts";

/** Insertion sort moves `item` one place forward in its bucket, past the `larger` one. */
type Swap = Readonly<{ kind: "swap"; bucket: number; item: number; larger: number }>;

export type BucketStep = Deal | Swap | Collect;

/** Bucket sort of keys from 0 to 1, rising: as many buckets as keys, each an equal slice. */
export function traceBucketSort(keys: readonly number[]): Trace<BucketStep> {
  const steps: BucketStep[] = [];
  const buckets = keys.map((): number[] => []);

  for (const [item, key] of keys.entries()) {
    // A key of exactly 1 belongs to the last bucket.
    const bucket = Math.min(Math.floor(key * keys.length), keys.length - 1);
    buckets[bucket].push(item);
    steps.push({ kind: "deal", item, bucket });
  }

  for (const [bucket, items] of buckets.entries()) {
    for (let next = 1; next < items.length; next++) {
      for (let at = next; at > 0 && keys[items[at]] < keys[items[at - 1]]; at--) {
        steps.push({ kind: "swap", bucket, item: items[at], larger: items[at - 1] });
        [items[at - 1], items[at]] = [items[at], items[at - 1]];
      }
    }
  }

  for (const [bucket, items] of buckets.entries()) {
    if (items.length > 0) steps.push({ kind: "collect", bucket, items });
  }
  return { steps, order: buckets.flat() };
}
