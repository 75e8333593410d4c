// What an errand will cost, found by playing it in a park that stands still.
import { wasRefused } from "../../../engine/game.ts";
import { act } from "../rules/player/act.ts";
import { step } from "../rules/player/walking.ts";
import { withArea } from "../rules/world/world.ts";
import type { State } from "../state.ts";
import type { Errand, Setback } from "./errand.ts";
import { USUAL_TURNS } from "./feeding.ts";
import { nextIntent } from "./jobs.ts";

/** For animals that wander off, or stand in the way. */
const SPARE_TURNS = 30;
const MAX_STEPS = 5000;

export interface Estimate {
  /** If no animal moved. */
  readonly turns: number;
  /** The errand stops after this many, done or not. */
  readonly limit: number;
  /** The change in the player's money. */
  readonly money: number;
  /** Why none of it can be done. Such an errand stops at once, and takes no turn. */
  readonly stop?: Setback;
  /** Why only a part of it can be done. */
  readonly shortfall?: Setback;
}

export function estimate(start: State, errand: Errand): Estimate {
  if (errand.kind === "wait" || errand.kind === "tend") {
    const intent = nextIntent(start, errand, 0);
    const turns = errand.kind === "wait"
      ? Math.max(0, errand.until - start.turn)
      : errand.turns ?? USUAL_TURNS;
    return intent.kind === "stop" ? impossible(intent.stop) : { turns, limit: turns, money: 0 };
  }
  let [state, turns, count] = [start, 0, 0];
  let shortfall: Setback | undefined;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const intent = nextIntent(state, errand, count);
    if (intent.kind === "stop" && count === 0) return impossible(intent.stop);
    if (intent.kind === "walk") {
      state = { ...state, player: intent.route.reduce(step, withoutAnimals(state)).player };
      turns += intent.route.length;
    } else if (intent.kind === "act") {
      state = act(state, intent.action);
      turns++;
      count += Number(intent.counts);
      if (wasRefused(state)) break;
    } else {
      if (intent.kind === "stop") shortfall = intent.stop;
      break;
    }
  }
  const money = state.player.money - start.player.money;
  return { turns, limit: 2 * turns + SPARE_TURNS, money, ...shortfall && { shortfall } };
}

function impossible(stop: Setback): Estimate {
  return { turns: 0, limit: 0, money: 0, stop };
}

function withoutAnimals(state: State): State {
  return withArea(withArea(state, "north", { dinosaurs: [] }), "south", { dinosaurs: [] });
}
