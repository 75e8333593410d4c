// Walks that keep out of the reach of whatever bites.
import { lowestBy } from "../../../engine/collections.ts";
import { type Direction, DIRECTIONS, distance, neighbour } from "../rules/grid.ts";
import { bagWith } from "../rules/player/bag.ts";
import { hasBoat, routeTo } from "../rules/player/walking.ts";
import { EDGE } from "../rules/terrain.ts";
import { type Place, withArea } from "../rules/world/world.ts";
import { areaOf, type State } from "../state.ts";
import type { Setback } from "./errand.ts";
import { isShutIn } from "./pens.ts";
import { bitersOn, dangerAfter, landAround, rangeFrom } from "./range.ts";
import { DONE, type Intent, isProgress, stopped } from "./intent.ts";

const SAFE_DISTANCE = 8;

type PlaceTest = (place: Place) => boolean;

/** The way from a square to a neighbour. */
export function wayTo({ grid }: State, from: Place, to: Place): Direction | undefined {
  if (from.map !== to.map || distance(grid, from.square, to.square) !== 1) return undefined;
  return DIRECTIONS.find((way) => neighbour(grid, from.square, way) === to.square);
}

/** Returns a test of whether a place is on or next to `target`. */
export function near({ grid }: State, target: Place): PlaceTest {
  return ({ map, square }) => map === target.map && distance(grid, square, target.square) <= 1;
}

/** Walks to the nearest goal. If only an animal bars the way, it waits for that to move. */
export function walkTo(state: State, isGoal: PlaceTest): Intent {
  if (isGoal(state.player)) return DONE;
  const safe = routeOnThisMap(state, isGoal) ?? safeRoute(state, isGoal);
  if (safe !== undefined) return { kind: "walk", route: safe };
  const route = routeTo(state, isGoal, "through");
  if (route === undefined) return stopped(whyNoWay(state, isGoal));
  const { grid, player: { map, square } } = state;
  const biters = bitersOn(state, map);
  if (biters.length === 0 || routeTo(state, isGoal, "around") === undefined) {
    const isClear = !dangerAfter(state, 1).includes(neighbour(grid, square, route[0]));
    if (isClear) return { kind: "walk", route };
  }
  const { species } = lowestBy(biters, (one) => distance(grid, one.square, square));
  return { kind: "walk", route, heldBy: { reason: "unsafe", species: species.name } };
}

/** No short cut leads over the other map while a hunter is there. */
function routeOnThisMap(state: State, isGoal: PlaceTest): readonly Direction[] | undefined {
  const other = state.player.map === "north" ? "south" : "north";
  if (bitersOn(state, other).every(({ species }) => species.habitat === "water")) return undefined;
  const terrain = new Uint8Array(state.grid.length).fill(EDGE);
  return safeRoute(withArea(state, other, { terrain }), isGoal);
}

/**
 * A route that stays far from biters, or failing that just out of their reach. With no other way it
 * enters a swimmer's reach, as the player must go there to feed it or take its eggs.
 */
function safeRoute(state: State, isGoal: PlaceTest): readonly Direction[] | undefined {
  const { map, square } = state.player;
  const biters = bitersOn(state, map);
  const avoiding = (squares: readonly number[]): readonly Direction[] | undefined =>
    routeTo(state, isGoal, "around", squares);
  if (biters.length === 0) return avoiding([]);
  const close = dangerAfter(state, 1);
  const wide = dangerAfter(state, SAFE_DISTANCE).filter((square) => !isGoal({ map, square }));
  // A search that fails covers the whole map, so see first whether any goal is out of reach.
  const goal = nearestPlace(state, isGoal);
  if (goal === undefined) return undefined;
  const isOutOfReach = goal.map !== map ||
    rangeFrom(state.grid, [goal.square], (at) => areaOf(state).terrain[at] !== EDGE, 3).squares
      .some((square) => isGoal({ map, square }) && !close.includes(square));
  const careful = isOutOfReach ? avoiding(wide.concat(close)) ?? avoiding(close) : undefined;
  if (biters.every(({ species }) => species.habitat === "water")) {
    return careful ?? avoiding(wide) ?? avoiding([]);
  }
  // A bite takes a turn of its own, so one who is chased is safe while just out of reach.
  return careful ??
    (isOutOfReach && close.includes(square) ? avoiding(dangerAfter(state, 0)) : undefined);
}

/** The nearest place that passes a test, of those that the player can walk to. */
export function nearestPlace(state: State, isGoal: PlaceTest): Place | undefined {
  let last: Place = state.player;
  const route = routeTo(state, (place) => isGoal(last = place), "around");
  return route && { map: last.map, square: last.square };
}

function whyNoWay(state: State, isGoal: PlaceTest): Setback {
  const afloat = { ...state, player: { ...state.player, bag: bagWith(state.player, "boat", 1) } };
  if (hasBoat(state) || !routeTo(afloat, isGoal, "through")) return { reason: "no-way" };
  return { reason: "needs-boat", price: state.rules.shop.boat };
}

/** A walk out of reach, if something could bite the player next turn, or in or beside its pen. */
export function retreat(state: State): Intent | undefined {
  const { map, square } = state.player;
  const eggs = areaOf(state).items.filter(({ ware }) =>
    ware.kind === "egg" && ware.species.attacksPlayer && ware.species.habitat === "land"
  );
  const pens = [...bitersOn(state, map), ...eggs].flatMap((one) => {
    const place = { map, square: one.square };
    const ground = landAround(state, place);
    return !ground.has(square) || isShutIn(state, place) ? [ground] : [];
  });
  const danger = new Set(dangerAfter(state, 1));
  const isExposed = (at: number): boolean => danger.has(at) || pens.some((pen) => pen.touches(at));
  if (!isExposed(square)) return undefined;
  const intent = walkTo(state, (place) => place.map === map && !isExposed(place.square));
  return isProgress(intent) ? intent : undefined;
}
