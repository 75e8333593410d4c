// A sort's steps as pictures: where each attack stands after each step, and what to say about it.
import { formatSpeed, TYPES } from "../../attack.ts";
import { digitName, type Traces } from "../../views/steps.ts";
import type { Collect, Deal } from "../../../../sort/textbook/trace.ts";
import { counted, withCommas } from "../../../../text/text.ts";

export const ARRAY_NAMES = ["a1", "a2", "a3"] as const;

export type ArrayName = (typeof ARRAY_NAMES)[number];

/** Each place holds an index into the sort's input, or nothing. */
type Places = readonly (number | undefined)[];

/** Counting sort's figures for one Type. */
export type Counter = Readonly<{ count: number; start?: number; next?: number }>;

export interface Frame {
  /** An index into the sort's {@link PHASES}: -1 before the first, and 3 after the last. */
  readonly phase: number;
  readonly caption: string;
  readonly array: Places;
  readonly buckets: readonly (readonly number[])[];
  readonly counters: readonly Counter[];
  readonly result: Places;
  /** The items, and the bucket or counter, that the step is about. */
  readonly items: readonly number[];
  readonly focus?: number;
  /** The worth of the digit that radix sort is looking at. */
  readonly unit?: number;
}

export const PHASES: Readonly<Record<ArrayName, readonly string[]>> = {
  a1: ["Deal", "Sort each", "Collect"],
  a2: ["Pick a digit", "Deal", "Collect"],
  a3: ["Count", "Add up", "Place"],
};

export const DONE = 3;

type Change = Partial<Frame> & Pick<Frame, "phase" | "caption">;

export function framesOf(traces: Traces, name: ArrayName): readonly Frame[] {
  switch (name) {
    case "a1":
      return bucketFrames(traces.a1);
    case "a2":
      return radixFrames(traces.a2);
    case "a3":
      return countingFrames(traces.a3);
  }
}

/** The opening frame, one for each step, and a closing one. */
function film<SortStep>(
  { input, steps }: { readonly input: readonly unknown[]; readonly steps: readonly SortStep[] },
  opening: Partial<Frame> & Pick<Frame, "caption">,
  changeOf: (frame: Frame, step: SortStep) => Change,
  closing: string,
): readonly Frame[] {
  const empty = { buckets: [], counters: [], result: [], items: [] };
  const frames: Frame[] = [{ phase: -1, array: [...input.keys()], ...empty, ...opening }];
  const latest = (): Frame => ({ ...frames[frames.length - 1], items: [], focus: undefined });
  for (const step of steps) frames.push({ ...latest(), ...changeOf(latest(), step) });
  return [...frames, { ...latest(), phase: DONE, caption: closing, unit: undefined }];
}

function deal({ array, buckets }: Frame, { item, bucket }: Deal): Partial<Frame> {
  const rest = array.map((each) => each === item ? undefined : each);
  const filled = buckets.with(bucket, [...buckets[bucket], item]);
  return { array: rest, buckets: filled, items: [item], focus: bucket };
}

function collect({ array, buckets }: Frame, { items, bucket }: Collect): Partial<Frame> {
  const filled = array.toSpliced(array.indexOf(undefined), items.length, ...items);
  return { array: filled, buckets: buckets.with(bucket, []), items, focus: bucket };
}

