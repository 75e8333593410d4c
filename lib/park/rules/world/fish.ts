import { Dice, type Random } from "../../../engine/random.ts";
import type { Rules } from "../rules.ts";
import type { Grid } from "../grid.ts";
import { isWater, terrainTable } from "../terrain.ts";
import type { SquareSet } from "./square_set.ts";
import type { Area } from "./world.ts";

/** A fish is one number: its square, above this many bits of age. */
const AGE_BITS = 7;
const AGE_MASK = (1 << AGE_BITS) - 1;

export function packFish(square: number, age: number): number {
  return square << AGE_BITS | age;
}

export function fishSquare(fish: number): number {
  return fish >> AGE_BITS;
}

export function fishAge(fish: number): number {
  return fish & AGE_MASK;
}

/** How many fish are on each square. */
export function countFish(fish: Area["fish"], grid: Grid): Int32Array {
  const counts = new Int32Array(grid.length);
  for (let at = 0; at < fish.length; at++) counts[fishSquare(fish[at])]++;
  return counts;
}

/** The fish that are left, where `counts` is {@link countFish} less those eaten. It uses them up. */
export function uneaten(fish: Area["fish"], counts: Int32Array): Int32Array {
  const left = new Int32Array(fish.length);
  let count = 0;
  for (let at = 0; at < fish.length; at++) {
    if (counts[fishSquare(fish[at])]-- > 0) left[count++] = fish[at];
  }
  return left.subarray(0, count);
}

const WATERY = terrainTable(isWater);

/** The next turn's fish: each ages and swims one square, or stays, and reeds make new ones. */
export function swim(
  fish: Area["fish"],
  terrain: Area["terrain"],
  { words: reeds }: SquareSet,
  { steps }: Grid,
  { chance, lifespan }: Rules["fish"],
  random: Random,
): { readonly fish: Int32Array; readonly random: Random } {
  const dice = new Dice(random);
  const born: number[] = [];
  for (let word = 0; word < reeds.length; word++) {
    for (let bits = reeds[word]; bits !== 0; bits ^= 1 << 31 >>> Math.clz32(bits)) {
      if (dice.chance(chance)) born.push(packFish(32 * word + Math.clz32(bits), 0));
    }
  }
  const next = new Int32Array(fish.length + born.length);
  let count = 0;
  for (let at = 0; at < fish.length; at++) {
    // A run of the living, in a loop with no branch inside it.
    for (; at < fish.length && (fish[at] & AGE_MASK) + 1 < lifespan; at++) {
      const step = steps[dice.next() & 7];
      const isWet = WATERY[terrain[(fish[at] >> AGE_BITS) + step]];
      next[count++] = fish[at] + 1 + Math.imul(step << AGE_BITS, isWet);
    }
  }
  for (let at = 0; at < born.length; at++) next[count++] = born[at];
  return { fish: next.subarray(0, count), random: dice.random };
}
