import { wasRefused } from "../../../engine/game.ts";
import { areaOf, refuse, type State } from "../../state.ts";
import { type Direction, isOnMap, squareAt } from "../grid.ts";
import { isOpenToPlayer } from "../terrain.ts";
import type { Place } from "../world/world.ts";
import { hasBoat, isAtShop, refuseTerrain, routeTo, step } from "./walking.ts";

/** How many turns of a journey may go to waiting or detours before it is given up. */
const PATIENCE = 20;

/** A move's next turn: the player's half, and how to go on once the park has had its own. */
export interface Leg {
  readonly acted: State;
  readonly onward: (after: State) => Leg | "arrived" | "stopped";
}

export function waiting(state: State): Leg {
  return { acted: state, onward: waiting };
}

/** The first leg of the way to a place, or a refusal. */
export function go(start: State, to: "shop" | readonly [number, number]): Leg | State {
  if (to === "shop") return travel(start, (place) => isAtShop(start, place));
  if (!isOnMap(start.grid, ...to)) return refuse(start, "no-way", "a square off the map");
  const goal = squareAt(start.grid, ...to);
  const terrain = areaOf(start).terrain[goal];
  if (!isOpenToPlayer(terrain, hasBoat(start))) return refuseTerrain(start, terrain);
  return travel(start, ({ map, square }) => map === start.player.map && square === goal);
}

function travel(start: State, isGoal: (place: Place) => boolean): Leg | State {
  const direct = routeTo(start, isGoal, "through");
  if (direct === undefined) return refuse(start, "no-way", "that place");
  if (direct.length === 0) return refuse(start, "already-there");
  const deadline = start.turn + direct.length + PATIENCE;

  function along(state: State, planned: readonly Direction[]): Leg {
    const isBlocked = wasRefused(step(state, planned[0]));
    // A dinosaur on the goal itself, or in the only doorway, can only be waited for.
    const route = isBlocked ? routeTo(state, isGoal, "around") ?? planned : planned;
    const acted = step(state, route[0]);
    const rest = wasRefused(acted) ? route : route.slice(1);
    const onward: Leg["onward"] = (after) =>
      rest.length === 0 ? "arrived" : after.turn < deadline ? along(after, rest) : "stopped";
    return { acted, onward };
  }
  return along(start, direct);
}
