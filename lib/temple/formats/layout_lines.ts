import { unquoted, withoutTrailingSeparators } from "../../text/cells.ts";
import { MAX_PROBLEMS, type Problem, quote } from "../../text/problem.ts";
import { type Line, linesOf } from "../../text/lines.ts";
import { printable, type Source, tidy } from "../../text/text.ts";
import {
  ALLOWED_SIZES,
  type Direction,
  DIRECTIONS,
  doorBit,
  isAllowedSize,
  MAX_SIDE,
  readSize,
  type Size,
} from "../rules/plan.ts";

const MAX_CHAMBERS = MAX_SIDE * MAX_SIDE;
const LONGEST_NAME = 4096;
const MOST_TITLE_LINES = 5;
const NAMES_HEADING = /^\W*(items?|names?|item[ _]names?)\W*$/i;

export interface Names {
  /** No more than the largest temple can use. */
  readonly first: readonly string[];
  readonly count: number;
  readonly problems: readonly Problem[];
}

/** A layout file, sorted into its parts but not yet checked as a plan. */
export interface LayoutLines {
  readonly size?: Size;
  readonly rows: readonly { readonly line: number; readonly doors: number }[];
  readonly names: Names;
  readonly problems: readonly Problem[];
  /** False where reading stopped early, so that counts mean nothing. */
  readonly isWhole: boolean;
}

export function readLayoutLines(source: Source): LayoutLines {
  const lines = contentLines(source);
  const next = (): Line | undefined => lines.next().value ?? undefined;
  const rows: { line: number; doors: number }[] = [];
  const problems: Problem[] = [];
  const stopped = (line: number, message: string): LayoutLines => ({
    rows: [],
    names: { first: [], count: 0, problems: [] },
    problems: [...problems, { line, message }],
    isWhole: false,
  });
  let size: Size | undefined;
  let walls: readonly Direction[] = DIRECTIONS;
  let [line, following] = [next(), next()];

  for (let titles = 0; line && !resemblesRow(line.text); [line, following] = [following, next()]) {
    const sizeText = /^size[\s:=,;]*(\d.*)/i.exec(unquoted(line.text))?.[1];
    const header = readHeader(line.text);
    if (sizeText !== undefined) {
      size = readSize(sizeText.split("#")[0].trim());
      if (size === undefined || !isAllowedSize(size)) {
        return stopped(line.number, `found the size ${quote(sizeText)}, wanted ${ALLOWED_SIZES}`);
      }
    } else if (header !== undefined) walls = header;
    else if (++titles > MOST_TITLE_LINES) return stopped(line.number, badRow(line));
  }

  for (let wasPacked = false; line !== undefined; [line, following] = [following, next()]) {
    const doors = readDoors(line.text, walls);
    const isFull = size === undefined
      ? rows.length >= 36 && Number.isInteger(Math.sqrt(rows.length))
      : rows.length === size.rows * size.columns;
    const isAmongRows = following !== undefined && readDoors(following.text, walls) !== undefined;
    const isPacked = cellsOf(line.text).length === 1;
    // After a whole plan, "1001" or "Potion 1 2 3" is a name, unless it is written as the rows are.
    const isRow = isAmongRows ||
      (isFull ? doors !== undefined && isPacked === wasPacked : resemblesRow(line.text));
    if (!isRow) break;
    wasPacked = isPacked;
    if (doors === undefined) {
      if (problems.length === MAX_PROBLEMS - 1) return stopped(line.number, badRow(line));
      problems.push({ line: line.number, message: badRow(line) });
    }
    if (rows.push({ line: line.number, doors: doors ?? 0 }) > MAX_CHAMBERS) {
      return stopped(line.number, `found over ${MAX_CHAMBERS} rows, wanted ${ALLOWED_SIZES}`);
    }
  }

  function* nameLines(): Generator<Line, void, void> {
    for (; line !== undefined; [line, following] = [following, next()]) {
      const isStray = cellsOf(line.text).length === 4 && readDoors(line.text, walls) !== undefined;
      if (!isStray) yield line;
      else if (problems.length < MAX_PROBLEMS) {
        const message = "found a row of doors among the item names, wanted the rows first";
        problems.push({ line: line.number, message });
      }
    }
  }
  return { size, rows, names: collectNames(nameLines()), problems, isWhole: true };
}

/** Reads a file of item names alone. */
export function readNames(source: Source): Names {
  return collectNames(contentLines(source));
}

function collectNames(lines: Iterable<Line>): Names {
  const first: string[] = [];
  let count = 0;
  for (const { number, text } of lines) {
    if (text.length > LONGEST_NAME) {
      const message = `found a name of over ${LONGEST_NAME} characters, wanted a shorter one`;
      return { first, count: 0, problems: [{ line: number, message }] };
    }
    if (count === 0 && NAMES_HEADING.test(text.slice(0, 80))) continue;
    // In a name, "#" opens a comment only between spaces: "Potion #9" is a name.
    if (count++ < MAX_CHAMBERS / 2) first.push(printable(unquoted(text.split(/\s#\s/, 1)[0])));
  }
  return { first, count, problems: [] };
}

function* contentLines(source: Source): Generator<Line, void, void> {
  for (const { number, text: raw } of linesOf(source)) {
    const text = withoutTrailingSeparators(tidy(raw));
    if (/[^\s,;"]/.test(text) && !text.startsWith("#")) yield { number, text };
  }
}

function cellsOf(text: string): readonly string[] {
  return text.split("#", 1)[0].split(/[\s,;"|]+/, 12).filter((cell) => cell !== "");
}

function readDoors(text: string, walls: readonly Direction[]): number | undefined {
  const digits = cellsOf(text).map((cell) => cell.replace(/^([01])(\.0+)?(e[+-]?0+)?$/i, "$1"));
  const packed = digits.join("");
  if (!/^[01]{4}$/.test(packed) || digits.length !== 1 && digits.length !== 4) return undefined;
  return walls.reduce((bits, wall, at) => packed[at] === "1" ? bits | doorBit(wall) : bits, 0);
}

/** Mostly digits, as a row of doors with a slip in it is, and as a name or a title is not. */
function resemblesRow(text: string): boolean {
  const cells = cellsOf(text);
  const numbers = cells.filter((cell) => /^-?[\d.]+(e\+?\d+)?$/i.test(cell)).length;
  const isFourMarks = cells.length === 4 && cells.every((cell) => cell.length === 1);
  if (isFourMarks) return readHeader(text) === undefined;
  return numbers > 0 && numbers === cells.length || numbers >= 3 && cells.length <= 5;
}

/** A header such as `N,E,S,W`, which may put the walls in another order. */
function readHeader(text: string): readonly Direction[] | undefined {
  const cells = cellsOf(text.toLowerCase().replace(/[ _]?doors?/g, ""));
  const walls = cells.flatMap((cell) => DIRECTIONS.filter((to) => cell === to || cell === to[0]));
  return cells.length === 4 && new Set(walls).size === 4 ? walls : undefined;
}

function badRow({ text }: Line): string {
  return `found ${quote(text)}, wanted four numbers, each 0 or 1, one for each wall`;
}
