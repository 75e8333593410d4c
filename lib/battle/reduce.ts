import { actionFor, armorObstacle, ruleFor } from "./rules/rules.ts";
import {
  type Action,
  ARMOR_TENTHS,
  type Command,
  type Refusal,
  type State,
  status,
} from "./state.ts";

/**
 * Meets the arriving attack, or answers a question. A refusal changes only the events.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { battle } from "@threefold/threefold";
 *
 * const state = battle.reduce(battle.start(), { kind: "shield" });
 * assertEquals(battle.view(state).shields, 4);
 * ```
 */
export function reduce(state: State, { kind }: Command): State {
  if (kind === "look") return { ...state, events: [{ kind: "looked" }] };
  const code = refusalOf(state, kind);
  if (code !== undefined) return { ...state, events: [{ kind: "refused", code }] };
  if (kind !== "advise") return resolve(state, kind);
  return { ...state, events: [{ kind: "advice", action: actionFor(state), rule: ruleFor(state) }] };
}

/**
 * The actions that would be accepted now, as they are typed.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { battle } from "@threefold/threefold";
 *
 * assertEquals(battle.legal(battle.start()), ["shield", "armor", "teleport"]);
 * ```
 */
export function legal(state: State): readonly string[] {
  const actions: readonly Action[] = ["shield", "armor", "teleport"];
  return actions.filter((action) => refusalOf(state, action) === undefined);
}

function refusalOf(state: State, kind: Action | "advise"): Refusal | undefined {
  if (status(state) !== "playing") return "over";
  if (kind === "armor") return armorObstacle(state);
  return kind === "shield" && state.shields === 0 ? "no-shields" : undefined;
}

function resolve(state: State, action: Action): State {
  const tenths = action === "armor" ? ARMOR_TENTHS * state.round.a1.damages[state.resolved] : 0;
  return {
    round: state.round,
    resolved: state.resolved + 1,
    shields: action === "shield" ? state.shields - 1 : state.shields,
    tenths: state.tenths + tenths,
    teleported: action === "teleport",
    events: [{ kind: "resolved", action, damage: tenths / 10 }],
  };
}
