import { wasRefused } from "../engine/game.ts";
import { formatCommand } from "./command.ts";
import { advise } from "./planner/advise.ts";
import { act } from "./player/act.ts";
import { chase } from "./player/chase.ts";
import { isStuck } from "./player/prospects.ts";
import { go, passTurn, wait } from "./player/turns.ts";
import {
  type Action,
  type Command,
  type Event,
  type Journey,
  LONGEST_WAIT,
  refuse,
  type State,
  status,
} from "./state.ts";
import { News } from "./world/news.ts";

/**
 * Carries out one command, with all the turns that it takes. A question or a refusal changes only
 * the events.
 *
 * ```ts
 * import { assert } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const atShop = park.reduce(park.start(1), { kind: "go", to: "shop" });
 * assert(park.legal(atShop).includes("buy tag"));
 * ```
 */
export function reduce(state: State, command: Command): State {
  switch (command.kind) {
    case "look":
    case "map":
    case "inventory":
    case "shop":
    case "census":
      return { ...state, events: [{ kind: "shown", page: command.kind }] };
    case "hint":
      return status(state) === "playing" ? hint(state) : refuse(state, "over");
    default:
      return status(state) === "playing" ? move(state, command) : refuse(state, "over");
  }
}

function hint(state: State): State {
  const { command, reason } = advise(state);
  const typed = command === undefined ? null : formatCommand(command);
  return { ...state, events: [{ kind: "hint", command: typed, reason }] };
}

function move(before: State, command: Action | Journey): State {
  const news = new News();
  const after = play(before, command, news);
  if (wasRefused(after)) return after;
  const outcome = status(after);
  const events: Event[] = [...after.events, ...news.tallies, ...news.attacks];
  if (outcome !== "playing") events.push({ kind: outcome });
  else if (isStuck(after) && !isStuck(before)) events.push({ kind: "stuck" });
  return { ...after, events };
}

function play(state: State, command: Action | Journey, news: News): State {
  if (command.kind === "go") return go(state, command.to, news);
  if (command.kind === "chase") return chase(state, command.species, news);
  if (command.kind === "wait") {
    const { turns } = command;
    const isSound = Number.isInteger(turns) && turns >= 1 && turns <= LONGEST_WAIT;
    return isSound ? wait(state, turns, news) : refuse(state, "bad-count");
  }
  const acted = act(state, command);
  return wasRefused(acted) ? acted : passTurn(acted, news);
}
