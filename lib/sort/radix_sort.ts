import { checkKeys } from "./keys.ts";
import type { ReadonlyTyped } from "./readonly_typed.ts";

/** Digits of up to 11 bits keep the counts in the fastest cache: 20-bit keys take two passes. */
const WIDEST_DIGIT = 11;

/**
 * Returns the indices of `keys` in rising or falling order of key, by LSD radix sort. Stable in
 * both directions, and linear.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { radixSort } from "@threefold/threefold";
 *
 * const damages = Uint32Array.of(500, 900_000, 7, 500);
 * assertEquals([...radixSort(damages)], [2, 0, 3, 1]);
 * assertEquals([...radixSort(damages, "falling")], [1, 0, 3, 2]);
 * ```
 */
export function radixSort(
  keys: ReadonlyTyped<Uint32Array>,
  direction: "rising" | "falling" = "rising",
): Uint32Array {
  checkKeys(keys, Uint32Array);
  // Check only a string, as `lists.map(radixSort)` passes an index here.
  if (typeof direction === "string" && direction !== "rising" && direction !== "falling") {
    throw new RangeError(
      `Cannot sort: found the direction "${direction}", wanted "rising" or "falling"`,
    );
  }
  const keyBits = Math.max(1, bitsInUse(keys));
  // A short input would spend its time clearing the counts of a wide digit.
  const widest = Math.min(WIDEST_DIGIT, Math.max(4, 33 - Math.clz32(keys.length)));
  const digitBits = Math.ceil(keyBits / Math.ceil(keyBits / widest));
  const mask = (1 << digitBits) - 1;
  const flip = direction === "falling" ? mask : 0;
  const digitAt = (shift: number): Digit => ({ shift, mask, flip });

  // Each key travels beside its index, as looking it up again would miss the cache.
  let pairs = firstPass(keys, firstPlaces(keys, digitAt(0)), digitAt(0));
  for (let shift = digitBits;; shift += digitBits) {
    const places = firstPlaces(keys, digitAt(shift));
    if (shift + digitBits >= keyBits) return lastPass(pairs, places, digitAt(shift));
    pairs = middlePass(pairs, places, digitAt(shift));
  }
}

/** Which bits of a key a pass sorts by. `flip` is `mask` for a falling order, and otherwise 0. */
type Digit = Readonly<Record<"shift" | "mask" | "flip", number>>;

function bitsInUse(keys: ReadonlyTyped<Uint32Array>): number {
  let bits = 0;
  for (let at = 0; at < keys.length; at++) bits |= keys[at];
  return 32 - Math.clz32(bits);
}

/** Pairs each key with its index. */
function firstPass(
  keys: ReadonlyTyped<Uint32Array>,
  places: Uint32Array,
  { mask, flip }: Digit,
): Int32Array {
  const sorted = new Int32Array(2 * keys.length);
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    const place = 2 * places[(key & mask) ^ flip]++;
    sorted[place] = key;
    sorted[place + 1] = index;
  }
  return sorted;
}

function middlePass(pairs: Int32Array, places: Uint32Array, digit: Digit): Int32Array {
  const { shift, mask, flip } = digit;
  const sorted = new Int32Array(pairs.length);
  for (let at = 0; at < pairs.length; at += 2) {
    const place = 2 * places[((pairs[at] >>> shift) & mask) ^ flip]++;
    sorted[place] = pairs[at];
    sorted[place + 1] = pairs[at + 1];
  }
  return sorted;
}

/** Keeps only the indices. */
function lastPass(pairs: Int32Array, places: Uint32Array, digit: Digit): Uint32Array {
  const { shift, mask, flip } = digit;
  const order = new Uint32Array(pairs.length / 2);
  for (let at = 0; at < pairs.length; at += 2) {
    order[places[((pairs[at] >>> shift) & mask) ^ flip]++] = pairs[at + 1];
  }
  return order;
}

function firstPlaces(keys: ReadonlyTyped<Uint32Array>, { shift, mask, flip }: Digit): Uint32Array {
  const places = new Uint32Array(mask + 2);
  for (let at = 0; at < keys.length; at++) places[(((keys[at] >>> shift) & mask) ^ flip) + 1]++;
  for (let digit = 1; digit <= mask; digit++) places[digit] += places[digit - 1];
  return places;
}
