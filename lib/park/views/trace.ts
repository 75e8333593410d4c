// What a move looks like turn by turn, for a screen that animates it. No state or save holds this.
import { isMove } from "../command.ts";
import { turnsOf } from "../rules/player/move.ts";
import { type AreaTrace, traceTick } from "../rules/tick/tick.ts";
import type { MapName } from "../rules/world/world.ts";
import type { Command, State } from "../state.ts";

export interface TurnTrace extends Readonly<Record<MapName, AreaTrace>> {
  /** The park at the end of the turn. An animal that is not in `cameFrom` has just appeared. */
  readonly state: State;
}

/** Each turn that a command takes, played again on demand. A question or a refusal takes none. */
export function* traceTurns(before: State, command: Command): Generator<TurnTrace, void, void> {
  if (!isMove(command) || command.kind === "tend") return;
  for (const { acted, after } of turnsOf(before, command)) {
    yield { state: after, ...traceTick(acted, acted.player) };
  }
}
