// A fence that is drawn with the cursor: its squares, its price, and what it would shut in.
import { groupedBy, lowestBy } from "../../engine/collections.ts";
import { counted, dollars, listed } from "../../text/text.ts";
import { type Grid, neighbours, positionOf, squareAt } from "../rules/grid.ts";
import { countOf } from "../rules/player/bag.ts";
import { DIRT, FENCE, GRASS, isOpenTo } from "../rules/terrain.ts";
import { areaOf, type State } from "../state.ts";
import type { Sketch } from "./own.ts";

/** The sketch's squares, in order. Animals slip between diagonal neighbours, so a line has none. */
export function squaresOf(grid: Grid, { place, anchor, isPen }: Sketch): readonly number[] {
  const [from, to] = [anchor ?? place.square, place.square];
  if (!isPen) return line(grid, from, to);
  const [[left, top], [right, bottom]] = [positionOf(grid, from), positionOf(grid, to)];
  const corners = [from, squareAt(grid, right, top), to, squareAt(grid, left, bottom)];
  return [...new Set(corners.flatMap((corner, at) => line(grid, corner, corners[(at + 1) % 4])))];
}

function line(grid: Grid, from: number, to: number): readonly number[] {
  const [[left, top], [right, bottom]] = [positionOf(grid, from), positionOf(grid, to)];
  const [across, down] = [Math.abs(right - left), Math.abs(bottom - top)];
  return Array.from({ length: across + down + 1 }, (_, steps) => {
    const x = Math.round(steps * across / Math.max(1, across + down));
    const y = steps - x;
    return squareAt(grid, left + x * Math.sign(right - left), top + y * Math.sign(bottom - top));
  });
}

export function takesFence(terrain: number): boolean {
  return terrain === DIRT || terrain === GRASS;
}

/** How many fences must be bought to build on so many squares, and what they cost. */
export function shortfall(
  { player, rules }: State,
  squares: number,
): { readonly count: number; readonly price: number } {
  const count = Math.max(0, squares - countOf(player, "fence"));
  return { count, price: count * rules.shop.fence };
}

/** What building on these squares would cost, and do. */
export function estimate(state: State, squares: readonly number[]): string {
  const { terrain } = areaOf(state);
  const bare = squares.filter((square) => takesFence(terrain[square]));
  const gaps = squares.filter((at) => isOpenTo("land", terrain[at])).length - bare.length;
  const standing = squares.filter((square) => terrain[square] === FENCE).length;
  const { count, price } = shortfall(state, bare.length);
  const source = count === 0
    ? `, of the ${countOf(state.player, "fence")} in your bag`
    : `: ${count} to buy for ${dollars(price)}` +
      (price > state.player.money ? `, and you have only ${dollars(state.player.money)}` : "");
  return [
    bare.length === 0 ? "Nothing to build." : `${counted(bare.length, "fence")}${source}.`,
    gaps > 0 && `Trees or floor leave ${counted(gaps, "gap")} (X).`,
    bare.length > 0 && enclosure(state, bare),
    standing > 0 && `x takes down ${counted(standing, "fence")}.`,
  ].filter(Boolean).join(" ");
}

/** Gives a label to all the unlabelled land that an animal could walk to, and counts its squares. */
function flood(state: State, labels: Int32Array, start: number, label: number): number {
  const { terrain } = areaOf(state);
  const piece: number[] = [];
  const enter = (square: number): void => {
    if (labels[square] !== 0 || !isOpenTo("land", terrain[square])) return;
    labels[square] = label;
    piece.push(square);
  };
  enter(start);
  for (const square of piece) state.grid.steps.forEach((step) => enter(square + step));
  return piece.length;
}

/** The things on the player's side of the fences, or all of them if none is. */
export function onThisSide<Thing extends { readonly square: number }>(
  state: State,
  things: readonly Thing[],
): readonly Thing[] {
  if (!areaOf(state).terrain.includes(FENCE)) return things;
  const side = new Int32Array(state.grid.length);
  flood(state, side, state.player.square, 1);
  const near = things.filter(({ square }) => side[square] === 1);
  return near.length > 0 ? near : things;
}

/** The smallest piece of land that new fences would part from the rest, in words. */
function enclosure(state: State, fences: readonly number[]): string {
  const { dinosaurs } = areaOf(state);
  const labels = new Int32Array(state.grid.length);
  for (const fence of fences) labels[fence] = -1;
  const pieces = fences.flatMap((fence) => neighbours(state.grid, fence))
    .map((start) => ({ label: start, size: flood(state, labels, start, start) })).filter((
      { size },
    ) => size > 0);
  if (pieces.length < 2) return "It shuts nothing in yet.";
  const pen = lowestBy(pieces, ({ size }) => size);
  const inside = dinosaurs.filter(({ square }) => labels[square] === pen.label);
  const animals = [...groupedBy(inside, ({ species }) => species.glyph.toUpperCase())]
    .map(([glyph, { length }]) => `${length} ${glyph}`);
  return `It shuts in ${counted(pen.size, "square")}, with ${
    listed(animals, "and") || "no animal"
  }.`;
}
