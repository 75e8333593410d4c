import { highestBy } from "../../../engine/ranking.ts";
import { areaOf, refuse, type State } from "../../state.ts";
import type { Place } from "../world/world.ts";
import { isTaggable, speciesMeant } from "./keeping.ts";
import type { Leg } from "./travel.ts";
import { nextTo, routeTo, step } from "./walking.ts";

const LONGEST_CHASE = 100;

/** The first leg of following the nearest of a species until it is alongside, or a refusal. */
export function chase(start: State, typed: string | undefined): Leg | State {
  const name = typed === undefined ? dearestInSight(start) : speciesMeant(start, typed);
  const quarry = (state: State): readonly Place[] => {
    const all = areaOf(state).dinosaurs.filter(({ species }) => species.name === name);
    const adults = all.filter((dinosaur) => isTaggable(state, dinosaur));
    return (adults.length > 0 ? adults : all).map(({ square }) => ({
      map: start.player.map,
      square,
    }));
  };
  if (name === undefined && typed !== undefined) return refuse(start, "no-species", typed);
  if (quarry(start).length === 0) return refuse(start, "none-to-chase", name ?? "harmless adult");
  const follow: Leg["onward"] = (state) => {
    const route = routeTo(state, nextTo(state, quarry(state)), "around");
    if (route?.length === 0) return "arrived";
    if (route === undefined || state.turn - start.turn >= LONGEST_CHASE) return "stopped";
    return { acted: step(state, route[0]), onward: follow };
  };
  const first = follow(start);
  if (first === "stopped") return refuse(start, "no-way", `a ${name}`);
  return first === "arrived" ? refuse(start, "already-there") : first;
}

/** What a bare `chase` goes after: the dearest species that can be sold here and does not bite. */
export function dearestInSight(state: State): string | undefined {
  const safe = areaOf(state).dinosaurs
    .filter((dinosaur) => isTaggable(state, dinosaur) && !dinosaur.species.attacksPlayer)
    .map(({ species }) => species);
  return safe.length === 0 ? undefined : highestBy(safe, ({ taggedPrice }) => taggedPrice).name;
}
