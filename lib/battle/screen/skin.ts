import { unpainted } from "../../engine/game.ts";
import { withCommas } from "../../text/text.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { confirm } from "../../ui/confirm.ts";
import { drawMessages, type Message, type Reaction, type Scene, type Skin } from "../../ui/skin.ts";
import { legal } from "../reduce.ts";
import { attackAt } from "../attack.ts";
import { MOST_ATTACKS } from "../rules/deal.ts";
import { type DealState, isDeal, type State, status } from "../state.ts";
import { narrate } from "../views/text.ts";
import { drawAttacks, LIST_WIDTH } from "./attacks.ts";
import { briefing, guide, summary } from "./pages.ts";
import { drawSidebar, SIDEBAR_WIDTH } from "./sidebar.ts";

const MESSAGE_ROWS = 2;

const dealSkin: Skin<DealState, null> = {
  smallest: { columns: LIST_WIDTH + SIDEBAR_WIDTH, rows: MOST_ATTACKS + MESSAGE_ROWS + 2 },
  open: (state) => ({ own: null, page: state.resolved === 0 ? briefing(state) : undefined }),
  press: ({ state }, key) => press(state, key),
  menu: (_, name) =>
    name === "advise"
      ? confirm("Advice forfeits the medal", "Yes, ask what Logic's rules would do", name)
      : confirm("A Teleport loses the deal", "Yes, Teleport away", name),
  answered: (_, { state, notice }) => ({ messages: notice === undefined ? told(state) : [] }),
  draw,
  keyBar: ({ state }) =>
    [...legal(state).map((move) => `${move[0]} ${move}`), "Tab advice", "? help", "q quit"]
      .join("  "),
  guide,
  summary: ({ state }) => summary(state),
};

/** The screen shows a skin only the states that it `suits`, so none of its games is classic. */
export const skin = { ...dealSkin, suits: isDeal } as Skin<State, null>;

function press(state: DealState, key: string): Reaction<null> | undefined {
  if (key === "s" || key === "a") return { line: key };
  // A slip of the finger must not cost a deal that can still be won, nor its medal.
  if (key === "t") return legal(state).length > 1 ? { menu: "teleport" } : { line: key };
  if (key !== "tab") return undefined;
  const isFree = state.deal.tookAdvice || status(state) !== "playing";
  return isFree ? { line: "advise" } : { menu: "advise" };
}

function draw(canvas: Canvas, { state, size, messages }: Scene<DealState, null>): void {
  canvas.bar(0, `The deal${state.deal.tookAdvice ? "   No medal: advised" : ""}`);
  drawAttacks(canvas, state);
  if (status(state) === "playing") drawSidebar(canvas, LIST_WIDTH, state);
  const y = size.rows - 1 - MESSAGE_ROWS;
  drawMessages(canvas, { x: 0, y, width: size.columns, height: MESSAGE_ROWS }, messages);
}

function told(state: State): readonly Message[] {
  const [event] = state.events;
  if (event.kind === "refused" || event.kind === "advice") {
    const colour = event.kind === "advice" ? "cyan" : "yellow";
    return [{ text: narrate(state, unpainted).split("\n")[0], style: { colour } }];
  }
  if (event.kind !== "resolved" || event.action === "teleport") return [];
  const { type, damage } = attackAt(state.round.a1, state.resolved - 1);
  const blow = `${type} of ${withCommas(damage)}`;
  return [{
    text: event.action === "shield"
      ? `The Shield blocks ${blow}.`
      : `Armor meets ${blow}, and lets ${withCommas(event.damage)} through.`,
  }];
}
