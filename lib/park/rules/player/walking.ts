import { done, refuse, type State } from "../../state.ts";
import { type Direction, DIRECTIONS, neighbours, STEP_Y } from "../grid.ts";
import { isOpenToPlayer, isWater, SHOP, terrainName } from "../terrain.ts";
import { dinosaurOn, MAP_NAMES, type MapName, type Place } from "../world/world.ts";
import { countOf } from "./bag.ts";

/** Where a step leads, open or not. Off the edge that the maps share, it keeps its column. */
function destination({ grid }: State, { map, square }: Place, way: number): Place {
  const acrossMap = (grid.height - 1) * grid.stride;
  if (map === "south" && STEP_Y[way] < 0 && square < 2 * grid.stride) {
    return { map: "north", square: square + acrossMap };
  }
  if (map === "north" && STEP_Y[way] > 0 && square >= grid.height * grid.stride) {
    return { map: "south", square: square - acrossMap };
  }
  return { map, square: square + grid.steps[way] };
}

export function hasBoat(state: State): boolean {
  return countOf(state.player, "boat") > 0;
}

export function step(state: State, direction: Direction): State {
  const to = destination(state, state.player, DIRECTIONS.indexOf(direction));
  const terrain = state.areas[to.map].terrain[to.square];
  if (!isOpenToPlayer(terrain, hasBoat(state))) return refuseTerrain(state, terrain);
  const dinosaur = dinosaurOn(state.areas[to.map], to.square);
  if (dinosaur !== undefined) return refuse(state, "blocked", `a ${dinosaur.species.name}`);
  return to.map === state.player.map
    ? done(state, { kind: "moved", direction }, to)
    : done(state, { kind: "crossed", map: to.map }, to);
}

export function refuseTerrain(state: State, terrain: number): State {
  return isWater(terrain)
    ? refuse(state, "needs-boat")
    : refuse(state, "blocked", terrainName(terrain));
}

/** The shop serves whoever is on its square or next to it. */
export function isAtShop(state: State, { map, square }: Place = state.player): boolean {
  const { terrain } = state.areas[map];
  return terrain[square] === SHOP ||
    neighbours(state.grid, square).some((other) => terrain[other] === SHOP);
}

/** A test for being on or next to one of some places. */
export function nextTo({ grid }: State, places: readonly Place[]): (place: Place) => boolean {
  const keyOf = (map: MapName, square: number): number => map === "north" ? -square : square;
  const keys = new Set(
    places.flatMap(({ map, square }) =>
      [square, ...neighbours(grid, square)].map((at) => keyOf(map, at))
    ),
  );
  return ({ map, square }) => keys.has(keyOf(map, square));
}

/** Straight ways first, so that a route does not zigzag for nothing. */
const WAYS = [0, 2, 4, 6, 1, 3, 5, 7];

/** The player's shortest way to the nearest place that passes `isGoal`, over both maps. */
export function routeTo(
  state: State,
  isGoal: (place: Place) => boolean,
  dinosaurs: "around" | "through",
): readonly Direction[] | undefined {
  const { length } = state.grid;
  const node = ({ map, square }: Place): number => (map === "north" ? 0 : length) + square;
  const isClosed = new Uint8Array(2 * length);
  for (const map of dinosaurs === "around" ? MAP_NAMES : [] as readonly MapName[]) {
    for (const { square } of state.areas[map].dinosaurs) isClosed[node({ map, square })] = 1;
  }
  isClosed[node(state.player)] = 1;
  const boat = hasBoat(state);
  const queue: Visit[] = [{ place: state.player }];
  for (const visit of queue) {
    if (isGoal(visit.place)) return wayTo(visit);
    for (const way of WAYS) {
      const place = destination(state, visit.place, way);
      if (isClosed[node(place)]) continue;
      isClosed[node(place)] = 1;
      if (isOpenToPlayer(state.areas[place.map].terrain[place.square], boat)) {
        queue.push({ place, came: { from: visit, way } });
      }
    }
  }
  return undefined;
}

interface Visit {
  readonly place: Place;
  readonly came?: { readonly from: Visit; readonly way: number };
}

function wayTo(visit: Visit): readonly Direction[] {
  const way: Direction[] = [];
  for (let { came } = visit; came !== undefined; came = came.from.came) {
    way.push(DIRECTIONS[came.way]);
  }
  return way.reverse();
}
