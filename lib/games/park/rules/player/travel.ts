import * as E from "fp-ts/lib/Either.js";
import { wasRefused } from "../../../../engine/game.ts";
import { areaOf, type Journey, LONGEST_WAIT, refuse, type State } from "../../state.ts";
import { type Direction, distance, isOnMap, squareAt } from "../grid.ts";
import { isOpenToPlayer } from "../terrain.ts";
import { type Dinosaur, dinosaurOn, type Place } from "../world/world.ts";
import { hasBoat, isAtShop, nextTo, refuseTerrain, routeTo, step } from "./walking.ts";
import { highestBy, lowestBy } from "../../../../engine/collections.ts";
import { isTaggable, speciesNamed } from "./animals.ts";
import { flow } from "fp-ts/lib/function.js";

/** How many turns of a journey may go to waiting or detours before it is given up. */
const SPARE_TURNS = 20;
const LONGEST_CHASE = 100;

/** One turn of a journey: the state after the player acts, and what to do after the park's half. */
export type Leg = Readonly<{ acted: State; onward: (after: State) => Onward }>;

export type Onward = Leg | "arrived" | "stopped";

/** A journey's first leg, or the state that refuses it. */
type FirstLeg = E.Either<State, Leg>;

const refused = flow(refuse, E.left);

export function startJourney(state: State, journey: Journey): FirstLeg {
  const { turns = LONGEST_WAIT } = journey;
  const isCount = Number.isInteger(turns) && turns >= 1 && turns <= LONGEST_WAIT;
  if (!isCount) return refused(state, "bad-count");
  switch (journey.kind) {
    case "wait":
      return E.right(waiting(state));
    case "go":
      return go(state, journey.to);
    case "chase":
      return journey.at === undefined ? chase(state, journey.species) : chaseAt(state, journey.at);
  }
}

function waiting(state: State): Leg {
  return { acted: state, onward: waiting };
}

function go(start: State, to: "shop" | readonly [number, number]): FirstLeg {
  if (to === "shop") return travel(start, (place) => isAtShop(start, place));
  if (!isOnMap(start.grid, ...to)) return refused(start, "no-way", "a square off the map");
  const goal = squareAt(start.grid, ...to);
  const terrain = areaOf(start).terrain[goal];
  if (!isOpenToPlayer(terrain, hasBoat(start))) return E.left(refuseTerrain(start, terrain));
  return travel(start, ({ map, square }) => map === start.player.map && square === goal);
}

function travel(start: State, isGoal: (place: Place) => boolean): FirstLeg {
  const direct = routeTo(start, isGoal, "through");
  if (direct === undefined) return refused(start, "no-way", "that place");
  if (direct.length === 0) return refused(start, "already-there");
  const deadline = start.turn + direct.length + SPARE_TURNS;

  function along(state: State, route: readonly Direction[], taken: number): Leg {
    const acted = step(state, route[taken]);
    // A dinosaur on the goal itself, or in the only doorway, can only be waited for.
    const detour = wasRefused(acted) ? routeTo(state, isGoal, "around") : undefined;
    if (detour !== undefined) return along(state, detour, 0);
    const next = wasRefused(acted) ? taken : taken + 1;
    const onward: Leg["onward"] = (after) => {
      if (next === route.length) return "arrived";
      return after.turn < deadline ? along(after, route, next) : "stopped";
    };
    return { acted, onward };
  }
  return E.right(along(start, direct, 0));
}

/** The animals being chased now, given those of the turn before. */
type FindChased = (state: State, earlier: readonly Dinosaur[]) => readonly Dinosaur[];

/** Follows the nearest of a species, preferring one that can be tagged, until it is alongside. */
function chase(start: State, typed: string | undefined): FirstLeg {
  const name = typed === undefined ? defaultChaseSpecies(start) : speciesNamed(start, typed);
  const findChased = (state: State): readonly Dinosaur[] => {
    const all = areaOf(state).dinosaurs.filter(({ species }) => species.name === name);
    const adults = all.filter((dinosaur) => isTaggable(state, dinosaur));
    return adults.length > 0 ? adults : all;
  };
  if (name === undefined && typed !== undefined) return refused(start, "no-species", typed);
  const first = findChased(start);
  if (first.length === 0) return refused(start, "none-to-chase", name ?? "harmless adult");
  return pursue(start, first, findChased);
}

/** Follows the one animal that now stands on a square. */
function chaseAt(start: State, [x, y]: readonly [number, number]): FirstLeg {
  const { grid } = start;
  const one = isOnMap(grid, x, y) ? dinosaurOn(areaOf(start), squareAt(grid, x, y)) : undefined;
  if (one === undefined) return refused(start, "none-to-chase", `dinosaur at (${x}, ${y})`);
  // Animals have no ids, so follow the closest match in species, age, position and food.
  return pursue(start, [one], (state, [{ species, square, age, food }]) => {
    const alike = areaOf(state).dinosaurs.filter((other) =>
      other.species.name === species.name && other.age === age + 1 &&
      distance(grid, square, other.square) <= species.speed
    );
    const foodGap = (other: Dinosaur): number => Math.abs(other.food + species.burns - food);
    return alike.length === 0 ? [] : [lowestBy(alike, foodGap)];
  });
}

function pursue(start: State, first: readonly Dinosaur[], findChased: FindChased): FirstLeg {
  function follow(state: State, chased: readonly Dinosaur[]): Onward {
    const places = chased.map(({ square }) => ({ map: start.player.map, square }));
    const route = routeTo(state, nextTo(state, places), "around");
    if (route?.length === 0) return "arrived";
    if (route === undefined || state.turn - start.turn >= LONGEST_CHASE) return "stopped";
    const onward: Leg["onward"] = (after) => follow(after, findChased(after, chased));
    return { acted: step(state, route[0]), onward };
  }
  const leg = follow(start, first);
  if (leg === "stopped") return refused(start, "no-way", `a ${first[0].species.name}`);
  return leg === "arrived" ? refused(start, "already-there") : E.right(leg);
}

/** The species for `chase` alone: the most valuable here that can be tagged and does not bite. */
export function defaultChaseSpecies(state: State): string | undefined {
  const safe = areaOf(state).dinosaurs
    .filter((dinosaur) => isTaggable(state, dinosaur) && !dinosaur.species.attacksPlayer)
    .map(({ species }) => species);
  return safe.length === 0 ? undefined : highestBy(safe, ({ taggedPrice }) => taggedPrice).name;
}
