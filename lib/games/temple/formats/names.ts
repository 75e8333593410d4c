import { COLUMN_SEPARATORS, splitColumns, unquoted } from "../../../text/cells.ts";
import { hasOpenQuote, OPEN_QUOTE } from "../../../text/cells.ts";
import { errorCellProblem } from "../../../text/error_cells.ts";
import type { Line } from "../../../text/lines.ts";
import type { Problem } from "../../../text/problem.ts";
import { isLongerThan, printable, type Source } from "../../../text/text.ts";
import { itemCount, MAX_SIDE } from "../model/plan.ts";
import { contentLines, LIST_HEADING } from "./layout_cells.ts";

export const MAX_TITLE_LINES = 5;
const MAX_NAMES = itemCount({ rows: MAX_SIDE, columns: MAX_SIDE });
const LONGEST_NAME = 4096;
const TOO_LONG = `found a name of over ${LONGEST_NAME} characters, wanted a shorter one`;
const HEADING = /^\W*(items?|names?|item[ _]?names?)\W*$/i;
/** Matches `Dragons:`, `Dragon names` or `Dragons: Ember, Ash`, but not an item called "dragon". */
const DRAGONS =
  /^\W*(?:the )?dragon(?:s|\W?s?\W?[ _]names?|(?=:))(?: \(\d+\))?[*_ ]*(?::[*_ ]*(.*)|\W*)$/i;
export const BULLET = /^(?:[-*•]|\d+[.)]) +/;

export interface Names {
  /** The first names, up to as many as the largest temple can use. */
  readonly first: readonly string[];
  readonly count: number;
  readonly problems: readonly Problem[];
  /** Whether they came from a table that has other columns too. */
  readonly isTable?: boolean;
  readonly dragons?: readonly string[];
}

type Column = Readonly<{ separator: RegExp; index: number }>;

/** Reads a file of item names alone. */
export function readNames(source: Source): Names {
  return collectNames(contentLines(source));
}

/** A name is a line, or a cell under a header such as `Item,Value`. Dragons follow `Dragons:`. */
export function collectNames(lines: Iterable<Line>): Names {
  let [first, count]: [string[], number] = [[], 0];
  let column: Column | undefined;
  let [dragons, isDragon]: [string[], boolean] = [[], false];
  for (const { number, text } of lines) {
    const error = isLongerThan(text, LONGEST_NAME) ? TOO_LONG : errorCellProblem(text);
    if (error !== undefined) return refused(number, error);
    // In a name, "#" opens a comment only between spaces: "Potion #9" is a name.
    const line = text.split(/\s#\s/, 1)[0];
    const heading = DRAGONS.exec(unquoted(line));
    isDragon = heading !== null || isDragon && !HEADING.test(text.slice(0, 80));
    if (isDragon) {
      const named = heading
        ? splitColumns(heading[1] ?? "", /[,;\t]/g)
        : [unquoted(line).replace(BULLET, "")];
      if (dragons.length < MAX_NAMES) dragons.push(...named.filter(Boolean).map(printable));
      continue;
    }
    if (LIST_HEADING.test(text)) continue;
    const header = count <= MAX_TITLE_LINES && !column ? nameColumn(text) : undefined;
    if (header !== undefined || count === 0 && HEADING.test(text.slice(0, 80))) {
      // Whatever stood above a table's header was its title.
      [first, count, column] = [[], 0, header];
      continue;
    }
    const cells = column ? splitColumns(line, column.separator) : [];
    if (cells.some(hasOpenQuote)) return refused(number, OPEN_QUOTE);
    const name = column ? cells[column.index] : unquoted(line);
    if ((name || !column) && count++ < MAX_NAMES) first.push(printable(name));
  }
  return { first, count, problems: [], isTable: column !== undefined, dragons };
}

function refused(line: number, message: string): Names {
  return { first: [], count: 0, problems: [{ line, message }] };
}

function nameColumn(header: string): Column | undefined {
  for (const separator of COLUMN_SEPARATORS) {
    const cells = splitColumns(header, separator);
    const index = cells.findIndex((cell) => HEADING.test(cell.slice(0, 80)));
    if (cells.filter(Boolean).length > 1 && index >= 0) return { separator, index };
  }
  return undefined;
}
