import { capitalised, dollars, withCommas, wrap } from "../../text/text.ts";
import type { Box, Canvas, Style } from "../../ui/canvas.ts";
import { drawMessages } from "../../ui/skin.ts";
import { squareAt } from "../rules/grid.ts";
import { type State, status } from "../state.ts";
import { placeName } from "../views/describe.ts";
import { turnsLeft, warningLines } from "../views/goals.ts";
import { withoutOldNews } from "./answers.ts";
import { focusOf, layoutOf } from "./layout.ts";
import { type Own, type Scene, SPEEDS } from "./own.ts";
import { headline } from "./prompts.ts";
import { drawSidebar } from "./sidebar.ts";
import { cellsOf } from "./tiles.ts";

const BAR: Style = { isInverse: true };
export const MOST_HEADLINE_ROWS = 3;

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
  const left = turnsLeft(state);
  const turn = `Turn ${withCommas(state.turn)}${
    left === undefined ? "" : ` (${withCommas(left)} left)`
  }`;
  canvas.bar(0, "");
  let x = canvas.write(1, 0, `${dollars(money).padEnd(7)} `, { ...BAR, isBold: true });
  x = canvas.write(x, 0, ` Health ${health} `, isHurt ? { ...BAR, colour: "red" } : BAR);
  x = canvas.write(x, 0, `  ${turn}   ${capitalised(map)} map ${placeName(state, square)}`, BAR);
  const speed = `${own.isRunning ? " RUNNING" : ""} ${SPEEDS[own.speed]}/s `;
  if (own.isRunning || x + speed.length <= width) {
    canvas.write(width - speed.length, 0, speed, { ...BAR, isBold: own.isRunning });
  }
}

function drawMap(canvas: Canvas, box: Box, own: Own, state: State): void {
  const { grid } = state;
  const focus = focusOf(own, state);
  const cellAt = cellsOf(own, state, focus.map);
  const [left, top] = own.camera;
  for (let y = 0; y < Math.min(box.height, grid.height - top); y++) {
    for (let x = 0; x < Math.min(box.width, grid.width - left); x++) {
      const square = squareAt(grid, left + x + 1, top + y + 1);
      const cell = cellAt(square);
      const focused = { glyph: cell.glyph, isBold: true, isInverse: true };
      canvas.put(box.x + x, box.y + y, square === focus.square ? focused : cell);
    }
  }
  // An arrow in the middle of a side says that the map goes on there.
  const [right, bottom] = [box.width - 1, box.height - 1];
  const more = (isCut: boolean, x: number, y: number, glyph: string): void => {
    const isScenery = canvas.frame[box.y + y][box.x + x].isDim;
    if (isCut && isScenery) canvas.put(box.x + x, box.y + y, { glyph, colour: "cyan" });
  };
  more(left > 0, 0, bottom >> 1, "←");
  more(top > 0, right >> 1, 0, "↑");
  more(left + box.width < grid.width, right, bottom >> 1, "→");
  more(top + box.height < grid.height, right >> 1, bottom, "↓");
}

/** The rule under the map carries the next timed change, or else the herd's news. */
function drawBelow(
  canvas: Canvas,
  { y, width, height }: Box,
  { own, state, messages }: Scene,
): void {
  const [coming] = status(state) === "playing" ? warningLines(state) : [];
  const [start, ...rest] = wrap(coming ?? own.herdNews, width - 4);
  const banner = rest.length === 0 ? start : `${start}…`;
  const style: Style = coming === undefined
    ? { colour: "gray" }
    : { colour: "yellow", isBold: true };
  canvas.write(0, y, "─".repeat(width), { colour: "gray" });
  if (banner !== "") canvas.write(1, y, ` ${banner} `, style, width - 1);

  const { label = "", text = "", isAlarm = false } = headline(own, state) ?? {};
  const lead = label.endsWith("?") ? label : `${label}:`;
  const rows = label === "" ? [] : wrap(`${lead} ${text}`, width).slice(0, MOST_HEADLINE_ROWS);
  for (const [at, row] of rows.entries()) canvas.write(0, y + 1 + at, row, { isBold: true });
  if (rows.length > 0) {
    canvas.write(0, y + 1, lead, { isBold: true, colour: isAlarm ? "red" : "cyan" });
  }

  const room = height - 2 - rows.length;
  drawMessages(
    canvas,
    { x: 0, y: y + 1 + rows.length, width, height: room },
    withoutOldNews(messages),
  );
}
