import { Dice, type Random } from "../../../../engine/random.ts";
import { isWater, terrainTable } from "../terrain.ts";
import type { Slab } from "./slab.ts";
import { type Area, FISH_AGE_BITS, fishSquare, packFish } from "../world/world.ts";
import type { Ground } from "./growth.ts";

// V8 folds a module's own constants into its loops, but loads an imported one at every use.
const AGE_BITS = FISH_AGE_BITS;
const AGE_MASK = (1 << AGE_BITS) - 1;

type Fish = Area["fish"];

/** Fills `counts`, an array of zeros, with how many fish are on each square. */
export function countFish(fish: Fish, counts: Int32Array): Int32Array {
  for (let at = 0; at < fish.length; at++) counts[fishSquare(fish[at])]++;
  return counts;
}

/** Keeps `counts[square]` of the fish on each square. It overwrites `counts`. */
export function uneaten(fish: Fish, counts: Int32Array, scratch: Slab): Int32Array {
  const left = scratch.numbers(fish.length);
  let count = 0;
  for (let at = 0; at < fish.length; at++) {
    if (counts[fishSquare(fish[at])]-- > 0) left[count++] = fish[at];
  }
  return left.subarray(0, count);
}

const IS_WATER = terrainTable(isWater);

type Shoal<List = Int32Array> = Readonly<{ fish: List; random: Random }>;

/** The next turn's fish: each ages and swims one square, or stays, and reeds make new ones. */
export function swim(old: Fish, ground: Ground, random: Random, kept: Slab): Shoal {
  const born = spawn(ground, random);
  const next = kept.numbers(old.length + born.fish.length);
  const survivors = drift(old, ground, born.random, next);
  next.set(born.fish, survivors.fish.length);
  const fish = next.subarray(0, survivors.fish.length + born.fish.length);
  return { fish, random: survivors.random };
}

function spawn({ reeds: { words }, rules }: Ground, random: Random): Shoal<number[]> {
  const { chance } = rules.fish;
  const dice = new Dice(random);
  const born: number[] = [];
  for (let word = 0; word < words.length; word++) {
    for (let bits = words[word]; bits !== 0; bits ^= 1 << 31 >>> Math.clz32(bits)) {
      if (dice.chance(chance)) born.push(packFish(word << 5 | Math.clz32(bits), 0));
    }
  }
  return { fish: born, random: dice.random };
}

/** Ages and moves each fish, and writes those that live into `next`. */
function drift(old: Fish, ground: Ground, random: Random, next: Int32Array): Shoal {
  const { terrain, grid: { steps }, rules: { fish: { lifespan } } } = ground;
  const dice = new Dice(random);
  let count = 0;
  for (let at = 0; at < old.length; at++) {
    const one = old[at];
    if ((one & AGE_MASK) + 1 >= lifespan) continue;
    const step = steps[dice.next() & 7];
    const isWet = IS_WATER[terrain[(one >> AGE_BITS) + step | 0]];
    next[count++] = one + 1 + Math.imul(step << AGE_BITS, isWet);
  }
  return { fish: next.subarray(0, count), random: dice.random };
}
