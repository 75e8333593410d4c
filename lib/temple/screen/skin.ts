import { unpainted } from "../../engine/game.ts";
import type { Canvas, Style } from "../../ui/canvas.ts";
import { type Answered, drawMessages, type Scene, type Skin } from "../../ui/skin.ts";
import { chamberName } from "../model/plan.ts";
import {
  currentChamber,
  type Event,
  isOrdeal,
  type OrdealState,
  type State,
  status,
} from "../state.ts";
import { guardName } from "../views/ordeal_text.ts";
import { describeEvent } from "../views/text.ts";
import { warning } from "../views/warning.ts";
import { keyBar, menu, press } from "./keys.ts";
import { drawMap, mapSize } from "./map.ts";
import { briefing, guide, summary } from "./pages.ts";
import { drawSidebar, SIDEBAR } from "./sidebar.ts";

const MESSAGE_ROWS = 3;

/** How each event shows among the messages. One with no entry shows well enough on the map. */
const STYLES: Partial<Record<Event["kind"], Style>> = {
  refused: { colour: "yellow" },
  wished: { colour: "magenta" },
  hint: { colour: "cyan" },
  rested: {},
  examined: {},
};

const ordealSkin: Skin<OrdealState, null> = {
  smallest: { columns: 60, rows: SIDEBAR.height + MESSAGE_ROWS + 2 },
  open: (state) => ({ own: null, page: state.turns === 0 ? briefing(state) : undefined }),
  press: ({ state }, key) => press(state, key),
  menu: ({ state }, name) => menu(state, name),
  answered: (_, { state, notice }) => notice === undefined ? answered(state) : {},
  draw,
  keyBar: ({ state }) => keyBar(state),
  guide,
  summary: ({ state }) => summary(state),
};

/** The screen shows a skin only the states that it `suits`, so none of its games is classic. */
export const skin = { ...ordealSkin, suits: isOrdeal } as Skin<State, null>;

function draw(canvas: Canvas, { state, size, messages }: Scene<OrdealState, null>): void {
  const { plan, turns, ordeal: { tookHint } } = state;
  const place = `${chamberName(plan, state.at)} of ${plan.rows} × ${plan.columns}`;
  canvas.bar(
    0,
    `The ordeal   Turn ${turns}   ${place}${tookHint ? "   No medal: hint taken" : ""}`,
  );
  const map = mapSize(plan, size.columns - SIDEBAR.width - 2, size.rows - MESSAGE_ROWS - 2);
  drawMap(canvas, { x: 0, y: 1, ...map }, state);
  drawSidebar(canvas, { x: map.width + 2, y: 1 }, state);
  const y = 1 + Math.max(map.height, SIDEBAR.height);
  const alarm = status(state) === "playing" ? warning(state) : undefined;
  drawMessages(canvas, { x: 0, y, width: size.columns, height: size.rows - 1 - y }, [
    ...messages,
    ...alarm ? [{ text: alarm, style: { colour: "red", isBold: true } as const, stamp: "!" }] : [],
  ]);
}

function answered(state: State): Answered<null> {
  const [event, next] = state.events;
  const lines = (): readonly string[] =>
    describeEvent(event, state, unpainted).trimEnd().split("\n");
  const say = (text: string, style: Style = {}): Answered<null> => ({
    messages: [{ text, style, stamp: `${state.turns}` }],
  });
  if (event.kind === "inventory") return { page: { title: "Pouch", lines: lines() } };
  if (event.kind === "taken") return say(`Taken: ${event.item.name} (value ${event.item.value}).`);
  if (event.kind === "fought" && next.kind === "revealed") {
    const foe = `the ${next.colour} ${
      guardName(currentChamber(state).item)
    }, of firepower ${next.firepower}`;
    return say(
      `You ${event.won ? "beat" : "LOSE to"} ${foe}. Yours is now ${event.firepower}.`,
      { colour: event.won ? "green" : "red" },
    );
  }
  const style = STYLES[event.kind];
  return style === undefined ? {} : say(lines()[0], style);
}
