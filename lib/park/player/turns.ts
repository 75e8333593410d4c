import { wasRefused } from "../../engine/game.ts";
import { areaOf, type Deed, done, refuse, type State, status } from "../state.ts";
import { type Direction, isOnMap, squareAt } from "../world/grid.ts";
import type { News } from "../world/news.ts";
import { isOpenToPlayer } from "../world/terrain.ts";
import { tick } from "../world/tick.ts";
import type { Place } from "../world/world.ts";
import { hasBoat, isAtShop, refuseTerrain, routeTo, step } from "./walking.ts";

/** How many turns of a journey may go to waiting or detours before it is given up. */
const PATIENCE = 20;

/** The park's half of a turn, and what it does to the player. */
export function passTurn(state: State, news: News): State {
  const attacksBefore = news.attacks.length;
  const world = tick(state, news, state.player);
  const { health: full, healsEvery } = state.rules.player;
  const wounds = news.attacks.slice(attacksBefore).reduce((sum, { damage }) => sum + damage, 0);
  const left = Math.max(0, state.player.health - wounds);
  const heals = left > 0 && left < full && wounds === 0 && world.turn % healsEvery === 0;
  const player = { ...state.player, health: heals ? left + 1 : left };
  return { ...world, player, winner: news.winner ?? null, events: state.events };
}

/** Whether a move of many turns must end early. */
export function mustStop(state: State, news: News): boolean {
  return news.attacks.length > 0 || status(state) !== "playing";
}

export function wait(start: State, turns: number, news: News): State {
  let state = start;
  do state = passTurn(state, news); while (
    state.turn - start.turn < turns && !mustStop(state, news)
  );
  return done(state, { kind: "waited", turns: state.turn - start.turn });
}

export function go(start: State, to: "shop" | readonly [number, number], news: News): State {
  if (to === "shop") return travel(start, (place) => isAtShop(start, place), news);
  if (!isOnMap(start.grid, ...to)) return refuse(start, "no-way", "a square off the map");
  const goal = squareAt(start.grid, ...to);
  const terrain = areaOf(start).terrain[goal];
  if (!isOpenToPlayer(terrain, hasBoat(start))) return refuseTerrain(start, terrain);
  return travel(start, ({ map, square }) => map === start.player.map && square === goal, news);
}

function travel(start: State, isGoal: (place: Place) => boolean, news: News): State {
  const direct = routeTo(start, isGoal, "through");
  if (direct === undefined) return refuse(start, "no-way", "that place");
  if (direct.length === 0) return refuse(start, "already-there");
  const deadline = start.turn + direct.length + PATIENCE;
  let [state, route] = [start, direct];
  do {
    let stepped = step(state, route[0]);
    if (wasRefused(stepped)) {
      const detour: readonly Direction[] | undefined = routeTo(state, isGoal, "around");
      // A dinosaur on the goal itself, or in the only doorway, can only be waited for.
      if (detour !== undefined) [stepped, route] = [step(state, detour[0]), detour];
    }
    if (!wasRefused(stepped)) route = route.slice(1);
    state = passTurn(stepped, news);
  } while (route.length > 0 && state.turn < deadline && !mustStop(state, news));
  const deed: Deed = {
    kind: "travelled",
    turns: state.turn - start.turn,
    arrived: route.length === 0,
  };
  return done(state, deed);
}
