/** Cuts a line at each match of `separator` outside double quotes, and trims and unquotes the cells. */
export function splitColumns(line: string, separator: RegExp): readonly string[] {
  // Blanking out the quoted stretches keeps every offset, and hides their separators.
  const masked = line.includes('"') ? line.replace(/"[^"]*"/g, (q) => "_".repeat(q.length)) : line;
  const cells: string[] = [];
  let start = 0;
  for (const match of masked.matchAll(separator)) {
    cells.push(unquoted(line.slice(start, match.index)));
    start = match.index + match[0].length;
  }
  cells.push(unquoted(line.slice(start)));
  return cells;
}

/** As {@link splitColumns}, without the empty cells that spreadsheets add at either end. */
export function splitCells(line: string, separator: RegExp): readonly string[] {
  const cells = splitColumns(line, separator);
  const isFilled = (cell: string): boolean => cell !== "";
  return cells.slice(Math.max(0, cells.findIndex(isFilled)), cells.findLastIndex(isFilled) + 1);
}

/** A cell without its padding and the quotes around it. */
export function unquoted(cell: string): string {
  const text = cell.trim();
  const isQuoted = text.length > 1 && /^["“]/.test(text) && /["”]$/.test(text);
  return isQuoted ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

/** True for the first part of a cell that has a line break inside its quotes. */
export function hasOpenQuote(cell: string): boolean {
  return /^"(?:[^"]|"")*$/.test(cell);
}

export const OPEN_QUOTE =
  "found a quoted cell that goes on past its line, wanted a row on one line";

/** A line without the separators that a spreadsheet leaves after its last cell. */
export function withoutTrailingSeparators(line: string): string {
  let end = line.length;
  while (end > 0 && ",;\t ".includes(line[end - 1])) end--;
  return line.slice(0, end);
}

/** What separates the columns of a table that has a header. */
export const COLUMN_SEPARATORS: readonly RegExp[] = [/;/g, /,/g, /\t/g, /\|/g];

/** True for Excel's `sep=;` line, a Markdown code fence, or the line under a Markdown table's header. */
export function isMarkup(line: string): boolean {
  return /^(?:"?sep=.?"?|(?:`{3,}|~{3,}) ?[\w-]*|\|[ :|]*-[ :|-]*)$/i.test(line);
}
