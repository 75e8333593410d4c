import type { Paint } from "../../engine/game.ts";
import { chamberAt } from "../model/chambers.ts";
import { doorsOf, hasDoor, neighbour, OPPOSITE, placeOf, type Plan } from "../model/plan.ts";
import type { State } from "../state.ts";

/** The most rows or columns of a player's map, which then fits a terminal's 80 columns. */
const WINDOW = 15;

interface Sketch {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly isKnown: (chamber: number) => boolean;
  /** Three characters wide. */
  readonly contents: (chamber: number) => string;
}

/** The whole plan. `!` marks a door that one side lacks. */
export function drawPlan(plan: Plan): string {
  const [rows, columns] = [plan.rows, plan.columns].map((length) => span(0, length));
  return draw(plan, { rows, columns, isKnown: () => true, contents: () => "   " });
}

/** The chambers seen so far, with what is left in them. */
export function drawMap(state: State, paint: Paint): string {
  const { plan, chambers, at, ordeal } = state;
  const isKnown = (chamber: number): boolean => chamberAt(chambers, chamber).seen;
  const contents = (chamber: number): string => {
    const { seen, dragon, item } = chamberAt(chambers, chamber);
    if (!seen) {
      const isGlimpsed = doorsOf(plan, chamber).some((to) => isKnown(neighbour(plan, chamber, to)));
      return paint("gray", isGlimpsed ? " ? " : " . ");
    }
    if (ordeal !== undefined) {
      const lair = dragon ? paint(dragon.colour, "D") : paint("yellow", item ? "*" : " ");
      const mark = chamber === at ? "@" : chamber === ordeal.entrance ? "E" : undefined;
      if (item === null) return ` ${paint("bold", mark ?? " ")} `;
      return (mark ? paint("bold", mark) : lair) + paint("yellow", `${item.value}`.padEnd(2));
    }
    return (dragon ? paint(dragon.colour, "D") : " ") +
      (chamber === at ? paint("bold", "@") : " ") +
      (item ? paint("yellow", "*") : " ");
  };
  const around = (centre: number, length: number): readonly number[] =>
    span(Math.max(0, Math.min(centre - (WINDOW >> 1), length - WINDOW)), Math.min(WINDOW, length));
  const [row, column] = placeOf(plan, at);
  const [rows, columns] = [around(row - 1, plan.rows), around(column - 1, plan.columns)];
  const legend = ordeal === undefined
    ? "@ you   D dragon   * item   ? unexplored, through a door"
    : "@ you   E entrance   D9 dragon and item worth 9   *9 item   ? unexplored";
  return `${draw(plan, { rows, columns, isKnown, contents })}${paint("gray", legend)}\n`;
}

function span(first: number, length: number): readonly number[] {
  return Array.from({ length }, (_, offset) => first + offset);
}

function draw(plan: Plan, { rows, columns, isKnown, contents }: Sketch): string {
  const index = (row: number, column: number): number =>
    row < 0 || column < 0 || row >= plan.rows || column >= plan.columns
      ? -1
      : row * plan.columns + column;
  const knows = (chamber: number): boolean => chamber >= 0 && isKnown(chamber);
  /** Chooses among the looks of a wall: open, half a door, or solid. */
  const wall = (row: number, column: number, side: "north" | "west", looks: string[]): string => {
    const near = index(row, column);
    const far = side === "north" ? index(row - 1, column) : index(row, column - 1);
    if (!knows(near) && !knows(far)) return looks[0];
    const halves = Number(near >= 0 && hasDoor(plan, near, side)) +
      Number(far >= 0 && hasDoor(plan, far, OPPOSITE[side]));
    return looks[2 - halves];
  };
  const corner = (row: number, column: number): string =>
    [0, 1].some((up) => [0, 1].some((left) => knows(index(row - up, column - left)))) ? "+" : " ";
  const lastColumn = columns[columns.length - 1] + 1;
  const wallsAbove = (row: number): string =>
    `    ${
      columns.map((c) => corner(row, c) + wall(row, c, "north", ["   ", "-!-", "---"])).join("")
    }` +
    corner(row, lastColumn);
  const side = (row: number, column: number): string => wall(row, column, "west", [" ", "!", "|"]);
  const chambersOf = (row: number): string =>
    `${String(row + 1).padStart(3)} ` +
    columns.map((column) => side(row, column) + contents(index(row, column))).join("") +
    side(row, lastColumn);
  return [
    `   ${columns.map((column) => String(column + 1).padStart(4)).join("")}`,
    ...rows.flatMap((row) => [wallsAbove(row), chambersOf(row)]),
    wallsAbove(rows[rows.length - 1] + 1),
  ].map((line) => `${line.trimEnd()}\n`).join("");
}
