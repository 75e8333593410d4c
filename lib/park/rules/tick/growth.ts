import { Dice, type Random } from "../../../engine/random.ts";
import type { ReadonlyTyped } from "../../../sort/readonly_typed.ts";
import type { Rules } from "../rules.ts";
import type { Grid } from "../grid.ts";
import * as Terrain from "../terrain.ts";
import type { ScratchBuffers } from "./scratch_buffers.ts";
import type { SquareSet } from "./square_set.ts";
import type { Area } from "../world/world.ts";

// V8 folds a module's own constants into its loops, but loads an imported one at every use.
const { DIRT, GRASS, REED, SAPLING, WATER } = Terrain;
const TREES = Terrain.terrainTable(Terrain.isTree);
const SHORE = 16;
/** Summed over a square's neighbours, this reaches {@link SHORE} only beside land. */
const BANKS = Terrain.terrainTable((terrain) => Terrain.isLand(terrain) ? SHORE : terrain === REED);

/** The next turn's terrain. It reads only the old grid, so no direction of growth is favoured. */
export function grow(
  old: Area["terrain"],
  reeds: SquareSet,
  grid: Grid,
  rules: Rules["terrain"],
  random: Random,
  memory: ScratchBuffers,
): { readonly terrain: Uint8Array; readonly random: Random } {
  const next = memory.copyOf(old);
  thinReeds(next, reeds, grid, rules.reedCrowding);
  return { terrain: next, random: sprout(next, old, reeds, grid, rules, random) };
}

/** A reed with more than `crowding` reeds around it dies. */
function thinReeds(next: Uint8Array, reeds: SquareSet, grid: Grid, crowding: number): void {
  if (crowding >= 8) return;
  const { stride, length, steps } = grid;
  for (let first = stride + 1; first < length - stride - 1; first += 32) {
    const here = reeds.wordAt(first);
    if (here === 0) continue;
    // Each of 32 squares has a counter of three bits, set to overflow at one neighbour too many.
    let ones = crowding & 1 ? 0 : ~0;
    let twos = crowding & 2 ? 0 : ~0;
    let fours = crowding & 4 ? 0 : ~0;
    let crowded = 0;
    for (let way = 0; way < 8; way++) {
      const neighbours = reeds.wordAt(first + steps[way]);
      crowded |= neighbours & ones & twos & fours;
      fours ^= neighbours & ones & twos;
      twos ^= neighbours & ones;
      ones ^= neighbours;
    }
    for (let bits = here & crowded; bits !== 0; bits ^= 1 << 31 >>> Math.clz32(bits)) {
      next[first + Math.clz32(bits)] = WATER;
    }
  }
}

/** What grows on each square that is not a reed. */
function sprout(
  next: Uint8Array,
  old: Area["terrain"],
  reeds: SquareSet,
  { stride, length }: Grid,
  { grassChance, treeChance, shoreReedChance, openReedChance, grownTreeAge }: Rules["terrain"],
  random: Random,
): Random {
  const dice = new Dice(random);
  const grownTree = SAPLING + grownTreeAge;
  const bestReedChance = Math.max(shoreReedChance, openReedChance);
  // A draw comes first, as it is cheaper than a look around and nearly always fails.
  for (let square = stride; square < length - stride; square++) {
    let terrain = old[square];
    // Soil lies in long runs, which the border always ends.
    for (; terrain === DIRT || terrain === GRASS; terrain = old[++square]) {
      if (dice.chance(treeChance) && sumAround(old, square, stride, TREES) > 0) {
        next[square] = SAPLING;
      } else if (terrain === DIRT && dice.chance(grassChance)) next[square] = GRASS;
    }
    if (terrain >= SAPLING) {
      if (terrain < grownTree) next[square]++;
      continue;
    }
    if (terrain !== WATER && terrain !== REED) continue;
    // A run of water is taken 32 squares at a time, with its reeds jumped over.
    const first = square;
    for (let bits = ~reeds.wordAt(first);; bits ^= 1 << 31 >>> square - first) {
      square = first + Math.clz32(bits) | 0;
      if (bits === 0 || old[square] !== WATER) break;
      const luck = dice.next() / 2 ** 32;
      const banks = luck < bestReedChance ? sumAround(old, square, stride, BANKS) : 0;
      if (banks > 0 && luck < (banks >= SHORE ? shoreReedChance : openReedChance)) {
        next[square] = REED;
      }
    }
    // The square that ended the run has not been looked at.
    square--;
  }
  return dice.random;
}

function sumAround(
  map: Area["terrain"],
  square: number,
  stride: number,
  values: ReadonlyTyped<Int32Array>,
): number {
  const above = square - stride;
  const below = square + stride;
  return values[map[above - 1]] + values[map[above]] + values[map[above + 1]] +
    values[map[square - 1]] + values[map[square + 1]] +
    values[map[below - 1]] + values[map[below]] + values[map[below + 1]];
}
