// Plans a fence: its squares, its gaps, and what it would shut in.
import { lowestBy } from "../../../engine/collections.ts";
import { distance, type Grid, neighbours, positionOf, squareAt } from "../rules/grid.ts";
import { hasBoat } from "../rules/player/walking.ts";
import { DIRT, FENCE, GRASS, isOpenTo, isOpenToPlayer } from "../rules/terrain.ts";
import type { MapName, Place } from "../rules/world/world.ts";
import type { State } from "../state.ts";
import { landAround, type Range, rangeFrom } from "./range.ts";

/** A straight fence between two squares, or a rectangular pen with them as opposite corners. */
export type FenceShape = Readonly<{ from: number; to: number; isPen: boolean }>;

/** The squares in order. Animals slip between diagonal neighbours, so a fence has no diagonal step. */
export function fenceSquares(grid: Grid, { from, to, isPen }: FenceShape): readonly number[] {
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

/** Whether fences part a place from the greater part of the land. */
export function isShutIn(state: State, place: Place): boolean {
  const { terrain } = state.areas[place.map];
  const isLand = (at: number): boolean => isOpenTo("land", terrain[at]) || terrain[at] === FENCE;
  const { length } = landAround(state, place).squares;
  return length > 0 && 2 * length < rangeFrom(state.grid, [place.square], isLand).squares.length;
}

/** The smallest piece of land that new fences would cut off from the rest, if they cut any off. */
export function enclosedBy(
  state: State,
  map: MapName,
  fences: readonly number[],
): Range | undefined {
  const added = new Set(fences);
  const pieces: Range[] = [];
  for (const square of fences.flatMap((fence) => neighbours(state.grid, fence))) {
    if (pieces.some((piece) => piece.has(square))) continue;
    const piece = landAround(state, { map, square }, added);
    if (piece.squares.length > 0) pieces.push(piece);
  }
  return pieces.length < 2 ? undefined : lowestBy(pieces, ({ squares }) => squares.length);
}

/**
 * The squares from which to throw into a biter's pen. Each is on its rim, is not beside every square
 * of the pen, and has a square behind it to step back to.
 */
export function postsOf(state: State, map: MapName, pen: Range): readonly number[] {
  const { grid, areas: { [map]: { terrain } } } = state;
  const isOpen = (at: number): boolean => isOpenToPlayer(terrain[at], hasBoat(state));
  return pen.rim.filter((post) =>
    isOpen(post) && pen.squares.some((at) => distance(grid, at, post) > 1) &&
    neighbours(grid, post).some((behind) => isOpen(behind) && !pen.touches(behind))
  );
}
