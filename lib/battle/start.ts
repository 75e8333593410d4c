import example from "../../data/battle.txt" with { type: "text" };
import { bundled } from "../text/problem.ts";
import { parseRounds } from "./formats/reader.ts";
import type { Round } from "./rules/round.ts";
import { startRound, type State } from "./state.ts";

/**
 * A Round before its first attack: the given one, or the example. A battle needs no seed.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { battle } from "@threefold/threefold";
 *
 * assertEquals(battle.view(battle.start()).shields, 5);
 * ```
 */
export function start(round: Round = bundled(parseRounds(example))[0]): State {
  return startRound(round);
}
