import type { Fixed } from "../../../sort/fixed.ts";
import { REED, terrainTable } from "../terrain.ts";
import type { Area } from "./world.ts";

/**
 * A map's squares in two lists, each in order. Reeds lie scattered at random, so a loop that asked
 * each square whether it is one would spend most of its time on mispredicted branches.
 */
export interface Survey {
  readonly terrain: Area["terrain"];
  readonly reeds: Fixed<Int32Array>;
  readonly others: Fixed<Int32Array>;
}

const REEDS = terrainTable((terrain) => terrain === REED);

export function survey(terrain: Area["terrain"]): Survey {
  const { length } = terrain;
  const lists = new Int32Array(2 * length);
  let reeds = 0;
  for (let square = 0; square < length; square++) {
    // A square is written at the end of both lists, and only the right one grows.
    lists[reeds] = lists[length + square - reeds] = square;
    reeds += REEDS[terrain[square]];
  }
  return {
    terrain,
    reeds: lists.subarray(0, reeds),
    others: lists.subarray(length, 2 * length - reeds),
  };
}
