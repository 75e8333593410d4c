// Reads a plan that is drawn with `+`, `-` and `|`, as `temple check` prints one.
import * as E from "fp-ts/lib/Either.js";
import { unquoted } from "../../../text/cells.ts";
import type { Line } from "../../../text/lines.ts";
import {
  failure,
  type Parsed,
  type Problem,
  quote,
  unlessProblems,
} from "../../../text/problem.ts";
import { counted } from "../../../text/text.ts";
import { ALLOWED_SIZES, doorBit, isAllowedSize, MAX_SIDE, type Size } from "../model/plan.ts";

/** Room for the largest temple, with chambers of 19 columns or 9 lines. */
const MAX_WIDTH = 20 * MAX_SIDE + 1;
export const MAX_DRAWN_LINES = 10 * MAX_SIDE + 1;

export interface DrawnPlan {
  readonly size: Size;
  /** Row by row from the north-west. */
  readonly rows: readonly { readonly line: number; readonly doors: number }[];
}

/** A line of a drawing, in ASCII and without its row's number. Any other line gives undefined. */
export function drawnLine(text: string): string | undefined {
  const ascii = unquoted(text.slice(0, 2 * MAX_WIDTH)).replace(/^\d+\s*/, "").replace(
    /[─━═‐–—_=]/g,
    "-",
  )
    .replace(/[│┃║¦]/g, "|").replace(/[┌-╋╒-╰╴-╷]/g, "+");
  return /^(?:\+[-+! D]|[|!]).*[+|!]$|^\+[-! ]/i.test(ascii) ? ascii : undefined;
}

/** Each line is a {@link drawnLine}. The corners mark out the chambers, and a gap is a door. */
export function readDrawnPlan(lines: readonly Line[], stated?: Size): Parsed<DrawnPlan> {
  const levels = [...lines.keys()].filter((at) => lines[at].text.includes("+"));
  const corners = [...Array(lines[0].text.length).keys()]
    .filter((x) => levels.some((y) => lines[y].text[x] === "+"));
  const size = { rows: levels.length - 1, columns: corners.length - 1 };
  const found = `found a plan of ${size.rows}x${size.columns} chambers`;
  const isLarge = lines.length > MAX_DRAWN_LINES || lines[0].text.length > MAX_WIDTH;
  const [misfit] = isLarge ? [] : misfits(lines, levels, corners);
  if (misfit !== undefined) return E.left([misfit]);
  const { rows: height, columns: width } = stated ?? size;
  if (isLarge || !isAllowedSize(size)) return failure(`${found}, wanted ${ALLOWED_SIZES}`);
  if (height !== size.rows || width !== size.columns) {
    return failure(`${found}, wanted ${height}x${width} as its size line says`);
  }
  const problems = new Map<string, Problem>();
  function isDoor(wall: string, line: number): boolean {
    if (/^[-| D]+$/i.test(wall)) return /[ D]/i.test(wall);
    const message = `found ${quote(wall)} in a wall, wanted a solid wall, or a gap for a door`;
    problems.set(wall, problems.get(wall) ?? { line, message });
    return false;
  }
  const rows = levels.slice(1).flatMap((bottom, row) => {
    const inside = lines.slice(levels[row] + 1, bottom);
    const line = inside[0].number;
    const down = (x: number): boolean => isDoor(inside.map(({ text }) => text[x]).join(""), line);
    return corners.slice(1).map((right, column) => {
      const across = ({ text, number }: Line): boolean =>
        isDoor(text.slice(corners[column] + 1, right), number);
      const doors = +across(lines[levels[row]]) * doorBit("north") +
        +down(right) * doorBit("east") +
        +across(lines[bottom]) * doorBit("south") + +down(corners[column]) * doorBit("west");
      return { line, doors };
    });
  });
  return unlessProblems([...problems.values()], () => ({ size, rows }));
}

/** A line that has slipped would move its walls, so the drawing must be a true grid. */
function* misfits(
  lines: readonly Line[],
  levels: readonly number[],
  corners: readonly number[],
): Generator<Problem, void, void> {
  const width = lines[0].text.length;
  for (const { number: line, text } of lines.filter(({ text }) => text.length !== width)) {
    const wanted = `${width} like the top wall, with a wall at each end`;
    yield { line, message: `found a line of ${counted(text.length, "column")}, wanted ${wanted}` };
  }
  for (const { number: line, text } of lines) {
    const stray = [...text.matchAll(/[+|]/g)]
      .find(({ index }) => !corners.includes(index) || corners.includes(index - 1));
    const found = `a wall ${counted(stray?.index ?? 0, "column")} in from the west`;
    if (stray) yield { line, message: `found ${found}, wanted it in line with a + of each row` };
  }
  const step = Math.max(2, levels[1] ?? 0);
  const odd = [...lines.keys()].find((at) => levels.includes(at) !== (at % step === 0));
  if (odd !== undefined || levels.at(-1) !== lines.length - 1) {
    const message = "found rows of different heights, wanted a line of walls above and below each";
    yield { line: lines[odd ?? lines.length - 1].number, message };
  }
}
