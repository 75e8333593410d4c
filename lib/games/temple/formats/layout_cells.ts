import { isMarkup, splitColumns, withoutTrailingSeparators } from "../../../text/cells.ts";
import { errorCellProblem } from "../../../text/error_cells.ts";
import { type Line, linesOf } from "../../../text/lines.ts";
import { type Source, tidy } from "../../../text/text.ts";
import { type Direction, DIRECTIONS, doorBit } from "../model/plan.ts";

/** A row as a program writes it, such as `{0, 1, 1, 0}`, even with a typo in it. */
const BRACKETED =
  /[[{(]\s*([01]{4}|(?:\d+|true|false)(?:[\s,;]+(?:\d+|true|false)){2,5})[\s,]*[\]})]/gi;
/** What stands around such rows: brackets, perhaps after `doors =` or before a comment. */
const AROUND_ROWS = /^(?:[^=]*=[^{(]*?)?[\s[\]{}(),;]*(?:(?:\/\/|#).*)?$/;
/** Matches `## Items` and `## Dragons`, which are Markdown's headings and not comments. */
export const LIST_HEADING = /^#+ *(?:items|dragons):?$/i;
/** A wall's heading may be `north`, `North door` or `door_n`. */
const DOOR = /[ _]?doors?_?/gi;

/** Skips blank lines, comments and markup. Each row in brackets comes as its own line, without them. */
export function* contentLines(source: Source): Generator<Line, void, void> {
  let isInCode = false;
  for (const { number, text: raw } of linesOf(source)) {
    const text = withoutTrailingSeparators(tidy(raw));
    const isComment = text.startsWith("#") && !errorCellProblem(text) && !LIST_HEADING.test(text);
    if (!/[^\s,;"]/.test(text) || isComment || isMarkup(text)) continue;
    const rows = /[[{(]/.test(text) ? [...text.matchAll(BRACKETED)] : [];
    if (rows.length > 0 && AROUND_ROWS.test(text.replace(BRACKETED, ""))) {
      isInCode = true;
      for (const [, row] of rows) yield { number, text: row };
    } else if (!isInCode || !/^[\s[\]{}(),;]*(?:\/\/.*)?$/.test(text)) yield { number, text };
  }
}

/** A line of a layout. `withNotes` is all of it, if other columns stood beside its doors. */
export type LayoutLine = Line & { readonly withNotes?: string };

/** Drops the columns that a header does not name as walls, or with no header, words after a row. */
export function* withoutNotes(lines: Iterable<Line>): Generator<LayoutLine, void, void> {
  let columns: readonly number[] | undefined;
  for (const line of lines) {
    if (columns === undefined && !/[,;\t|]/.test(line.text)) {
      yield line;
      continue;
    }
    const cells = splitColumns(line.text.slice(0, 1000), /[,;\t|]/g);
    const walls = cells.flatMap((cell, at) => wallNamed(cell) ? at : []);
    if (readHeader(walls.map((at) => cells[at]).join()) && cells.length > 4) columns ??= walls;
    const isNoted = /^([01],){4},*\p{L}/u.test(cells.join());
    const kept = (columns ?? (isNoted ? [0, 1, 2, 3] : [])).map((at) => cells[at]);
    const hadNotes = kept.length > 0 && kept.every(Boolean) && cells.filter(Boolean).length > 4;
    const isPacked = columns === undefined && /^[01]{4},+\p{L}/u.test(cells.join());
    // An item's name may have a note too, with empty cells between.
    const isNotedName = columns && cells.length > 4 && !kept.slice(1).some(Boolean);
    const name = isNotedName ? cells[0] : line.text;
    // The rest of a note that has a line break would pass for a name, so its row is left to be refused.
    if (endsInQuotes(line.text)) yield line;
    else if (isPacked) yield { ...line, text: cells[0], withNotes: line.text };
    else if (hadNotes) yield { ...line, text: kept.join(), withNotes: line.text };
    else if (name !== "") yield { ...line, text: name };
  }
}

export function cellsOf(text: string): readonly string[] {
  const cells = text.split("#", 1)[0].split(/[\s,;"|]+/, 12).filter((cell) => cell !== "");
  const areTruths = cells.length === 4 && cells.every((cell) => /^(true|false)$/i.test(cell));
  return areTruths ? cells.map((cell) => /^t/i.test(cell) ? "1" : "0") : cells;
}

/** How a file writes a row. A spreadsheet takes 0100 for a number, and so drops its first zero. */
export type RowStyle = Readonly<{ walls: readonly Direction[]; lostZeros: boolean }>;

export function readDoors(text: string, { walls, lostZeros }: RowStyle): number | undefined {
  const digits = /^[01] [01] [01] [01]$/.test(text)
    ? text.split(" ")
    : cellsOf(text).map((cell) => cell.replace(/^([01])(\.0+)?(e[+-]?0+)?$/i, "$1"));
  if (digits.length !== 4 && (digits.length !== 1 || errorCellProblem(text))) return undefined;
  const written = digits.join("");
  // A row that kept its leading zero shows that no spreadsheet dropped any.
  if (lostZeros && /^0./.test(written)) return undefined;
  const packed = lostZeros ? written.padStart(4, "0") : written;
  if (!/^[01]{4}$/.test(packed)) return undefined;
  return walls.reduce((bits, wall, at) => packed[at] === "1" ? bits | doorBit(wall) : bits, 0);
}

/** True for a line whose last cell has a line break in it. */
export const endsInQuotes = (text: string): boolean => text.split('"').length % 2 === 0;

/** True for a row of doors, even with a typo in it, and false for a name or a title. */
export function resemblesRow(text: string): boolean {
  if (errorCellProblem(text)) return true;
  const cells = cellsOf(text);
  const numbers = cells.filter((cell) => /^-?[\d.]+(e\+?\d+)?$/i.test(cell)).length;
  const isFourMarks = cells.length === 4 && cells.every((cell) => cell.length === 1);
  if (isFourMarks) return readHeader(text) === undefined;
  return numbers > 0 && numbers === cells.length ||
    numbers >= 3 && (cells.length <= 5 || endsInQuotes(text));
}

/** A header such as `N,E,S,W`, which may put the walls in another order. */
export function readHeader(text: string): readonly Direction[] | undefined {
  const cells = cellsOf(text.replace(DOOR, ""));
  const walls = cells.flatMap((cell) => wallNamed(cell) ?? []);
  return cells.length === 4 && new Set(walls).size === 4 ? walls : undefined;
}

function wallNamed(heading: string): Direction | undefined {
  const word = heading.replace(DOOR, "").trim().toLowerCase();
  return DIRECTIONS.find((wall) => word === wall || word === wall[0]);
}
