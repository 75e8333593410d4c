// What the battle offers on any screen, in a deal or a classic game.
import { unpainted } from "../engine/game.ts";
import { withCommas } from "../text/text.ts";
import {
  type Action,
  action,
  BRIEFING,
  COMMON_ACTIONS,
  confirmation,
  type GameUi,
  type Message,
  openMenu,
  UNDO,
} from "../ui/game_ui.ts";
import { attackAt } from "./attack.ts";
import type { BattleTypes } from "./game.ts";
import { legal } from "./reduce.ts";
import { isDeal, type State, status } from "./state.ts";
import { narrate } from "./views/text.ts";

export interface BattleUiTypes extends BattleTypes {
  readonly ui: null;
}

export const battleUi: GameUi<BattleUiTypes> = {
  open: (state) => ({ ui: null, dialog: state.resolved === 0 ? BRIEFING : undefined }),
  actions,
  menu: (_state, _ui, name) =>
    name === "advise"
      ? confirmation("Advice forfeits the medal", "Yes, ask what Logic's rules would do", name)
      : confirmation("A Teleport loses the deal", "Yes, Teleport away", name),
  feedback: ({ state, notice }) => ({ messages: notice === undefined ? messagesFor(state) : [] }),
};

function actions(state: State): readonly Action<null>[] {
  const moves = legal(state);
  const isOn = status(state) === "playing";
  // One wrong key must not lose a deal that can still be won, or its medal.
  const teleport = isDeal(state) && moves.length > 1 ? openMenu("teleport") : { line: "t" };
  const costsMedal = isDeal(state) && !state.deal.tookAdvice && isOn;
  return [
    action("shield", "s", "Shield", { line: "s" }, moves.includes("shield")),
    action("armor", "a", "Armor", { line: "a" }, moves.includes("armor")),
    action("teleport", "t", "Teleport", teleport, isOn),
    action("advise", "tab", "Advice", costsMedal ? openMenu("advise") : { line: "advise" }, isOn),
    { ...UNDO, enabled: !isDeal(state) },
    ...COMMON_ACTIONS,
  ];
}

function messagesFor(state: State): readonly Message[] {
  const [event] = state.events;
  if (event.kind === "refused" || event.kind === "advice") {
    const [text] = narrate(state, unpainted).split("\n");
    return [{ text, tone: event.kind === "advice" ? "hint" : "refusal" }];
  }
  if (event.kind !== "resolved" || event.action === "teleport") return [];
  const { type, damage } = attackAt(state.round.a1, state.resolved - 1);
  const attack = `${type} of ${withCommas(damage)}`;
  const text = event.action === "shield"
    ? `The Shield blocks ${attack}.`
    : `Armor meets ${attack}, and lets ${withCommas(event.damage)} through.`;
  return [{ text, tone: "plain" }];
}
