import type { Line } from "../../../text/lines.ts";

const STRING = /"((?:[^"\\]|\\.)+)"/g;
/** Code up to an opening bracket, strings with commas between, and perhaps the list's end. */
const ROWS = /^([^"]*[([{=]\s*|[,+]\s*)?((?:"(?:[^"\\]|\\.)+"[\s,+]*)+)[\s)\]},;]*(?:\/[/*].*)?$/;

/** A list of strings in a program, with the code that opens it. */
export type List = Readonly<{ opening: string; rows: readonly Line[] }>;

/** Finds maps written as lists of strings in a program. It finds none in a plain map file. */
export function listsInCode(lines: readonly Line[]): readonly List[] {
  const lists: { opening: string; rows: Line[] }[] = [];
  let [opening, bareRows] = ["", 0];
  let rows: Line[] | undefined;
  for (const { number, text } of withoutComments(lines)) {
    const [, code = "", strings] = ROWS.exec(text) ?? [];
    if (strings !== undefined) {
      const declares = code.includes("=");
      if (declares || rows === undefined) {
        lists.push({ opening: declares ? code : opening, rows: rows = [] });
      }
      for (const [, row] of strings.matchAll(STRING)) rows.push({ number, text: unescaped(row) });
      if ((declares || code === "") && /"[\s)\]}]*;/.test(text)) rows = undefined;
    } else if (rows !== undefined && /^"(?!"")/.test(text)) {
      // Keep a row with a misplaced quote in its list, so that it is reported.
      rows.push({ number, text });
    } else {
      [rows, opening] = [undefined, /\w/.test(text) ? text : opening];
      if (!/[\s(){};[\]]/.test(text)) bareRows++;
    }
  }
  return mapsAmong(lists, bareRows);
}

/** Keeps the lists that are maps. A program's other strings, such as messages, are far smaller. */
function mapsAmong(lists: readonly List[], bareRows: number): readonly List[] {
  const sizeOf = ({ rows }: List): number =>
    rows.reduce((sum, { text }) => text.includes(" ") ? sum : sum + text.length, 0);
  const largest = Math.max(1, ...lists.map(sizeOf));
  const maps = lists.filter((list) => (list.rows.length > 1 ? 10 : 2) * sizeOf(list) > largest);
  return maps.some(({ rows }) => rows.length > bareRows) ? maps : [];
}

function unescaped(row: string): string {
  return row.replace(/\\n$/, "").replace(/\\(.)/g, "$1");
}

function* withoutComments(lines: readonly Line[]): Generator<Line, void, void> {
  let isInComment = false;
  for (const line of lines) {
    isInComment ||= line.text.startsWith("/*");
    if (!isInComment && !line.text.startsWith("//")) yield line;
    if (line.text.includes("*/")) isInComment = false;
  }
}
