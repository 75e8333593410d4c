import { letterOf } from "../command.ts";
import { makeMove } from "../rules/moves.ts";
import { isExact, moveInChamber, wayOnward } from "./route.ts";
import { type Move, type State, status } from "../state.ts";

/**
 * Commands that win the game from here. With up to 18 items left, no winning walk is shorter.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const start = temple.start(7);
 * assertEquals(temple.status(temple.solve(start).reduce(temple.reduce, start)), "won");
 * ```
 */
export function solve(start: State): readonly Move[] {
  const moves: Move[] = [];
  let state = start;
  const play = (first: Move | undefined): void => {
    for (let move = first; move !== undefined; move = moveInChamber(state)) {
      moves.push(move);
      state = makeMove(state, move);
    }
  };
  play(moveInChamber(state));
  while (status(state) === "playing") {
    for (const direction of wayOnward(state)) play({ kind: "go", direction });
  }
  return moves;
}

/** A winning script, under a comment that says how good its walk is. */
export function winningScript(start: State, seed: number): string {
  const moves = solve(start);
  const doors = moves.filter(({ kind }) => kind === "go").length;
  const claim = isExact(start) ? "the shortest possible" : "a good route, not proven the shortest";
  return `# Wins seed ${seed} in ${moves.length} turns. Its walk of ${doors} steps is ${claim}.\n` +
    moves.map((move) => `${letterOf(move)}\n`).join("");
}
