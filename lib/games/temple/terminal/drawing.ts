// The ordeal on the whole terminal.
import type { Canvas } from "../../../terminal/canvas.ts";
import { type Drawing, drawMessages, type Scene } from "../../../terminal/drawing.ts";
import type { Message } from "../../../screen/game_screen.ts";
import { chamberName } from "../model/plan.ts";
import { doorHome } from "../rules/knowledge.ts";
import { isOrdeal, modeOf, type OrdealState, status } from "../state.ts";
import type { TempleUiTypes } from "../screen.ts";
import { isAllowed, type PlainMove } from "../views/choices.ts";
import { warning } from "../views/warning.ts";
import { drawMap, mapBox } from "./map.ts";
import { briefing, help, summary } from "./pages.ts";
import { SIDEBAR, sidebar } from "./sidebar.ts";

export { templeScreen as gameScreen } from "../screen.ts";

interface OrdealTypes extends TempleUiTypes {
  readonly state: OrdealState;
}

const MESSAGE_ROWS = 3;

const ordealDrawing: Drawing<OrdealTypes> = {
  smallest: { columns: 60, rows: SIDEBAR.height + MESSAGE_ROWS + 2 },
  draw,
  keyBar,
  briefing,
  help,
  summary,
};

/** The cast is safe, as the terminal draws only the states that pass `canDraw`. */
export const drawing = { ...ordealDrawing, canDraw: isOrdeal } as Drawing<TempleUiTypes>;

function draw(canvas: Canvas, { state, size, messages }: Scene<OrdealTypes>): void {
  const { plan, turns, ordeal: { tookHint } } = state;
  const place = `${chamberName(plan, state.at)} of ${plan.rows} × ${plan.columns}`;
  const hinted = tookHint ? "   No medal: hint taken" : "";
  canvas.bar(0, `The ${modeOf(state)}   Turn ${turns}   ${place}${hinted}   ${plan.title ?? ""}`);
  const map = mapBox(plan, size.columns - SIDEBAR.width - 2, size.rows - MESSAGE_ROWS - 2);
  drawMap(canvas, map, state);
  canvas.column(map.width + 2, 1, sidebar(state), SIDEBAR.width);
  const y = 1 + Math.max(map.height, SIDEBAR.height);
  const text = status(state) === "playing" ? warning(state) : undefined;
  const shown: readonly Message[] = text ? [...messages, { text, tone: "danger" }] : messages;
  drawMessages(canvas, { x: 0, y, width: size.columns, height: size.rows - 1 - y }, shown);
}

/** Names only the keys that would do something now. */
function keyBar({ state }: Scene<OrdealTypes>): string {
  const ifAllowed = (kind: PlainMove, words: string): string =>
    isAllowed(state, { kind }) ? words : "";
  return [
    "Arrows move",
    ifAllowed("fight", "f fight"),
    ifAllowed("take", "p take"),
    ifAllowed("rest", "r rest"),
    doorHome(state) ? "b step home" : ifAllowed("leave", "x LEAVE and win"),
    "Enter more  ? help  q quit",
  ].filter(Boolean).join("  ");
}
