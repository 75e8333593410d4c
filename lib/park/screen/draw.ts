import { capitalised, dollars, grouped, wrap } from "../../text/text.ts";
import { advise } from "../solver/advise.ts";
import { type State, status } from "../state.ts";
import { describeSquare, placeName } from "../views/describe.ts";
import { tilesOf } from "../views/picture.ts";
import { squareAt } from "../rules/grid.ts";

import type { Box, Canvas, Style } from "../../ui/canvas.ts";
import { drawMessages } from "../../ui/skin.ts";
import { focusOf, layoutOf } from "./layout.ts";
import { drawSidebar } from "./sidebar.ts";
import type { Own, Scene } from "./own.ts";

const BAR: Style = { isInverse: true };

export function draw(canvas: Canvas, scene: Scene): void {
  const { state, own, size } = scene;
  const { map, sidebar, below } = layoutOf(state, size);
  drawHeader(canvas, size.columns, own, state);
  drawMap(canvas, map, own, state);
  drawSidebar(canvas, sidebar, own, state);
  drawBelow(canvas, below, scene);
}

function drawHeader(canvas: Canvas, width: number, own: Own, state: State): void {
  const { money, health } = state.player;
  const { map, square } = focusOf(own, state);
  const isHurt = health < state.rules.player.health;
  canvas.write(0, 0, " ".repeat(width), BAR);
  let x = canvas.write(1, 0, `${dollars(money).padEnd(9)} `, { ...BAR, isBold: true });
  x = canvas.write(x, 0, ` Health ${health} `, isHurt ? { ...BAR, colour: "red" } : BAR);
  const where = `${capitalised(map)} map ${placeName(state, square)}`;
  canvas.write(x, 0, `  Turn ${grouped(state.turn)}   ${where}`, BAR);
  if (own.isRunning) canvas.write(width - 8, 0, "RUNNING", { ...BAR, isBold: true });
}

function drawMap(canvas: Canvas, box: Box, own: Own, state: State): void {
  const { grid } = state;
  const focus = focusOf(own, state);
  const tileAt = tilesOf(state, focus.map);
  const [left, top] = own.camera;
  for (let y = 0; y < Math.min(box.height, grid.height - top); y++) {
    for (let x = 0; x < Math.min(box.width, grid.width - left); x++) {
      const square = squareAt(grid, left + x + 1, top + y + 1);
      canvas.put(box.x + x, box.y + y, { ...tileAt(square), isInverse: square === focus.square });
    }
  }
}

function drawBelow(
  canvas: Canvas,
  { y, width, height }: Box,
  { own, state, messages }: Scene,
): void {
  canvas.write(0, y, "─".repeat(width), { colour: "gray" });
  if (own.herdNews !== "") canvas.write(2, y, ` ${own.herdNews} `, { colour: "gray" }, width - 4);
  const [label, text] = headline(own, state);
  const indent = canvas.write(0, y + 1, `${label}: `, { isBold: true, colour: "cyan" });
  const lead = wrap(text, width - indent).slice(0, 3);
  for (const [row, part] of lead.entries()) {
    canvas.write(indent, y + 1 + row, part, { isBold: true });
  }

  const room = height - 2 - lead.length;
  drawMessages(canvas, { x: 0, y: y + 1 + lead.length, width, height: room }, messages);
}

function headline({ mode }: Own, state: State): readonly [string, string] {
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

export function keyBar({ own: { mode } }: Scene): string {
  return mode.kind === "cursor"
    ? "Arrows move (HJKL leap)  Tab next animal  Enter travel  o other map  Esc back"
    : mode.kind === "fence"
    ? "Which way? A direction puts up a fence there, or takes one down. Esc cancels"
    : "Arrows move  Enter menu  Tab next step  s shop  x inspect  Space run  ? help";
}
