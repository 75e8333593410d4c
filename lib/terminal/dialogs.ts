// Menus and pages: what their keys do, and how they look.
import type { Action } from "../screen/game_screen.ts";
import { type Box, type Canvas, type Line, partsOf, type Size } from "./canvas.ts";
import { keyName } from "./keys.ts";
import { padded, widthOf, wrapCells } from "./width.ts";

/** A panel may cover all but the header and this many rows at the bottom: messages and keys. */
const ROWS_KEPT_CLEAR = 4;
const PAGE_STEP = 8;

export type Page = Readonly<{ title: string; lines: readonly Line[] }>;

/** A menu's row, whatever choosing it does. */
type Row = Omit<Action<never>, "id" | "reaction">;

/** The row that a key chooses, or else the one that it leaves marked. */
export function pressInMenu<Item extends Pick<Row, "keys">>(
  items: readonly Item[],
  marked: number,
  key: string,
): { readonly row: number; readonly chosen?: Item } {
  const row = Math.max(0, Math.min(marked, items.length - 1));
  const picked = key === "enter" ? row : items.findIndex(({ keys }) => keys.includes(key));
  if (items[picked] !== undefined) return { row: picked, chosen: items[picked] };
  return { row: (row + stepInMenu(key) + items.length) % Math.max(1, items.length) };
}

export function stepInMenu(key: string): number {
  return ["down", "j", "2"].includes(key) ? 1 : ["up", "k", "8"].includes(key) ? -1 : 0;
}

/** Where a key scrolls a page to, if it is a key that scrolls. */
export function scrollPage({ lines }: Page, scroll: number, key: string): number | undefined {
  const step = key === "pagedown" ? PAGE_STEP : key === "pageup" ? -PAGE_STEP : undefined;
  return step && Math.max(0, Math.min(scroll + step, lines.length - 1));
}

function boxFor(size: Size, texts: readonly string[], count: number, spare: number): Box {
  const { columns, rows } = size;
  const widest = texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
  const width = Math.min(columns, widest + 4);
  const room = rows - 1 - spare;
  const height = Math.min(room, count + 2);
  return { x: (columns - width) >> 1, y: 1 + Math.min(3, (room - height) >> 1), width, height };
}

type Menu = { readonly title: string; readonly actions: readonly Row[] };

export function drawMenu(canvas: Canvas, { title, actions }: Menu, marked: number): void {
  const lines = actions.map((row) => menuLine(row, actions));
  const footer = "A key, or arrows and Enter; Esc closes";
  const box = boxFor(canvas.size, [...lines, title, footer], lines.length, ROWS_KEPT_CLEAR);
  const index = Math.min(marked, actions.length - 1);
  const first = Math.max(0, index - (box.height - 3));
  canvas.panel(box, title, footer);
  for (const [row, text] of lines.slice(first, first + box.height - 2).entries()) {
    const colour = actions[first + row].enabled ? undefined : "gray";
    const style = { colour, isInverse: first + row === index } as const;
    canvas.write(box.x + 2, box.y + 1 + row, padded(text, box.width - 4), style, box.width - 4);
  }
}

/** Pads a row into columns. Rows with no detail are lined up apart, so they cost the others no room. */
function menuLine({ keys, label, price, detail }: Row, all: readonly Row[]): string {
  const keyWidth = Math.max(1, ...all.map((row) => keyName(row.keys).length));
  const alike = all.filter((row) => Boolean(row.detail) === Boolean(detail));
  const labelWidth = Math.max(...alike.map((row) => widthOf(row.label)));
  const cells = [keyName(keys).padEnd(keyWidth), padded(label, labelWidth), price?.padStart(8)];
  return [...cells, detail].filter(Boolean).join("  ").trimEnd();
}

export function drawPage(canvas: Canvas, page: Page, scroll: number, keys: string): void {
  const { size } = canvas;
  const rows = page.lines.slice(scroll).map(partsOf).flatMap(([text, style]) =>
    wrapCells(text, size.columns - 4).map((part) => [part, style] as const)
  );
  const isCut = scroll > 0 || rows.length > size.rows - 4;
  const footer = isCut ? `PgDn, PgUp scroll   ${keys}` : keys;
  const box = boxFor(size, [...rows.map(([part]) => part), page.title, footer], rows.length, 1);
  canvas.panel(box, page.title, footer);
  canvas.column(box.x + 2, box.y + 1, rows.slice(0, box.height - 2), Infinity);
}
