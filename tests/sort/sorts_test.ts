import { assertEquals } from "@std/assert";
import { throws } from "node:assert";
import * as fc from "fast-check";
import { Dice, seedRandom } from "../../lib/engine/random.ts";
import { mergeSort } from "../../lib/sort/merge_sort.ts";
import { bucketSort, countingSort, radixSort } from "../../mod.ts";
import { forAll, range } from "../support/values.ts";

const dice = new Dice(seedRandom(1));

/** Each gives the key, from 0 to 1, at one place of an input. */
const SHAPES: Record<string, (at: number, length: number) => number> = {
  random: () => dice.fraction(),
  equal: () => 0.5,
  sorted: (at, length) => at / length,
  reversed: (at, length) => 1 - at / length,
  saw: (at) => at % 7 / 7,
  "pipe organ": (at, length) => Math.min(at, length - at) / length,
  clustered: () => 0.5 + dice.fraction() * 1e-9,
  "clustered, with outliers": (at) => at < 2 ? at : 0.5 + dice.fraction() * 1e-9,
  "only 0 and 1": () => dice.below(2),
  "tiny floats": () => dice.below(50) * Number.MIN_VALUE,
  "halving, which defeats every deal": () => 2 ** -dice.below(1000),
};

/** Around the cut-offs: merging (16), insertion (32), radix digit widths and the bucket count. */
const LENGTHS = [0, 1, 2, 3, ...[8, 16, 32, 64, 256, 512, 2048].flatMap((n) => [n - 1, n, n + 1])];

/** The built-in sort is stable, so equality with it checks order and stability at once. */
function check<Keys extends Float64Array | Uint32Array | Uint8Array>(
  sort: (keys: Keys) => Uint32Array,
  keys: Keys,
  sign = 1,
) {
  const before = [...keys];
  const expected = range(keys.length).sort((a, b) =>
    keys[a] === keys[b] ? 0 : sign * (keys[a] < keys[b] ? -1 : 1)
  );
  assertEquals([...sort(keys)], expected);
  assertEquals([...keys], before);
}

function byMerging(keys: Float64Array) {
  const work = { keys: keys.slice(), order: Uint32Array.from(range(keys.length)) };
  mergeSort(work, 0, keys.length);
  return work.order;
}

for (const [name, shape] of Object.entries(SHAPES)) {
  Deno.test(`each sort orders stably and leaves its input untouched: ${name}`, () => {
    for (const length of [...LENGTHS, 70_000]) {
      const keys = Float64Array.from(range(length), (at) => shape(at, length));
      const damages = Uint32Array.from(keys, (key) => key * 1_000_000);
      check(bucketSort, keys);
      if (length > 3000) continue;
      check(byMerging, keys);
      check(radixSort, damages);
      check((each) => radixSort(each, "falling"), damages, -1);
      check(countingSort, Uint8Array.from(keys, (key) => key * 255));
    }
  });
}

Deno.test("bucket sort takes any doubles, negative and infinite ones too", () => {
  forAll(fc.float64Array({ noNaN: true, size: "large" }), (keys) => check(bucketSort, keys));
});

Deno.test("bucket sort returns every index even when keys are NaN", () => {
  const keys = Float64Array.from(range(100), (at) => at % 3 ? dice.fraction() : NaN);
  assertEquals([...bucketSort(keys)].sort((a, b) => a - b), range(100));
});

Deno.test("radix sort takes keys of all 32 bits", () => {
  forAll(fc.uint32Array({ size: "large" }), (keys) => {
    check(radixSort, keys);
    check((each) => radixSort(each, "falling"), keys, -1);
  });
});

Deno.test("a sort takes any list whose keys fit, and says what is wrong with anything else", () => {
  for (const sort of [bucketSort, countingSort, radixSort] as ((keys: unknown) => Uint32Array)[]) {
    const orders = [[3, 1, 2], Int16Array.of(3, 1, 2)].map(sort);
    assertEquals(orders.map((order) => [...order]), [[1, 2, 0], [1, 2, 0]]);
    for (const junk of [undefined, null, 5, "312", {}, new DataView(new ArrayBuffer(1))]) {
      throws(() => sort(junk), /TypeError: .*Cannot sort: found /);
    }
    throws(() => sort([0, "0"]), /RangeError: .*type string at index 1/);
  }
  throws(() => countingSort([256] as never), /RangeError: .*found 256 at index 0/);
  throws(() => radixSort([-1] as never), /RangeError: .*found -1 at index 0/);
  throws(() => radixSort(Uint32Array.of(1), "down" as never), /RangeError: .*"down"/);
});
