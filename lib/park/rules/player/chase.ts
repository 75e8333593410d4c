import { highestBy, lowestBy } from "../../../engine/collections.ts";
import { areaOf, refuse, type State } from "../../state.ts";
import { distance, isOnMap, squareAt } from "../grid.ts";
import { type Dinosaur, dinosaurOn } from "../world/world.ts";
import { isTaggable, speciesMeant } from "./animals.ts";
import type { Leg } from "./travel.ts";
import { nextTo, routeTo, step } from "./walking.ts";

const LONGEST_CHASE = 100;

/** Which animals would do now, given those that would have done a turn ago. */
type Quarry = (state: State, earlier: readonly Dinosaur[]) => readonly Dinosaur[];

/** The first leg of following the nearest of a species until it is alongside, or a refusal. */
export function chase(start: State, typed: string | undefined): Leg | State {
  const name = typed === undefined ? defaultChaseSpecies(start) : speciesMeant(start, typed);
  const quarry = (state: State): readonly Dinosaur[] => {
    const all = areaOf(state).dinosaurs.filter(({ species }) => species.name === name);
    const adults = all.filter((dinosaur) => isTaggable(state, dinosaur));
    return adults.length > 0 ? adults : all;
  };
  if (name === undefined && typed !== undefined) return refuse(start, "no-species", typed);
  const first = quarry(start);
  if (first.length === 0) return refuse(start, "none-to-chase", name ?? "harmless adult");
  return pursue(start, first, quarry);
}

/** As {@link chase}, but after the one animal that now stands on a square. */
export function chaseAt(start: State, [x, y]: readonly [number, number]): Leg | State {
  const { grid } = start;
  const one = isOnMap(grid, x, y) ? dinosaurOn(areaOf(start), squareAt(grid, x, y)) : undefined;
  if (one === undefined) return refuse(start, "none-to-chase", `dinosaur at (${x}, ${y})`);
  // Animals have no names. It is the likest of those that could have come from where it stood.
  return pursue(start, [one], (state, [{ species, square, age, food }]) => {
    const alike = areaOf(state).dinosaurs.filter((other) =>
      other.species.name === species.name && other.age === age + 1 &&
      distance(grid, square, other.square) <= species.speed
    );
    const unlikeness = (other: Dinosaur): number => Math.abs(other.food + species.burns - food);
    return alike.length === 0 ? [] : [lowestBy(alike, unlikeness)];
  });
}

function pursue(start: State, first: readonly Dinosaur[], quarry: Quarry): Leg | State {
  function follow(state: State, prey: readonly Dinosaur[]): ReturnType<Leg["onward"]> {
    const places = prey.map(({ square }) => ({ map: start.player.map, square }));
    const route = routeTo(state, nextTo(state, places), "around");
    if (route?.length === 0) return "arrived";
    if (route === undefined || state.turn - start.turn >= LONGEST_CHASE) return "stopped";
    return { acted: step(state, route[0]), onward: (after) => follow(after, quarry(after, prey)) };
  }
  const leg = follow(start, first);
  if (leg === "stopped") return refuse(start, "no-way", `a ${first[0].species.name}`);
  return leg === "arrived" ? refuse(start, "already-there") : leg;
}

/** What a bare `chase` goes after: the dearest species that can be sold here and does not bite. */
export function defaultChaseSpecies(state: State): string | undefined {
  const safe = areaOf(state).dinosaurs
    .filter((dinosaur) => isTaggable(state, dinosaur) && !dinosaur.species.attacksPlayer)
    .map(({ species }) => species);
  return safe.length === 0 ? undefined : highestBy(safe, ({ taggedPrice }) => taggedPrice).name;
}
