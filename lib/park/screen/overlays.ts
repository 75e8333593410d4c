import type { State } from "../state.ts";
import type { WindowSize } from "../../app/effect.ts";
import { type Box, type Canvas, wrap } from "../../ui/canvas.ts";
import { menuOf } from "./menus.ts";
import { keyName } from "./sidebar.ts";
import type { Mode, PageMode, Ui } from "./ui.ts";

/** A panel may cover all but the header and this many rows at the bottom: messages and keys. */
const ROWS_KEPT_CLEAR = 4;

/** Draws the open menu or page, if there is one. */
export function drawOverlay(canvas: Canvas, size: WindowSize, ui: Ui, state: State): void {
  if (ui.mode.kind === "menu") drawMenu(canvas, size, ui.mode, ui, state);
  if (ui.mode.kind === "page") drawPage(canvas, size, ui.mode);
}

function boxFor({ columns, rows }: WindowSize, lines: readonly string[], labels: string[]): Box {
  const widest = [...lines, ...labels].reduce((most, { length }) => Math.max(most, length), 0);
  const width = Math.min(columns, widest + 4);
  const room = rows - 1 - ROWS_KEPT_CLEAR;
  const height = Math.min(room, lines.length + 2);
  return { x: (columns - width) >> 1, y: 1 + Math.min(3, (room - height) >> 1), width, height };
}

function drawMenu(
  canvas: Canvas,
  size: WindowSize,
  mode: Mode & { kind: "menu" },
  ui: Ui,
  state: State,
): void {
  const { title, choices } = menuOf(mode.menu, ui, state);
  const keyWidth = Math.max(1, ...choices.map(({ key }) => keyName(key).length));
  const lines = choices.map(({ key, label }) => `${keyName(key).padEnd(keyWidth)}  ${label}`);
  const footer = "A key, or arrows and Enter; Esc closes";
  const box = boxFor(size, lines, [title, footer]);
  const index = Math.min(mode.index, choices.length - 1);
  const first = Math.max(0, index - (box.height - 3));
  canvas.panel(box, title, footer);
  for (const [row, text] of lines.slice(first, first + box.height - 2).entries()) {
    const colour = choices[first + row].isOffered ? undefined : "gray";
    const style = { colour, isInverse: first + row === index } as const;
    canvas.write(box.x + 2, box.y + 1 + row, text.padEnd(box.width - 4), style, box.width - 4);
  }
}

function drawPage(canvas: Canvas, size: WindowSize, { title, lines, scroll }: PageMode): void {
  const wrapped = lines.slice(scroll).flatMap((text) => wrap(text, size.columns - 4));
  const longFooter = "PgDn, PgUp for more; any other key closes";
  const box = boxFor(size, wrapped, [title, longFooter]);
  const isCut = scroll > 0 || wrapped.length > box.height - 2;
  canvas.panel(box, title, isCut ? longFooter : "Press any key");
  for (const [row, text] of wrapped.slice(0, box.height - 2).entries()) {
    canvas.write(box.x + 2, box.y + 1 + row, text);
  }
}
