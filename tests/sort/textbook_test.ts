import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { traceBucketSort } from "../../lib/sort/textbook/bucket.ts";
import { traceCountingSort } from "../../lib/sort/textbook/counting.ts";
import { traceRadixSort } from "../../lib/sort/textbook/radix.ts";
import { bucketSort, countingSort, radixSort } from "../../mod.ts";
import { forAll } from "../support/values.ts";

/** Few distinct keys among the others, so that ties test stability. */
const keysOf = (any: fc.Arbitrary<number>, ...common: number[]) =>
  fc.array(fc.oneof(any, fc.constantFrom(...common)), { maxLength: 60, size: "max" });

Deno.test("the textbook bucket sort gives the tuned one's order", () => {
  const spread = fc.nat(1000).map((count) => count / 1000);
  const speeds = fc.oneof(spread, fc.double({ min: 0, max: 1, noNaN: true }));
  forAll(keysOf(speeds, 0, 0.5, 1), (keys) => {
    assertEquals(traceBucketSort(keys).order, [...bucketSort(Float64Array.from(keys))]);
  });
});

Deno.test("the textbook radix sort gives the tuned one's order", () => {
  forAll(keysOf(fc.nat(1_000_000), 1, 10, 1_000_000), (keys) => {
    assertEquals(traceRadixSort(keys).order, [...radixSort(Uint32Array.from(keys), "falling")]);
  });
});

Deno.test("the textbook counting sort gives the tuned one's order", () => {
  forAll(keysOf(fc.nat(2), 2), (keys) => {
    assertEquals(traceCountingSort(keys, 3).order, [...countingSort(Uint8Array.from(keys))]);
  });
});

Deno.test("bucket sort deals, sorts each bucket by insertion, and collects", () => {
  assertEquals(traceBucketSort([1, 0.7, 0.1]).steps, [
    { kind: "deal", item: 0, bucket: 2 },
    { kind: "deal", item: 1, bucket: 2 },
    { kind: "deal", item: 2, bucket: 0 },
    { kind: "swap", bucket: 2, item: 1, larger: 0 },
    { kind: "collect", bucket: 0, items: [2] },
    { kind: "collect", bucket: 2, items: [1, 0] },
  ]);
});

Deno.test("radix sort makes a pass for each digit, the last first, and collects from 9 to 0", () => {
  assertEquals(traceRadixSort([10, 7]).steps, [
    { kind: "pass", unit: 1 },
    { kind: "deal", item: 0, bucket: 0 },
    { kind: "deal", item: 1, bucket: 7 },
    { kind: "collect", bucket: 7, items: [1] },
    { kind: "collect", bucket: 0, items: [0] },
    { kind: "pass", unit: 10 },
    { kind: "deal", item: 1, bucket: 0 },
    { kind: "deal", item: 0, bucket: 1 },
    { kind: "collect", bucket: 1, items: [0] },
    { kind: "collect", bucket: 0, items: [1] },
  ]);
});

Deno.test("counting sort counts, finds where each key starts, and puts", () => {
  assertEquals(traceCountingSort([1, 0, 1], 2).steps, [
    { kind: "count", item: 0, key: 1, count: 1 },
    { kind: "count", item: 1, key: 0, count: 1 },
    { kind: "count", item: 2, key: 1, count: 2 },
    { kind: "start", key: 0, count: 1, place: 0 },
    { kind: "start", key: 1, count: 2, place: 1 },
    { kind: "put", item: 0, key: 1, place: 1 },
    { kind: "put", item: 1, key: 0, place: 0 },
    { kind: "put", item: 2, key: 1, place: 2 },
  ]);
});
