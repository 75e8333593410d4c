import type { Dice } from "../../../engine/random.ts";
import type { Fixed } from "../../../sort/fixed.ts";
import type { Rules } from "../rules.ts";
import type { Grid } from "../grid.ts";
import { DIRT, GRASS, isLand, isTree, REED, SAPLING, terrainTable, WATER } from "../terrain.ts";
import type { Survey } from "./survey.ts";
import type { Area } from "./world.ts";

const TREES = terrainTable(isTree);
const LAND = terrainTable(isLand);
const REEDS = terrainTable((terrain) => terrain === REED);

/** The next turn's terrain. It reads only the old grid, so no direction of growth is favoured. */
export function grow(
  { terrain: old, reeds, others }: Survey,
  { stride }: Grid,
  rules: Rules["terrain"],
  dice: Dice,
): Uint8Array {
  const { grassChance, treeChance, shoreReedChance, openReedChance, reedCrowding } = rules;
  const grownTree = SAPLING + rules.grownTreeAge;
  const next = old.slice();
  for (let at = 0; at < reeds.length; at++) {
    const square = reeds[at];
    next[square] = REED - ((reedCrowding - countAround(old, square, stride, REEDS)) >>> 31);
  }
  const best = Math.max(shoreReedChance, openReedChance);
  for (let at = 0; at < others.length; at++) {
    const square = others[at];
    const terrain = old[square];
    // A draw comes first, as it is cheaper than a look around and nearly always fails.
    if (terrain === WATER) {
      const luck = dice.next() / 2 ** 32;
      if (luck >= best) continue;
      const chance = countAround(old, square, stride, LAND) > 0
        ? shoreReedChance
        : countAround(old, square, stride, REEDS) > 0
        ? openReedChance
        : 0;
      if (luck < chance) next[square] = REED;
    } else if (terrain === DIRT || terrain === GRASS) {
      if (dice.chance(treeChance) && countAround(old, square, stride, TREES) > 0) {
        next[square] = SAPLING;
      } else if (terrain === DIRT && dice.chance(grassChance)) next[square] = GRASS;
    } else if (terrain >= SAPLING && terrain < grownTree) next[square]++;
  }
  return next;
}

function countAround(
  map: Area["terrain"],
  square: number,
  stride: number,
  counts: Fixed<Int32Array>,
): number {
  const above = square - stride;
  const below = square + stride;
  return counts[map[above - 1]] + counts[map[above]] + counts[map[above + 1]] +
    counts[map[square - 1]] + counts[map[square + 1]] +
    counts[map[below - 1]] + counts[map[below]] + counts[map[below + 1]];
}