function bucketFrames(trace: Traces["a1"]): readonly Frame[] {
  const size = trace.input.length;
  const speed = (item: number): string => formatSpeed(trace.input[item].speed);
  const opening = {
    buckets: trace.input.map(() => []),
    caption: `Speeds lie between 0 and 1, so cut that range into ${counted(size, "bucket")}, ` +
      "one for each attack. A Speed then tells you roughly where it belongs.",
  };
  const closing = "That is A1. Only attacks that shared a bucket were compared, " +
    "so spread Speeds sort in linear time.";
  return film(trace, opening, (frame, step) => {
    switch (step.kind) {
      case "deal": {
        const caption = trace.input[step.item].speed === 1
          ? "A Speed of exactly 1 goes in the last bucket."
          : `${speed(step.item)} × ${size} rounds down to ${step.bucket}, ` +
            `so it goes in bucket ${step.bucket}.`;
        return { ...deal(frame, step), phase: 0, caption };
      }
      case "swap": {
        const { bucket, item, larger } = step;
        const items = frame.buckets[bucket];
        const swapped = items.toSpliced(items.indexOf(larger), 2, item, larger);
        const buckets = frame.buckets.with(bucket, swapped);
        const caption = `Insertion sort: ${speed(item)} is less than ${
          speed(larger)
        }, so they swap.`;
        return { phase: 1, items: [item, larger], focus: bucket, buckets, caption };
      }
      case "collect": {
        const caption = `Bucket ${step.bucket} is in order, and less than every later bucket. ` +
          "It comes next.";
        return { ...collect(frame, step), phase: 2, caption };
      }
    }
  }, closing);
}

function radixFrames(trace: Traces["a2"]): readonly Frame[] {
  const opening = {
    buckets: Array.from({ length: 10 }, () => []),
    caption: "Sort by one digit at a time, starting with the last. No two Damages are compared.",
  };
  return film(trace, opening, (frame, step) => {
    switch (step.kind) {
      case "pass": {
        const caption = step.unit === 1
          ? "Look only at the last digit: the ones."
          : "The array is now in order by every digit to the right of the " +
            `${digitName(step.unit)}. Look at that digit next.`;
        return { phase: 0, unit: step.unit, caption };
      }
      case "deal": {
        const caption = `${withCommas(trace.input[step.item].damage)} has ${step.bucket} in the ` +
          `${digitName(frame.unit ?? 1)}, so it goes to the end of bucket ${step.bucket}.`;
        return { ...deal(frame, step), phase: 1, caption };
      }
      case "collect": {
        const caption = step.items.length > 1
          ? `Bucket ${step.bucket} keeps its order, so the work of earlier passes is not lost.`
          : `Damage must fall, so collect from 9 down to 0. Bucket ${step.bucket} is next.`;
        return { ...collect(frame, step), phase: 2, caption };
      }
    }
  }, "That is A2, in one pass for each digit. Equal Damages never swapped, so they follow Speed.");
}

function countingFrames(trace: Traces["a3"]): readonly Frame[] {
  const opening = {
    counters: TYPES.map(() => ({ count: 0 })),
    result: trace.input.map(() => undefined),
    caption: "There are only three Types. Count them, and you know where every attack will stand.",
  };
  return film(trace, opening, ({ array, counters, result }, step) => {
    const [focus, type] = [step.key, TYPES[step.key]];
    const withCounter = (change: Partial<Counter>): readonly Counter[] =>
      counters.with(focus, { ...counters[focus], ...change });
    switch (step.kind) {
      case "count":
        return {
          ...{ phase: 0, focus, items: [step.item], counters: withCounter({ count: step.count }) },
          caption: `This one is ${type}. That makes ${step.count}.`,
        };
      case "start": {
        const before = counters.slice(0, focus).map(({ count }, key) => `${count} ${TYPES[key]}`);
        return {
          ...{ phase: 1, focus, counters: withCounter({ start: step.place, next: step.place }) },
          caption: `${type} comes ${focus === 0 ? "first" : `after ${before.join(" and ")}`}, ` +
            `so it starts at place ${step.place}.`,
        };
      }
      case "put":
        return {
          ...{ phase: 2, focus, items: [step.item] },
          array: array.with(step.item, undefined),
          result: result.with(step.place, step.item),
          counters: withCounter({ next: step.place + 1 }),
          caption: `This ${type} takes place ${step.place}, and the next one would take ` +
            `${step.place + 1}.`,
        };
    }
  }, "That is A3, with no comparison at all. Each Type kept its order, so it follows Speed.");
}
