import type { ReadonlyTyped } from "../../../sort/readonly_typed.ts";

export const MAX_SIDE = 500;

/** Clockwise from north. */
export const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  n: "north",
  ne: "north-east",
  e: "east",
  se: "south-east",
  s: "south",
  sw: "south-west",
  w: "west",
  nw: "north-west",
};

export const STEP_X: ReadonlyTyped<Int8Array> = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
export const STEP_Y: ReadonlyTyped<Int8Array> = Int8Array.of(-1, -1, 0, 1, 1, 1, 0, -1);

/**
 * The shape of both maps. A square is an index into arrays that have a border one square wide, so
 * that every real square has eight neighbours to read and no search can run off the edge.
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** The length of an array with an entry for each square, the border included. */
  readonly length: number;
  /** What to add to a square to reach each neighbour, in the order of {@link DIRECTIONS}. */
  readonly steps: ReadonlyTyped<Int32Array>;
}

export function gridOf(width: number, height: number): Grid {
  const stride = width + 2;
  const steps = Int32Array.from(STEP_X, (x, at) => x + STEP_Y[at] * stride);
  return { width, height, stride, length: stride * (height + 2), steps };
}

/** `x` and `y` count from 1, from the north-west. */
export function squareAt({ stride }: Grid, x: number, y: number): number {
  return y * stride + x;
}

export function positionOf({ stride }: Grid, square: number): readonly [number, number] {
  return [square % stride, Math.floor(square / stride)];
}

export function isOnMap({ width, height }: Grid, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 1 && x <= width && y >= 1 &&
    y <= height;
}

export function neighbour({ steps }: Grid, square: number, direction: Direction): number {
  return square + steps[DIRECTIONS.indexOf(direction)];
}

export function neighbours({ steps }: Grid, square: number): readonly number[] {
  return DIRECTIONS.map((_, way) => square + steps[way]);
}

/** The moves between two squares on open ground. */
export function distance({ stride }: Grid, from: number, to: number): number {
  const east = to % stride - from % stride;
  return Math.max(Math.abs(east), Math.abs((to - east - from) / stride));
}

/** Each row's values, from north to south. */
export function mapRows<Value>(
  grid: Grid,
  valueAt: (square: number) => Value,
): readonly (readonly Value[])[] {
  const rowAt = (y: number): readonly Value[] =>
    Array.from({ length: grid.width }, (_, x) => valueAt(squareAt(grid, x + 1, y + 1)));
  return Array.from({ length: grid.height }, (_, y) => rowAt(y));
}
