// The planner's next command, for a player who asks.
import type { Errand } from "../errands/errand.ts";
import { bitersOn } from "../errands/range.ts";
import { nearestPlace } from "../errands/walking.ts";
import { positionOf } from "../rules/grid.ts";
import { isStuck } from "../rules/player/trade.ts";
import { isAtShop } from "../rules/player/walking.ts";
import { isOpenToPlayer } from "../rules/terrain.ts";
import type { Move, State } from "../state.ts";
import { effortFor, lastTurnOf } from "./planner.ts";
import { firstPlan, improve } from "./search.ts";
import { survey } from "./survey.ts";
import { decide } from "./tactics.ts";

/** A scenario's hint may take this share of a whole game's effort. */
const HINT_SHARE = 0.1;

/** A good next command, and why. It has no command if the player is stuck. */
export type Hint = Readonly<{ command?: Move; reason: string }>;

/** A classic game's hint follows the usual plan, and is instant. A scenario's tries a few plans. */
export function hintFor(state: State): Hint {
  if (isStuck(state)) return { reason: "No way to earn is left: undo, load a save or start again" };
  const land = survey(state);
  let plan = firstPlan(state, land);
  if (state.scenario?.goals.length) {
    const turns = HINT_SHARE * effortFor(state);
    const budget = { winning: 0, losing: turns, lastTurn: lastTurnOf(state, turns) };
    for (const found of improve(state, plan, land, budget, true)) plan = found.plan;
  } else if (!state.player.bag.tag && !nearestPlace(state, (place) => isAtShop(state, place))) {
    return { reason: "No way to earn is left: the shop cannot be reached" };
  }
  const { errand, reason, first } = decide(state, plan, land);
  const move = first.kind === "move" ? first.move : undefined;
  const isWalk = move?.kind === "step" && bitersOn(state, state.player.map).length === 0;
  const turns = errand.kind === "wait" ? errand.until - state.turn : undefined;
  const command = isWalk && journeyOf(state, errand) || move;
  return { command: turns ? { kind: "wait", turns } : command, reason };
}

/** One command for the whole of an errand's walk, where there is one. */
function journeyOf({ grid, player, areas }: State, errand: Errand): Move | undefined {
  if (errand.kind === "buy" || errand.kind === "sell") return { kind: "go", to: "shop" };
  if ("animal" in errand && errand.animal.map === player.map) {
    return { kind: "chase", at: positionOf(grid, errand.animal.square) };
  }
  const to = "item" in errand ? errand.item : "at" in errand ? errand.at : undefined;
  return to?.map === player.map && isOpenToPlayer(areas[to.map].terrain[to.square], false)
    ? { kind: "go", to: positionOf(grid, to.square) }
    : undefined;
}
