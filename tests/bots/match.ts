// The arena's runner, for bots and starts that have no name on the command line.
import { playMatch } from "../../lib/arena/bots.ts";
import { movesOf, rowOf } from "../../lib/arena/match.ts";
import type { Game, GameTypes } from "../../lib/engine/game.ts";

/** Plays from `start` to the end. A game that the arena has to stop is an error. */
export function play<G extends GameTypes>(
  game: Game<G>,
  start: G["state"],
  choose: (state: G["state"]) => G["command"],
) {
  const contest = { game: game as never, bots: {}, start: () => start, maxMoves: 100_000 };
  const match = playMatch(contest, () => choose, 0);
  const { seed: _, note, ...row } = rowOf(contest, match);
  if (note !== undefined) throw new Error(`The bot ${note}`);
  const commands = movesOf(match) as readonly G["command"][];
  return { ...row, state: match.session.state as G["state"], commands };
}
