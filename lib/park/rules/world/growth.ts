import type { Dice } from "../../../engine/random.ts";
import type { Rules } from "../rules.ts";
import type { Grid } from "../grid.ts";
import { DIRT, GRASS, isLand, isTree, REED, SAPLING, WATER } from "../terrain.ts";

/** The next turn's terrain. It reads only the old grid, so no direction of growth is favoured. */
export function grow(old: Uint8Array, grid: Grid, rules: Rules["terrain"], dice: Dice): Uint8Array {
  const { grassChance, treeChance, shoreReedChance, openReedChance, reedCrowding } = rules;
  const grownTree = SAPLING + rules.grownTreeAge;
  const { stride } = grid;
  const next = old.slice();
  for (let square = stride; square < old.length - stride; square++) {
    const terrain = old[square];
    if (terrain === DIRT || terrain === GRASS) {
      // The draw comes first, as it is cheaper than a look around and nearly always fails.
      if (dice.chance(treeChance) && countAround(old, square, stride, TREES) > 0) {
        next[square] = SAPLING;
      } else if (terrain === DIRT && dice.chance(grassChance)) next[square] = GRASS;
    } else if (terrain === REED) {
      if (countAround(old, square, stride, REEDS) > reedCrowding) next[square] = WATER;
    } else if (terrain === WATER) {
      const chance = countAround(old, square, stride, LAND) > 0
        ? shoreReedChance
        : countAround(old, square, stride, REEDS) > 0
        ? openReedChance
        : 0;
      if (dice.chance(chance)) next[square] = REED;
    } else if (terrain >= SAPLING && terrain < grownTree) next[square]++;
  }
  return next;
}

function tableOf(counts: (terrain: number) => boolean): Uint8Array {
  return new Uint8Array(256).map((_, terrain) => Number(counts(terrain)));
}

const TREES = tableOf(isTree);
const LAND = tableOf(isLand);
const REEDS = tableOf((terrain) => terrain === REED);

function countAround(map: Uint8Array, square: number, stride: number, counts: Uint8Array): number {
  const above = square - stride;
  const below = square + stride;
  return counts[map[above - 1]] + counts[map[above]] + counts[map[above + 1]] +
    counts[map[square - 1]] + counts[map[square + 1]] +
    counts[map[below - 1]] + counts[map[below]] + counts[map[below + 1]];
}
