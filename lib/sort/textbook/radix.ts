import type { Collect, Deal, Trace } from "./trace.ts";

/** A pass begins, on the digit worth `unit`: 1, 10, 100 and so on. */
type Pass = Readonly<{ kind: "pass"; unit: number }>;

export type RadixStep = Pass | Deal | Collect;

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** LSD radix sort of whole numbers, falling: one pass for each decimal digit, the last first. */
export function traceRadixSort(keys: readonly number[]): Trace<RadixStep> {
  const steps: RadixStep[] = [];
  let order = [...keys.keys()];

  for (let unit = 1; unit <= Math.max(...keys); unit *= 10) {
    steps.push({ kind: "pass", unit });
    const buckets = DIGITS.map((): number[] => []);
    for (const item of order) {
      const bucket = Math.floor(keys[item] / unit) % 10;
      buckets[bucket].push(item);
      steps.push({ kind: "deal", item, bucket });
    }

    order = [];
    for (const bucket of DIGITS.toReversed()) {
      const items = buckets[bucket];
      order.push(...items);
      if (items.length > 0) steps.push({ kind: "collect", bucket, items });
    }
  }
  return { steps, order };
}
