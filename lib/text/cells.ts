/**
 * Cuts a line at each match of `separator` outside double quotes, then trims and unquotes the
 * cells. Empty cells at either end, which spreadsheets add, are dropped.
 */
export function splitCells(line: string, separator: RegExp): readonly string[] {
  // Blanking out the quoted stretches keeps every offset, and hides their separators.
  const masked = line.includes('"') ? line.replace(/"[^"]*"/g, (q) => "_".repeat(q.length)) : line;
  const cells: string[] = [];
  let start = 0;
  for (const match of masked.matchAll(separator)) {
    cells.push(unquoted(line.slice(start, match.index)));
    start = match.index + match[0].length;
  }
  cells.push(unquoted(line.slice(start)));
  const isFilled = (cell: string): boolean => cell !== "";
  return cells.slice(Math.max(0, cells.findIndex(isFilled)), cells.findLastIndex(isFilled) + 1);
}

/** A cell without its padding and the quotes around it. */
export function unquoted(cell: string): string {
  const text = cell.trim();
  const isQuoted = text.length > 1 && /^["“]/.test(text) && /["”]$/.test(text);
  return isQuoted ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

/** A line without the separators that a spreadsheet leaves after its last cell. */
export function withoutTrailingSeparators(line: string): string {
  let end = line.length;
  while (end > 0 && ",;\t ".includes(line[end - 1])) end--;
  return line.slice(0, end);
}
