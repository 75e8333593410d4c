import type { Dice } from "../../../engine/random.ts";
import type { Rules } from "../rules.ts";
import type { Grid } from "../grid.ts";
import { isWater, REED } from "../terrain.ts";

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
export function countFish(fish: Int32Array, grid: Grid): Int32Array {
  const counts = new Int32Array(grid.length);
  for (let at = 0; at < fish.length; at++) counts[fishSquare(fish[at])]++;
  return counts;
}

/** The fish that are left, where `counts` is {@link countFish} less those that were eaten. */
export function uneaten(fish: Int32Array, counts: Int32Array): Int32Array {
  const left = counts.slice();
  return fish.filter((each) => left[fishSquare(each)]-- > 0);
}

/** The next turn's fish: each ages and swims one square, or stays, and reeds make new ones. */
export function swim(
  fish: Int32Array,
  terrain: Uint8Array,
  { steps }: Grid,
  { chance, lifespan }: Rules["fish"],
  dice: Dice,
): Int32Array {
  const born: number[] = [];
  for (let square = 0; square < terrain.length; square++) {
    if (terrain[square] === REED && dice.chance(chance)) born.push(packFish(square, 0));
  }
  const next = new Int32Array(fish.length + born.length);
  let count = 0;
  for (let at = 0; at < fish.length; at++) {
    const age = fishAge(fish[at]) + 1;
    if (age >= lifespan) continue;
    const from = fishSquare(fish[at]);
    const to = from + steps[dice.next() & 7];
    next[count++] = packFish(isWater(terrain[to]) ? to : from, age);
  }
  next.set(born, count);
  return next.subarray(0, count + born.length);
}
