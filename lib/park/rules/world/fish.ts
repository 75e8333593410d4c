import type { Dice } from "../../../engine/random.ts";
import type { Rules } from "../rules.ts";
import type { Grid } from "../grid.ts";
import { isWater, terrainTable } from "../terrain.ts";
import type { Survey } from "./survey.ts";
import type { Area } from "./world.ts";

/** A fish is one number: its square, above this many bits of age. */
const AGE_BITS = 7;

export function packFish(square: number, age: number): number {
  return square << AGE_BITS | age;
}

export function fishSquare(fish: number): number {
  return fish >> AGE_BITS;
}

export function fishAge(fish: number): number {
  return fish & ((1 << AGE_BITS) - 1);
}

/** How many fish are on each square. */
export function countFish(fish: Area["fish"], grid: Grid): Int32Array {
  const counts = new Int32Array(grid.length);
  for (let at = 0; at < fish.length; at++) counts[fishSquare(fish[at])]++;
  return counts;
}

/** The fish that are left, where `counts` is {@link countFish} less those that were eaten. */
export function uneaten(fish: Area["fish"], counts: Int32Array): Int32Array {
  const left = counts.slice();
  return fish.filter((each) => left[fishSquare(each)]-- > 0);
}

const WATERY = terrainTable(isWater);

/** The next turn's fish: each ages and swims one square, or stays, and reeds make new ones. */
export function swim(
  fish: Area["fish"],
  { terrain, reeds }: Survey,
  { steps }: Grid,
  { chance, lifespan }: Rules["fish"],
  dice: Dice,
): Int32Array {
  const born: number[] = [];
  for (let at = 0; at < reeds.length; at++) {
    if (dice.chance(chance)) born.push(packFish(reeds[at], 0));
  }
  const next = new Int32Array(fish.length + born.length);
  let count = 0;
  for (let at = 0; at < fish.length; at++) {
    const age = fishAge(fish[at]) + 1;
    if (age >= lifespan) continue;
    const from = fishSquare(fish[at]);
    const step = steps[dice.next() & 7];
    next[count++] = packFish(from + step * WATERY[terrain[from + step]], age);
  }
  next.set(born, count);
  return next.subarray(0, count + born.length);
}
