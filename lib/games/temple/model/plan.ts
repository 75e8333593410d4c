import type { ReadonlyTyped } from "../../../sort/readonly_typed.ts";

/** In the order of a layout file's four numbers. */
export const DIRECTIONS = ["north", "east", "south", "west"] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const MAX_SIDE = 200;

const DOOR_BITS: Readonly<Record<Direction, number>> = { north: 1, east: 2, south: 4, west: 8 };

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: "south",
  east: "west",
  south: "north",
  west: "east",
};

export type Size = Readonly<{ rows: number; columns: number }>;

/** A chamber is an index, counted row by row from the north-west. */
export interface Plan extends Size {
  /** For each chamber, a bit for each wall that has a door. */
  readonly doors: ReadonlyTyped<Uint8Array>;
  readonly title?: string;
}

export function doorBit(direction: Direction): number {
  return DOOR_BITS[direction];
}

export function hasDoor(plan: Plan, chamber: number, direction: Direction): boolean {
  return (plan.doors[chamber] & DOOR_BITS[direction]) !== 0;
}

/** Sixteen lists, one for each set of doors, in the order in which the game names them. */
export const DOOR_LISTS: readonly (readonly Direction[])[] = [...Array(16).keys()].map((bits) =>
  Object.freeze((["east", "north", "south", "west"] as const).filter((to) => bits & doorBit(to)))
);

export function doorsOf(plan: Plan, chamber: number): readonly Direction[] {
  return DOOR_LISTS[plan.doors[chamber]];
}

/** The chamber on the other side of a wall, or -1 beyond the outer wall. */
export function neighbour({ rows, columns }: Size, chamber: number, direction: Direction): number {
  switch (direction) {
    case "north":
      return chamber >= columns ? chamber - columns : -1;
    case "south":
      return chamber < (rows - 1) * columns ? chamber + columns : -1;
    case "east":
      return chamber % columns < columns - 1 ? chamber + 1 : -1;
    case "west":
      return chamber % columns > 0 ? chamber - 1 : -1;
  }
}

/** `[row, column]`, from `[1, 1]` in the north-west. */
export function placeOf({ columns }: Size, chamber: number): readonly [number, number] {
  return [Math.floor(chamber / columns) + 1, chamber % columns + 1];
}

export function chamberName(size: Size, chamber: number): string {
  const [row, column] = placeOf(size, chamber);
  return `(${row}, ${column})`;
}

/** Half the chambers, rounded down, hold an item. */
export function itemCount({ rows, columns }: Size): number {
  return Math.floor(rows * columns / 2);
}

/** Reads `8x5`. The size may still be past the limits: see {@link isAllowedSize}. */
export function readSize(text: string): Size | undefined {
  const match = /^(\d+)\s*[x×*]\s*(\d+)$/i.exec(text);
  return match === null ? undefined : { rows: Number(match[1]), columns: Number(match[2]) };
}

export function sizeName({ rows, columns }: Size): string {
  return `${rows}x${columns}`;
}

export function isAllowedSize({ rows, columns }: Size): boolean {
  return rows <= MAX_SIDE && columns <= MAX_SIDE && rows * columns >= 2;
}

export const ALLOWED_SIZES = `rows x columns, from 1x2 to the limit of ${MAX_SIDE}x${MAX_SIDE}`;
