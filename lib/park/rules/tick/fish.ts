import { Dice, type Random } from "../../../engine/random.ts";
import type { Rules } from "../rules.ts";
import type { Grid } from "../grid.ts";
import { isWater, terrainTable } from "../terrain.ts";
import type { ScratchBuffers } from "./scratch_buffers.ts";
import type { SquareSet } from "./square_set.ts";
import { type Area, FISH_AGE_BITS, fishSquare, packFish } from "../world/world.ts";

// V8 folds a module's own constants into its loops, but loads an imported one at every use.
const AGE_BITS = FISH_AGE_BITS;
const AGE_MASK = (1 << AGE_BITS) - 1;

/** Fills `counts` with how many fish are on each square. */
export function countFish(fish: Area["fish"], counts: Int32Array): Int32Array {
  counts.fill(0);
  for (let at = 0; at < fish.length; at++) counts[fishSquare(fish[at])]++;
  return counts;
}

/** The fish that are left, where `counts` is {@link countFish} less those eaten. It uses them up. */
export function uneaten(
  fish: Area["fish"],
  counts: Int32Array,
  memory: ScratchBuffers,
): Int32Array {
  const left = memory.numbers(fish.length);
  let count = 0;
  for (let at = 0; at < fish.length; at++) {
    if (counts[fishSquare(fish[at])]-- > 0) left[count++] = fish[at];
  }
  return left.subarray(0, count);
}

/** No fish is on square 0, which is in the border. */
const DEAD = 0;
const WATERY = terrainTable(isWater);

interface Shoal {
  readonly fish: Int32Array;
  readonly random: Random;
}

/** The next turn's fish: each ages and swims one square, or stays, and reeds make new ones. */
export function swim(
  old: Area["fish"],
  terrain: Area["terrain"],
  reeds: SquareSet,
  grid: Grid,
  { chance, lifespan }: Rules["fish"],
  random: Random,
  memory: ScratchBuffers,
): Shoal {
  const born = spawn(reeds, chance, random, memory.reused("born", grid.length));
  const next = memory.numbers(old.length + born.fish.length);
  next.set(old);
  next.set(born.fish, old.length);
  return drift(next, old.length, terrain, grid, lifespan, born.random);
}

function spawn({ words }: SquareSet, chance: number, random: Random, born: Int32Array): Shoal {
  const dice = new Dice(random);
  let count = 0;
  for (let word = 0; word < words.length; word++) {
    for (let bits = words[word]; bits !== 0; bits ^= 1 << 31 >>> Math.clz32(bits)) {
      // Written always and kept by luck, as a branch would be mispredicted.
      born[count] = packFish(word << 5 | Math.clz32(bits), 0);
      count += Number(dice.chance(chance));
    }
  }
  return { fish: born.subarray(0, count), random: dice.random };
}

/** Ages and moves the first `count` fish in place, and gives all but those that die. */
function drift(
  fish: Int32Array,
  count: number,
  terrain: Area["terrain"],
  { steps }: Grid,
  lifespan: number,
  random: Random,
): Shoal {
  const dice = new Dice(random);
  let first = 0;
  let hasGaps = false;
  for (let at = 0; at < count; at++) {
    const one = fish[at];
    if ((one & AGE_MASK) + 1 < lifespan) {
      const step = steps[dice.next() & 7];
      const isWet = WATERY[terrain[(one >> AGE_BITS) + step | 0]];
      fish[at] = one + 1 + Math.imul(step << AGE_BITS, isWet);
    } else {
      fish[at] = DEAD;
      // The oldest come first, unless a save has them in another order.
      if (at === first) first++;
      else hasGaps = true;
    }
  }
  const living = hasGaps ? fish.filter((one) => one !== DEAD) : fish.subarray(first);
  return { fish: living, random: dice.random };
}
