import * as E from "fp-ts/lib/Either.js";
import { COLUMN_SEPARATORS, hasOpenQuote, isMarkup, OPEN_QUOTE } from "../../../text/cells.ts";
import { splitCells, splitColumns, unquoted } from "../../../text/cells.ts";
import { withoutTrailingSeparators } from "../../../text/cells.ts";
import { errorCellProblem } from "../../../text/error_cells.ts";
import { quote } from "../../../text/problem.ts";
import { counted, listed, tidy } from "../../../text/text.ts";
import { TYPES } from "../attack.ts";
import { type DecimalMark, isNumber, readDamage, readSpeed } from "./numbers.ts";

/** Which cell holds the Type, the Damage and the Speed. */
export type ColumnOrder = readonly [number, number, number];

export const USUAL_ORDER: ColumnOrder = [0, 1, 2];

/** What the lines above have shown about how this file is written. */
export type Dialect = Readonly<{ order: ColumnOrder; mark?: DecimalMark; table?: Header }>;

/** The layout that a header with other columns, such as Notes, gives its rows. */
type Header = Readonly<{ separator: RegExp; width: number; columns: ColumnOrder }>;

export type Row =
  | { readonly kind: "blank" }
  | { readonly kind: "round" }
  | { readonly kind: "header"; readonly order: ColumnOrder; readonly table?: Header }
  | Readonly<{ kind: "attack"; type: number; damage: number; speed: number; mark?: DecimalMark }>
  | {
    readonly kind: "bad";
    readonly messages: readonly string[];
    /** Whether the line could be a title, if it stands above the attacks. */
    readonly title: "yes" | "above-a-header" | "no";
  };

