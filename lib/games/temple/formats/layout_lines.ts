import * as E from "fp-ts/lib/Either.js";
import { OPEN_QUOTE, unquoted } from "../../../text/cells.ts";
import { errorCellProblem } from "../../../text/error_cells.ts";
import type { Line } from "../../../text/lines.ts";
import { failure, MAX_PROBLEMS, type Parsed, type Problem, quote } from "../../../text/problem.ts";
import { printable, type Source } from "../../../text/text.ts";
import { type Size, sizeName } from "../model/plan.ts";
import { ALLOWED_SIZES, DIRECTIONS, isAllowedSize, MAX_SIDE, readSize } from "../model/plan.ts";
import { type DoorRow, drawnLine, MAX_DRAWN_LINES, readDrawnPlan } from "./drawn_plan.ts";
import type { LayoutLine, RowStyle } from "./layout_cells.ts";
import { cellsOf, contentLines, endsInQuotes, withoutNotes } from "./layout_cells.ts";
import { readDoors, readHeader, resemblesRow } from "./layout_cells.ts";
import { BULLET, collectNames, MAX_TITLE_LINES, type Names } from "./names.ts";

const MAX_CHAMBERS = MAX_SIDE * MAX_SIDE;
const MAX_TITLE_LENGTH = 200;
/** Matches `The Crypt`, but not `Here is the plan.`, `North` or `A   B   C`. */
const PLAIN_TITLE = /^(?!north$|.*(?: {2}|[.:]$))\p{L}.*\p{L}{2}/iu;
/** What `temple check` prints under a plan, which is there if its output was saved whole. */
const VERDICT = /^(?:No problems: \d|As an ordeal, the planner won |Lost seeds: )/;

interface Heading extends RowStyle {
  readonly size?: Size;
  readonly title?: string;
  readonly isDrawn?: boolean;
}

interface Rows extends Heading {
  readonly rows: readonly DoorRow[];
  readonly problems: readonly Problem[];
  readonly hadNotes: boolean;
}

/** A layout file, sorted into its parts but not yet checked as a plan. */
export interface LayoutLines extends Rows {
  readonly names: Names;
}

/** A place in a file, from which the next line can be seen too. */
class Cursor {
  readonly #rest: Iterator<LayoutLine, void>;
  line: LayoutLine | undefined;
  following: LayoutLine | undefined;

  constructor(source: Source) {
    this.#rest = withoutNotes(contentLines(source));
    this.advance();
    this.advance();
  }

