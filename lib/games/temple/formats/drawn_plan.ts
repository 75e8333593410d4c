// Reads a plan that is drawn with `+`, `-` and `|`, as `temple check` prints one.
import * as E from "fp-ts/lib/Either.js";
import { unquoted } from "../../../text/cells.ts";
import type { Line } from "../../../text/lines.ts";
import { failure, type Parsed, type Problem, quote } from "../../../text/problem.ts";
import { counted } from "../../../text/text.ts";
import { ALLOWED_SIZES, DIRECTIONS, doorBit, isAllowedSize, type Size } from "../model/plan.ts";

/** Room for the largest temple, with chambers of 19 columns by 9 lines. */
const MAX_WIDTH = 4001;
export const MAX_DRAWN_LINES = 2001;
/** In a label, each of these fills two columns. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;
/** Matches a stray letter, or a wall that stops short of a corner, where a `+` may be missing. */
const BAD_WALL = /[^-| D]|^-.* $|^ .*-$/i;
const WANTED_WALL = "a solid wall or a gap, with a + at every corner";

type Wall = readonly [line: number, drawn: string];
export type DoorRow = Readonly<{ line: number; doors: number }>;

/** A line of a drawing, in ASCII and without its row's number. Any other line gives undefined. */
export function drawnLine(text: string): string | undefined {
  const drawn = unquoted(text.slice(0, 2 * MAX_WIDTH)).replace(/^\d+\s*/, "").replace(WIDE, "xx");
  const ascii = drawn.replace(/[─━═‐–—_=]/g, "-").replace(/[│┃║]/g, "|").replace(/[┌-╷]/g, "+");
  return /^[|!].*[+|!]$|^\+[-! D]/i.test(ascii) ? ascii : undefined;
}

/** Each line is a {@link drawnLine}. The corners mark out the chambers, and a gap is a door. */
export function readDrawnPlan(lines: readonly Line[]): Parsed<{ size: Size; rows: DoorRow[] }> {
  const width = lines[0].text.length;
  const tooLarge = failure(`found a drawing that is too large or small, wanted ${ALLOWED_SIZES}`);
  if (lines.length > MAX_DRAWN_LINES || width > MAX_WIDTH) return tooLarge;
  const tops = [...lines.keys()].filter((y) => lines[y].text.includes("+"));
  const lefts = [...Array(width).keys()].filter((x) => tops.some((y) => lines[y].text[x] === "+"));
  const [slip] = slipsIn(lines, tops, new Set(lefts));
  if (slip !== undefined) return E.left([slip]);
  const size = { rows: tops.length - 1, columns: lefts.length - 1 };
  if (!isAllowedSize(size)) return tooLarge;
  const rows: DoorRow[] = [];
  for (const [row, bottom] of tops.slice(1).entries()) {
    const inside = lines.slice(tops[row] + 1, bottom);
    const line = inside[0].number;
    const down = (x: number): Wall => [line, inside.map(({ text }) => text[x]).join("")];
    for (const [column, right] of lefts.slice(1).entries()) {
      const left = lefts[column];
      const across = (y: number): Wall => [lines[y].number, lines[y].text.slice(left + 1, right)];
      const walls = [across(tops[row]), down(right), across(bottom), down(left)];
      const [at, odd] = walls.find(([, wall]) => BAD_WALL.test(wall)) ?? [];
      if (odd) return failure(`found ${quote(odd)} in a wall, wanted ${WANTED_WALL}`, at);
      const open = DIRECTIONS.filter((_, side) => /[ D]/i.test(walls[side][1]));
      rows.push({ line, doors: open.reduce((bits, to) => bits | doorBit(to), 0) });
    }
  }
  return E.right({ size, rows });
}

/** A line that has slipped would move its walls, so the drawing must be a true grid. */
function* slipsIn(lines: readonly Line[], tops: number[], lefts: Set<number>): Iterable<Problem> {
  const width = lines[0].text.length;
  for (const { number: line, text } of lines.filter(({ text }) => text.length !== width)) {
    const wanted = `${width} like the top wall, with a wall at each end and no tabs`;
    yield { line, message: `found a line of ${counted(text.length, "column")}, wanted ${wanted}` };
  }
  for (const { number: line, text } of lines) {
    const walls = Array.from(text.matchAll(/[+|]/g), ({ index }) => index);
    const stray = walls.find((x) => !lefts.has(x) || lefts.has(x - 1));
    const found = `a wall ${counted(stray ?? 0, "column")} in from the west`;
    if (stray) yield { line, message: `found ${found}, wanted it in line with a + of each row` };
  }
  const { number: line, text } = lines.at(-1)!;
  if (!text.includes("+")) yield { line, message: "found no bottom wall, wanted one under this" };
  const height = Math.max(2, tops[1] ?? 0);
  const odd = lines.find((_, y) => tops.includes(y) !== (y % height === 0));
  const message = "found rows of different heights, wanted a line of walls between each two";
  if (odd) yield { line: odd.number, message };
}
