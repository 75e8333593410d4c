// Only + - * and / are used here, as other arithmetic may round differently from one engine to the next.
import type { Dice } from "../../engine/random.ts";
import { lowestBy, sortedBy } from "../../engine/ranking.ts";
import { distance, gridOf, mapRows, neighbours, positionOf } from "../rules/grid.ts";

/** The rows of each map. */
export const ROWS = 25;
/** Both maps as one country, the north above the south, so that they agree where they meet. */
export const COUNTRY = gridOf(80, 2 * ROWS);
export const SQUARES: readonly number[] = Object.freeze(mapRows(COUNTRY, (at) => at).flat());

/** A map file's glyph for each square, and "" in the border. */
export type Landscape = string[];

type Relief = (square: number) => number;

export function isSouth(square: number): boolean {
  return positionOf(COUNTRY, square)[1] > ROWS;
}

/** Sea and lakes where the ground is low, woods where it is damp, and meadows round the woods. */
export function drawLandscape(dice: Dice): Landscape {
  const land: Landscape = new Array(COUNTRY.length).fill("");
  const height = elevation(dice);
  const seaLevel = levelOf(SQUARES, height, dice.between(36, 48));
  for (const square of SQUARES) land[square] = height(square) < seaLevel ? "~" : ".";
  for (let lakes = dice.between(1, 3); lakes > 0; lakes--) floodHollow(land, height, dice);
  plant(land, dice);
  for (const square of SQUARES.filter((at) => land[at] === "~")) {
    const isShallow = neighbours(COUNTRY, square).some((at) => /[.,+tT]/.test(land[at]));
    if (dice.chance(isShallow ? 0.2 : 0.02)) land[square] = dice.pick('"":');
  }
  return land;
}

/** Hills on a slope that falls to the north, and on most seeds to one side as well. */
function elevation(dice: Dice): Relief {
  const hills = noise(dice, 26);
  const [northward, sideways] = [dice.between(70, 110) / 100, dice.between(-55, 55) / 100];
  return (square) => {
    const [x, y] = positionOf(COUNTRY, square);
    return hills(square) + northward * Math.min(y, 32) / 32 + sideways * x / COUNTRY.width;
  };
}

/** Fills a dip in the south from its bottom up, so that the lake takes the shape of the ground. */
function floodHollow(land: Landscape, height: Relief, dice: Dice): void {
  const dry = SQUARES.filter((square) => isSouth(square) && land[square] === ".");
  const spring = dice.pick(dry);
  const bed = noise(dice, 9);
  const level = (at: number): number =>
    height(at) + bed(at) / 2 + distance(COUNTRY, spring, at) / 50;
  const shore = new Map([[spring, 0]]);
  for (let left = dice.between(30, 110); left > 0 && shore.size > 0; left--) {
    const [lowest] = lowestBy([...shore], ([, depth]) => depth);
    shore.delete(lowest);
    land[lowest] = "~";
    for (const at of neighbours(COUNTRY, lowest)) if (land[at] === ".") shore.set(at, level(at));
  }
}

function plant(land: Landscape, dice: Dice): void {
  const dry = SQUARES.filter((square) => land[square] === ".");
  const damp = noise(dice, 14);
  const woods = dice.between(6, 11);
  const [heart, wood, meadow, verge] = [woods / 3, woods, 42, 58]
    .map((percent) => levelOf(dry, damp, 100 - percent));
  for (const square of dry) {
    const here = damp(square);
    const cover = here > heart
      ? "TTtt+"
      : here > wood
      ? "tt+++,,"
      : here > meadow
      ? ",,,."
      : ",...";
    if (here > verge) land[square] = dice.pick(cover);
  }
}

/** The value that this percentage of the squares lie below. */
function levelOf(squares: readonly number[], relief: Relief, percent: number): number {
  return relief(sortedBy(squares, relief)[Math.floor(squares.length * percent / 100)]);
}

/** Smooth random swells about `span` columns wide, with smaller and smaller ones upon them. */
function noise(dice: Dice, span: number): Relief {
  const [broad, middling, fine] = [1, 2, 4].map((split) => swells(dice, span / split));
  return (square) => broad(square) + middling(square) / 2 + fine(square) / 4;
}

function swells(dice: Dice, span: number): Relief {
  const across = Math.floor(2 * COUNTRY.height / span) + 3;
  const knots = Array.from({ length: across * across }, () => dice.fraction());
  const [east, south] = [dice.fraction(), dice.fraction()];
  return (square) => {
    const [column, row] = positionOf(COUNTRY, square);
    // A terminal's squares are twice as tall as they are wide.
    const [x, y] = [east + column / span, south + 2 * row / span];
    const knot = Math.floor(y) * across + Math.floor(x);
    const along = (at: number): number => blend(knots[at], knots[at + 1], x % 1);
    return blend(along(knot), along(knot + across), y % 1);
  };
}

function blend(from: number, to: number, part: number): number {
  return from + (to - from) * part * part * (3 - 2 * part);
}