  advance(): void {
    [this.line, this.following] = [this.following, this.#rest.next().value ?? undefined];
  }
}

/** Fails only if it had to stop before the end. Other problems are returned with the rows. */
export function readLayoutLines(source: Source): Parsed<LayoutLines> {
  const isValid = E.exists((file: Rows) => file.problems.length === 0 && file.rows.length > 1);
  const asWritten = readParts(source, { lostZeros: false });
  if (isValid(asWritten)) return asWritten;
  const padded = readParts(source, { lostZeros: true });
  if (isValid(padded)) return padded;
  return hasDrawing(source) ? readParts(source, { lostZeros: false, isDrawn: true }) : asWritten;
}

/** Whether the first lines hold more than four corners. Four alone are a box around a title. */
function hasDrawing(source: Source): boolean {
  let [corners, seen] = [0, 0];
  for (const { text } of contentLines(source)) {
    corners += drawnLine(text)?.match(/\+/g)?.length ?? 0;
    if (corners > 4 || seen++ > 30) break;
  }
  return corners > 4;
}

function readParts(source: Source, style: Omit<Heading, "walls">): Parsed<LayoutLines> {
  const cursor = new Cursor(source);
  const heading = readHeading(cursor, { ...style, walls: DIRECTIONS });
  const rows = E.flatMap(heading, (own) => (own.isDrawn ? readDrawing : readRows)(cursor, own));
  return E.isLeft(rows) ? rows : E.right(withNames(cursor, rows.right));
}

/** What stands above the rows: a few lines of title, a size, and the order of the walls. */
function readHeading(cursor: Cursor, heading: Heading): Parsed<Heading> {
  const titles: Line[] = [];
  for (; cursor.line !== undefined; cursor.advance()) {
    const { number, text } = cursor.line;
    const title = /^title ?:[\s,;]*(.+)/i.exec(unquoted(text))?.[1];
    if (!title && (heading.isDrawn ? drawnLine(text)?.[0] === "+" : resemblesRow(text))) break;
    if (/^dragons ?:$/i.test(text)) return failure("found dragons, wanted the plan first", number);
    const sizeText = /^size[\s:=,;]*(\d.*)/i.exec(unquoted(text))?.[1];
    const walls = readHeader(text);
    if (sizeText !== undefined) {
      const size = readSize(sizeText.split("#")[0].trim());
      if (size === undefined || !isAllowedSize(size)) {
        return failure(`found the size ${quote(sizeText)}, wanted ${ALLOWED_SIZES}`, number);
      }
      heading = { ...heading, size };
    } else if (title) heading = withTitle(heading, title);
    else if (walls !== undefined) heading = { ...heading, walls };
    else if (!text.startsWith("#") && titles.push(cursor.line) > MAX_TITLE_LINES) {
      // This many title lines are probably rows in an unknown format, so report the first.
      return E.left([badRow(titles.find((each) => /(?:[01]\D*){4}/.test(each.text)) ?? titles[0])]);
    }
  }
  // Only a drawing takes an unlabelled title: above digits, that line may be code or a header.
  const isTitled = heading.isDrawn && !heading.title && PLAIN_TITLE.test(titles[0]?.text ?? "");
  return E.right(isTitled ? withTitle(heading, titles[0].text) : heading);
}

function withTitle(heading: Heading, text: string): Heading {
  return { ...heading, title: printable(unquoted(text).slice(0, MAX_TITLE_LENGTH).toWellFormed()) };
}

function readDrawing(cursor: Cursor, heading: Heading): Parsed<Rows> {
  const lines: Line[] = [];
  for (; cursor.line !== undefined && lines.length <= MAX_DRAWN_LINES; cursor.advance()) {
    const { number, text: raw, withNotes = raw } = cursor.line;
    const text = drawnLine(withNotes);
    if (text === undefined && !drawnLine(cursor.following?.text ?? "")) break;
    lines.push({ number, text: text ?? withNotes });
  }
  while (VERDICT.test(cursor.line?.text ?? "")) cursor.advance();
  return E.flatMap(readDrawnPlan(lines), (plan) => {
    const [found, wanted] = [plan.size, heading.size ?? plan.size].map(sizeName);
    if (found === wanted) return E.right({ ...heading, ...plan, problems: [], hadNotes: false });
    return failure(`found a plan of ${found} chambers, wanted ${wanted} as its size line says`);
  });
}

function readRows(cursor: Cursor, heading: Heading): Parsed<Rows> {
  const rows: DoorRow[] = [];
  const problems: Problem[] = [];
  let hadNotes = false;
  for (let last = ""; cursor.line !== undefined; cursor.advance()) {
    const { number: line, text } = cursor.line;
    const doors = readDoors(text, heading);
    // After a whole plan, "1001" or "Potion 1 2 3" is a name, unless it is written as the rows are.
    const isWhole = hasAllRows(rows.length, heading);
    const isRow = isWhole
      ? doors !== undefined && isPacked(text) === isPacked(last)
      : resemblesRow(text);
    const next = isWhole && cursor.following?.withNotes || cursor.following?.text;
    if (!isRow && readDoors(next ?? "", heading) === undefined) break;
    last = text;
    hadNotes ||= cursor.line.withNotes !== undefined;
    if (doors === undefined && problems.push(badRow(cursor.line)) === MAX_PROBLEMS) {
      return E.left(problems);
    }
    if (rows.push({ line, doors: doors ?? 0 }) > MAX_CHAMBERS) {
      const message = `found over ${MAX_CHAMBERS} rows, wanted ${ALLOWED_SIZES}`;
      return E.left([...problems, { line, message }]);
    }
  }
  return E.right({ ...heading, rows, problems, hadNotes });
}

function hasAllRows(rows: number, { size }: Heading): boolean {
  if (size !== undefined) return rows === size.rows * size.columns;
  return rows >= 36 && Number.isInteger(Math.sqrt(rows));
}

function isPacked(text: string): boolean {
  return cellsOf(text).length === 1;
}

function withNames(cursor: Cursor, rows: Rows): LayoutLines {
  const problems = [...rows.problems];
  function* nameLines(): Generator<Line, void, void> {
    for (; cursor.line !== undefined; cursor.advance()) {
      const { number: line, text, withNotes = text } = cursor.line;
      const mayBeName = isPacked(text) && !rows.isDrawn;
      if (mayBeName) yield { number: line, text: withNotes };
      else if (readDoors(text, rows) === undefined) {
        yield { number: line, text: rows.isDrawn ? text.replace(BULLET, "") : text };
      } else if (problems.length < MAX_PROBLEMS) {
        const message = "found a row of doors among the item names, wanted the rows first";
        problems.push({ line, message });
      }
    }
  }
  return { ...rows, names: collectNames(nameLines()), problems };
}

function badRow({ number: line, text }: Line): Problem {
  if (endsInQuotes(text)) return { line, message: OPEN_QUOTE };
  const wanted = "four numbers, each 0 or 1, one for each wall";
  return { line, message: errorCellProblem(text) ?? `found ${quote(text)}, wanted ${wanted}` };
}