const SEMICOLON = /;/g;
const COMMA = /,/g;
const TAB = /\t/g;
const SPACES = /\s+/g;
/** A comma between a digit and exactly three more, which may mark thousands, is no separator. */
const COMMA_AND_SPACE = /,(?:\s|(?!\d{3}\b))/g;
const QUOTED_LINE = /^[\s,;]*(["“](?:[^"“”]|"")*["”])[\s,;]*(?:#.*)?$/;

const HEADINGS = [/\b(type|kind|element)\b|^attack$/i, /\b(damage|dmg)\b/i, /\bspeed\b/i];
const TYPE_NAMES: readonly string[] = TYPES.map((name) => name.toLowerCase());

/** Reads one line in any of the accepted spellings. */
export function readRow(line: string, dialect: Dialect): Row {
  const inTable = dialect.table && readTableRow(line, dialect.table, dialect);
  if (inTable?.kind === "attack") return inTable;
  const row = readPlainRow(line, dialect);
  const error = row.kind === "attack" ? undefined : errorCellProblem(line);
  if (error !== undefined) return bad(error);
  return row.kind === "bad" ? readTableHeader(line) ?? inTable ?? row : row;
}

function readPlainRow(line: string, dialect: Dialect): Row {
  const row = readCells(line, dialect);
  // A spreadsheet that took the whole line for one cell writes it back in quotes.
  const quoted = row.kind === "bad" ? QUOTED_LINE.exec(tidy(line)) : null;
  if (row.kind !== "bad" || quoted === null) return row;
  const inner = readCells(unquoted(quoted[1]), dialect);
  return inner.kind === "bad" ? { ...inner, title: row.title } : inner;
}

function readCells(line: string, dialect: Dialect): Row {
  const text = withoutTrailingSeparators(tidy(line.split("#", 1)[0]));
  if (/^[\s,;"]*$/.test(text) || isMarkup(text)) return { kind: "blank" };
  if (/^\W*round(?:\W*\d+)?\W*$/i.test(text.slice(0, 200))) return { kind: "round" };

  const comma = /^[^,]*,\s/.test(text) ? COMMA_AND_SPACE : COMMA;
  const isDelimited = /[,;\t]/.test(text);
  let fallback: readonly string[] = [text];
  for (const separator of [SEMICOLON, comma, TAB, SPACES]) {
    let cells = splitCells(text, separator);
    // Where commas separate the cells, only quotes can make one a decimal comma.
    const speed = cells[dialect.order[2]] ?? "";
    if (separator === comma && speed.includes(",") && !text.includes(`"${speed}"`)) {
      cells = splitCells(text, COMMA);
    }
    if (cells.length === 3 && /^\p{L}+$/u.test(cells[dialect.order[0]])) {
      const mark = separator === comma ? "." : dialect.mark;
      const row = readAttack(cells, { ...dialect, mark }, isDelimited);
      return row.kind === "attack" ? row : readHeader(cells) ?? row;
    }
    const header = readHeader(cells);
    if (header !== undefined) return header;
    if (fallback.length === 1) fallback = cells;
  }
  if (fallback.length === 3) return readAttack(fallback, dialect, isDelimited);
  const message = `found ${counted(fallback.length, "cell")} in ${quote(text)}, ` +
    'wanted 3: Type, Damage and Speed, as in "Fire, 1000, .25"';
  return { kind: "bad", messages: [message], title: titleOf(fallback, isDelimited) };
}

function readHeader(cells: readonly string[]): Row | undefined {
  if (cells.length !== 3 || cells.some(isNumber)) return undefined;
  const [type, damage, speed] = HEADINGS.map((heading) =>
    cells.findIndex((cell) => heading.test(cell.replaceAll("_", " ")))
  );
  const hasAllThree = new Set([-1, type, damage, speed]).size === 4;
  return hasAllThree ? { kind: "header", order: [type, damage, speed] } : undefined;
}

/** Reads a header that has more than the three columns, each of which it must name once. */
function readTableHeader(line: string): Row | undefined {
  for (const separator of COLUMN_SEPARATORS) {
    const cells = splitColumns(line, separator).map((cell) => cell.replaceAll("_", " "));
    const matches = HEADINGS.map((name) => cells.flatMap((cell, at) => name.test(cell) ? at : []));
    const [type, damage, speed] = matches.map((found) => found[0] ?? -1);
    if (new Set([-1, type, damage, speed]).size < 4 || cells.some(isNumber)) continue;
    const twice = matches.find(({ length }) => length > 1)?.map((at) => quote(cells[at]));
    if (twice) return bad(`found the columns ${listed(twice, "and")}, wanted only one of them`);
    if (cells.some((cell) => /^round\b/i.test(cell))) {
      return bad('found a Round column, wanted a line such as "Round 2" above each Round');
    }
    const rank = (at: number): number => [type, damage, speed].filter((other) => other < at).length;
    const table: Header = { separator, width: cells.length, columns: [type, damage, speed] };
    return { kind: "header", order: [rank(type), rank(damage), rank(speed)], table };
  }
  return undefined;
}

function readTableRow(line: string, header: Header, dialect: Dialect): Row | undefined {
  const { separator, width, columns } = header;
  const cells = splitColumns(line, separator).map(tidy);
  if (/^\s*#/.test(line) || cells.length <= Math.max(...columns)) return undefined;
  if (cells.some(hasOpenQuote)) return bad(OPEN_QUOTE);
  if (cells.slice(width).some((cell) => cell !== "" && !cell.startsWith("#"))) {
    return bad(`found ${cells.length} cells in ${quote(line)}, wanted ${width}, as in the header`);
  }
  const hasCommas = separator.source === ",";
  const [speed, next = ""] = cells.slice(columns[2]);
  // In "Fire,1000,0,5" or "Fire,1,000,.5", a number may have spilt into the next column.
  if (hasCommas && /^\d+$/.test(speed) && isNumber(next)) {
    const both = quote(`${speed},${next}`);
    return bad(`found ${both}, which may be one cell or two, wanted a Speed with a point`);
  }
  return readAttack(cells, { order: columns, mark: hasCommas ? "." : dialect.mark }, true);
}

function bad(message: string): Row {
  return { kind: "bad", messages: [message], title: "no" };
}

function readAttack(cells: readonly string[], dialect: Dialect, isDelimited: boolean): Row {
  const [typeCell, damageCell, speedCell] = dialect.order.map((column) => cells[column]);
  const mark = speedCell.includes(",") ? "," : speedCell.includes(".") ? "." : dialect.mark;
  const type = TYPE_NAMES.indexOf(typeCell.toLowerCase());
  const damage = readDamage(damageCell, mark);
  const speed = readSpeed(speedCell);
  if (type >= 0 && E.isRight(damage) && E.isRight(speed)) {
    return { kind: "attack", type, damage: damage.right, speed: speed.right, mark };
  }
  const messages = [
    ...type < 0 ? [`found the Type ${quote(typeCell)}, wanted Fire, Ice or Lightning`] : [],
    ...[damage, speed].filter(E.isLeft).map(({ left }) => left),
  ];
  return { kind: "bad", messages, title: titleOf(cells, isDelimited) };
}

/** A line with a Type or numbers where an attack has them is a faulty attack, never a title. */
function titleOf(cells: readonly string[], isDelimited: boolean): "yes" | "above-a-header" | "no" {
  const numbers = cells.filter(isNumber).length;
  const hasType = cells.some((cell) => TYPE_NAMES.includes(cell.toLowerCase()));
  const isRow = isDelimited && cells.length === 3;
  const signs = numbers + Number(hasType) + Number(isRow);
  if (signs >= 2 && (hasType || isRow || cells.length - numbers <= 1)) return "no";
  return signs > 0 || cells.some((cell) => /\d/.test(cell)) ? "above-a-header" : "yes";
}
