import { isMove, letterOf } from "./command.ts";
import { makeMove, refuse, tell } from "./rules/moves.ts";
import { examine, refuseWrongNoun } from "./rules/nouns.ts";
import { DIRECTIONS, hasDoor } from "./rules/plan.ts";
import { nextMove } from "./solver/route.ts";
import { type Command, here, type Move, type State, status } from "./state.ts";

/**
 * Carries out one command. A question or a refusal changes only the events.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const rested = temple.reduce(temple.start(7), { kind: "rest" });
 * assertEquals(temple.view(rested).turns, 1);
 * ```
 */
export function reduce(state: State, command: Command): State {
  if (command.kind === "look") return tell(state, { kind: "looked" });
  if (command.kind === "inventory" || command.kind === "map") {
    return tell(state, { kind: command.kind });
  }
  if (command.kind === "examine") return examine(state, command.noun);
  if (command.kind === "leave" || command.kind === "wish") {
    const typed = command.kind === "wish" ? `wish ${command.wish}` : command.kind;
    const message = `I don't know "${typed}". Type help for the commands.`;
    return tell(state, { kind: "refused", code: "unknown-command", message });
  }
  if (status(state) !== "playing") return refuse(state, "over");
  if (isMove(command)) return refuseWrongNoun(state, command) ?? makeMove(state, command);
  return tell(state, { kind: "hint", command: letterOf(nextMove(state)) });
}

/**
 * The moves that would be accepted now, as single letters.
 *
 * ```ts
 * import { assert } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * assert(temple.legal(temple.start(7)).includes("r"));
 * ```
 */
export function legal(state: State): readonly string[] {
  if (status(state) !== "playing") return [];
  const { dragon, item } = here(state);
  const moves = DIRECTIONS.filter((direction) => hasDoor(state.plan, state.at, direction))
    .map((direction): Move => ({ kind: "go", direction }));
  if (item !== null) moves.push({ kind: dragon === null ? "take" : "fight" });
  return [...moves, { kind: "rest" } as const].map(letterOf);
}
