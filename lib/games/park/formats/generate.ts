import { Dice, seedRandom } from "../../../engine/random.ts";
import { distance, mapRows, neighbours } from "../rules/grid.ts";
import type { Landscape } from "./landscape.ts";
import { BOTH_MAPS, drawLandscape, isDry, isSouth, ROWS, SQUARES } from "./landscape.ts";

/** The shop in its clearing, with the player at the door. */
const SHOP_PLAN = [".........", ".#######.", ".#__$__#.", ".#_____#.", ".##___##.", "....@...."];

/** The fewest squares within walking reach: south to feed a herd, north to shelter in. */
const MIN_PASTURE = 1250;
const MIN_REFUGE = 100;
const HERD = 4;

/**
 * The text of a map file: the same for a seed on every platform. The player can walk to the shop,
 * the herd, a shore and the north map.
 */
export function generateMap(seed: number): string {
  const dice = new Dice(seedRandom(seed));
  let land: Landscape;
  do land = drawLandscape(dice); while (!settle(land, dice));
  const rows = mapRows(BOTH_MAPS, (square) => land[square]).map((row) => row.join(""));
  return ["[north]", ...rows.slice(0, ROWS), "[south]", ...rows.slice(ROWS), ""].join("\n");
}

/** Places the shop, player and herd. Returns false if the land would make an unfair game. */
function settle(land: Landscape, dice: Dice): boolean {
  const isSite = (square: number): boolean => isSouth(square) && /[.,]/.test(land[square] ?? "");
  const corner = dice.shuffled(SQUARES).find((at) => shopSquares(at).every(([on]) => isSite(on)));
  if (corner === undefined) return false;
  for (const [square, glyph] of shopSquares(corner)) if (glyph !== ".") land[square] = glyph;
  const door = land.indexOf("@");
  const pasture = walkFrom(land, door, isSouth);
  const refuge = walkFrom(land, door, () => true).filter((square) => !isSouth(square));
  const isShore = (at: number): boolean => neighbours(BOTH_MAPS, at).some((to) => land[to] === "~");
  if (pasture.length < MIN_PASTURE || refuge.length < MIN_REFUGE) return false;
  const meadow = pasture.filter((square) => land[square] === ",").slice(0, 120);
  const middle = dice.pick(meadow);
  const grazing = meadow.filter((square) => distance(BOTH_MAPS, middle, square) <= 5);
  for (const square of dice.shuffled(grazing).slice(0, HERD)) land[square] = "P";
  return grazing.length >= 8 * HERD && pasture.some(isShore);
}

function shopSquares(corner: number): readonly (readonly [square: number, glyph: string])[] {
  return SHOP_PLAN.flatMap((row, y) =>
    [...row].map((glyph, x) => [corner + y * BOTH_MAPS.stride + x, glyph] as const)
  );
}

/** The dry squares that can be reached, nearest first. */
function walkFrom(land: Landscape, start: number, mayEnter: (square: number) => boolean): number[] {
  // A step from one map to the other keeps its column.
  const isStep = (from: number, to: number): boolean =>
    isSouth(from) === isSouth(to) || (to - from) % BOTH_MAPS.stride === 0;
  // A Set visits the squares added during its loop, so it is the queue too.
  const reached = new Set([start]);
  for (const from of reached) {
    for (const to of neighbours(BOTH_MAPS, from)) {
      if (isStep(from, to) && mayEnter(to) && isDry(land[to])) reached.add(to);
    }
  }
  return [...reached];
}
