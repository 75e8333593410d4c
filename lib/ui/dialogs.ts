// Menus and pages: what their keys do, and how they look.
import { wrap } from "../text/text.ts";
import type { Box, Canvas, Size, Style } from "./canvas.ts";
import { keyName } from "./keys.ts";

/** A panel may cover all but the header and this many rows at the bottom: messages and keys. */
const ROWS_KEPT_CLEAR = 4;
const PAGE_STEP = 8;

/** One that `isDim` cannot be done now. It still answers its key, to say why not. */
export interface Choice<Reaction> {
  readonly key: string;
  readonly label: string;
  readonly reaction: Reaction;
  readonly isDim?: boolean;
}

export interface Menu<Reaction> {
  readonly title: string;
  readonly choices: readonly Choice<Reaction>[];
}

export type PageLine = string | { readonly text: string; readonly style: Style };

export interface Page {
  readonly title: string;
  readonly lines: readonly PageLine[];
}

/** The choice that a key makes, or else the one that it leaves marked. */
export function inMenu<Reaction>(
  choices: readonly Choice<Reaction>[],
  marked: number,
  key: string,
): { readonly index: number; readonly chosen?: Choice<Reaction> } {
  const index = Math.max(0, Math.min(marked, choices.length - 1));
  const keyed = key === "enter" ? index : choices.findIndex((choice) => choice.key === key);
  if (choices[keyed] !== undefined) return { index: keyed, chosen: choices[keyed] };
  const step = ["down", "j", "2"].includes(key) ? 1 : ["up", "k", "8"].includes(key) ? -1 : 0;
  return { index: (index + step + choices.length) % Math.max(1, choices.length) };
}

/** Where a key scrolls a page to, if it is a key that scrolls. */
export function scrolled({ lines }: Page, scroll: number, key: string): number | undefined {
  const step = key === "pagedown" ? PAGE_STEP : key === "pageup" ? -PAGE_STEP : undefined;
  return step && Math.max(0, Math.min(scroll + step, lines.length - 1));
}

function boxFor(
  { columns, rows }: Size,
  texts: readonly string[],
  count: number,
  spare: number,
): Box {
  const widest = texts.reduce((most, { length }) => Math.max(most, length), 0);
  const width = Math.min(columns, widest + 4);
  const room = rows - 1 - spare;
  const height = Math.min(room, count + 2);
  return { x: (columns - width) >> 1, y: 1 + Math.min(3, (room - height) >> 1), width, height };
}

export function drawMenu(
  canvas: Canvas,
  size: Size,
  { title, choices }: Menu<unknown>,
  marked: number,
): void {
  const keyWidth = Math.max(1, ...choices.map(({ key }) => keyName(key).length));
  const lines = choices.map(({ key, label }) => `${keyName(key).padEnd(keyWidth)}  ${label}`);
  const footer = "A key, or arrows and Enter; Esc closes";
  const box = boxFor(size, [...lines, title, footer], lines.length, ROWS_KEPT_CLEAR);
  const index = Math.min(marked, choices.length - 1);
  const first = Math.max(0, index - (box.height - 3));
  canvas.panel(box, title, footer);
  for (const [row, text] of lines.slice(first, first + box.height - 2).entries()) {
    const colour = choices[first + row].isDim ? "gray" : undefined;
    const style = { colour, isInverse: first + row === index } as const;
    canvas.write(box.x + 2, box.y + 1 + row, text.padEnd(box.width - 4), style, box.width - 4);
  }
}

export function drawPage(
  canvas: Canvas,
  size: Size,
  { title, lines }: Page,
  scroll: number,
  keys: string,
): void {
  const rows = lines.slice(scroll).flatMap((line) => {
    const { text, style } = typeof line === "string" ? { text: line, style: {} } : line;
    return wrap(text, size.columns - 4).map((part) => ({ part, style }));
  });
  const isCut = scroll > 0 || rows.length > size.rows - 4;
  const footer = isCut ? `PgDn, PgUp scroll   ${keys}` : keys;
  const box = boxFor(size, [...rows.map(({ part }) => part), title, footer], rows.length, 1);
  canvas.panel(box, title, footer);
  for (const [row, { part, style }] of rows.slice(0, box.height - 2).entries()) {
    canvas.write(box.x + 2, box.y + 1 + row, part, style);
  }
}
