import { capitalised, dollars, grouped } from "../../text/text.ts";
import { advise } from "../solver/advise.ts";
import { type State, status } from "../state.ts";
import { describeSquare, placeName } from "../views/describe.ts";
import { tilesOf } from "../views/picture.ts";
import { squareAt } from "../rules/grid.ts";
import type { WindowSize } from "../../app/effect.ts";
import { type Box, Canvas, type Frame, type Style, wrap } from "../../ui/canvas.ts";
import { focusOf, layoutOf, SMALLEST } from "./layout.ts";
import { drawOverlay } from "./overlays.ts";
import { drawSidebar } from "./sidebar.ts";
import type { Ui } from "./ui.ts";

const BAR: Style = { isInverse: true };

/** The whole screen, as a pure function of the game, the screen's own state and the window. */
export function draw(state: State, ui: Ui, size: WindowSize): Frame {
  const canvas = new Canvas(size);
  if (size.columns < SMALLEST.columns || size.rows < SMALLEST.rows) {
    const plea = `The park needs ${SMALLEST.columns} × ${SMALLEST.rows}. Enlarge the window, ` +
      "or press Ctrl-C and use --plain.";
    for (const [y, text] of wrap(plea, Math.max(1, size.columns)).entries()) {
      canvas.write(0, y, text);
    }
    return canvas.frame;
  }
  const { map, sidebar, below } = layoutOf(state, size);
  drawHeader(canvas, size.columns, ui, state);
  drawMap(canvas, map, ui, state);
  drawSidebar(canvas, sidebar, ui, state);
  drawBelow(canvas, below, ui, state);
  drawKeyBar(canvas, size, ui);
  drawOverlay(canvas, size, ui, state);
  return canvas.frame;
}

function drawHeader(canvas: Canvas, width: number, ui: Ui, state: State): void {
  const { money, health } = state.player;
  const { map, square } = focusOf(ui, state);
  const isHurt = health < state.rules.player.health;
  canvas.write(0, 0, " ".repeat(width), BAR);
  let x = canvas.write(1, 0, `${dollars(money).padEnd(9)} `, { ...BAR, isBold: true });
  x = canvas.write(x, 0, ` Health ${health} `, isHurt ? { ...BAR, colour: "red" } : BAR);
  const where = `${capitalised(map)} map ${placeName(state, square)}`;
  canvas.write(x, 0, `  Turn ${grouped(state.turn)}   ${where}`, BAR);
  if (ui.isRunning) canvas.write(width - 8, 0, "RUNNING", { ...BAR, isBold: true });
}

function drawMap(canvas: Canvas, box: Box, ui: Ui, state: State): void {
  const { grid } = state;
  const focus = focusOf(ui, state);
  const tileAt = tilesOf(state, focus.map);
  const [left, top] = ui.camera;
  for (let y = 0; y < Math.min(box.height, grid.height - top); y++) {
    for (let x = 0; x < Math.min(box.width, grid.width - left); x++) {
      const square = squareAt(grid, left + x + 1, top + y + 1);
      canvas.put(box.x + x, box.y + y, { ...tileAt(square), isInverse: square === focus.square });
    }
  }
}

function drawBelow(canvas: Canvas, { y, width, height }: Box, ui: Ui, state: State): void {
  canvas.write(0, y, "─".repeat(width), { colour: "gray" });
  if (ui.herdNews !== "") canvas.write(2, y, ` ${ui.herdNews} `, { colour: "gray" }, width - 4);
  const [label, text] = headline(ui, state);
  const indent = canvas.write(0, y + 1, `${label}: `, { isBold: true, colour: "cyan" });
  const lead = wrap(text, width - indent).slice(0, 3);
  for (const [row, part] of lead.entries()) {
    canvas.write(indent, y + 1 + row, part, { isBold: true });
  }

  const room = height - 2 - lead.length;
  const lines = ui.messages.slice(-room).flatMap(({ turn, text, style }) =>
    wrap(text, width - 6).map((part, at) => ({ stamp: at === 0 ? `${turn}` : "", part, style }))
  );
  for (const [row, { stamp, part, style }] of lines.slice(-room).entries()) {
    canvas.write(0, y + 1 + lead.length + row, stamp.slice(-5).padStart(5), { colour: "gray" });
    canvas.write(6, y + 1 + lead.length + row, part, style);
  }
}

function headline({ mode }: Ui, state: State): readonly [string, string] {
  if (mode.kind === "cursor") {
    const isPlayer = mode.place.map === state.player.map &&
      mode.place.square === state.player.square;
    return [
      "Cursor",
      [...isPlayer ? ["you"] : [], ...describeSquare(state, mode.place)].join("; "),
    ];
  }
  const outcome = status(state);
  return outcome === "playing"
    ? ["Next", advise(state).reason]
    : ["The end", `You have ${outcome}.`];
}

function drawKeyBar(canvas: Canvas, { columns, rows }: WindowSize, { mode }: Ui): void {
  if (mode.kind === "typing") {
    const end = canvas.write(0, rows - 1, `:${[...mode.text].slice(2 - columns).join("")}`);
    canvas.put(end, rows - 1, { ...BAR, glyph: " " });
    const advice = "  Enter runs it, Esc cancels, help lists the commands";
    if (end + advice.length < columns) canvas.write(end + 1, rows - 1, advice, { colour: "gray" });
    return;
  }
  const keys = mode.kind === "cursor"
    ? "Arrows move (HJKL leap)  Tab next animal  Enter travel  o other map  Esc back"
    : mode.kind === "fence"
    ? "Which way? A direction puts up a fence there, or takes one down. Esc cancels"
    : "Arrows move  Enter menu  Tab next step  s shop  x inspect  Space run  ? help";
  canvas.write(0, rows - 1, ` ${keys}`.padEnd(columns), BAR, columns);
}
