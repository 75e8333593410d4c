import { type Attack, attackAt } from "../attack.ts";
import { reduce } from "../reduce.ts";
import { actionFor, ruleFor } from "../rules/rules.ts";
import { type Action, type Command, type Rule, type State, status } from "../state.ts";

/** How a Round ended, with the Damage taken until then. */
export type RoundResult = Readonly<{ outcome: "survived" | "teleported"; damage: number }>;

/** One attack, what the rules did about it, and how things stood afterwards. */
export interface Decision {
  readonly attack: Attack;
  readonly action: Action;
  readonly rule: Rule;
  readonly shields: number;
  readonly damage: number;
}

/** Folds the rules' own choices through the reducer until the Round ends. */
export function fight(start: State): RoundResult {
  let state = start;
  while (status(state) === "playing") state = reduce(state, { kind: actionFor(state) });
  return resultOf(state);
}

/** The result of a Round that has ended. */
export function resultOf(state: State): RoundResult {
  return { outcome: state.teleported ? "teleported" : "survived", damage: state.tenths / 10 };
}

/** The same fight, a step at a time. */
export function* explain(start: State): Generator<Decision, void, void> {
  let state = start;
  while (status(state) === "playing") {
    const attack = attackAt(state.round.a1, state.resolved);
    const action = actionFor(state);
    const rule = ruleFor(state);
    state = reduce(state, { kind: action });
    yield { attack, action, rule, shields: state.shields, damage: state.tenths / 10 };
  }
}

/**
 * The commands that the rules choose, from here to the end of the Round.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { battle } from "@threefold/threefold";
 *
 * const start = battle.start();
 * const end = battle.solve(start).reduce(battle.reduce, start);
 * assertEquals(battle.status(end), "won");
 * ```
 */
export function solve(state: State): readonly Command[] {
  return Array.from(explain(state), ({ action }) => ({ kind: action }));
}
