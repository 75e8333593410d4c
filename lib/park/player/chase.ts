import { highestBy } from "../../engine/ranking.ts";
import { waresMeant } from "../rules/wares.ts";
import { areaOf, done, refuse, type State } from "../state.ts";
import type { News } from "../world/news.ts";
import type { Place } from "../world/world.ts";
import { isTaggable } from "./keeping.ts";
import { mustStop, passTurn } from "./turns.ts";
import { nextTo, routeTo, step } from "./walking.ts";

const LONGEST_CHASE = 100;

/** Follows the nearest of a species on this map until it is next to the player. */
export function chase(start: State, typed: string | undefined, news: News): State {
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
  let route = routeTo(start, nextTo(start, quarry(start)), "around");
  if (route === undefined) return refuse(start, "no-way", `a ${name}`);
  if (route.length === 0) return refuse(start, "already-there");
  let state = start;
  while (route?.[0] && state.turn - start.turn < LONGEST_CHASE && !mustStop(state, news)) {
    state = passTurn(step(state, route[0]), news);
    route = routeTo(state, nextTo(state, quarry(state)), "around");
  }
  const turns = state.turn - start.turn;
  return done(state, { kind: "travelled", turns, arrived: route?.length === 0 });
}

function speciesMeant({ rules }: State, typed: string): string | undefined {
  const [egg, ...others] = waresMeant(typed, rules.wares.laidEggs);
  return egg?.kind === "egg" && others.length === 0 ? egg.species.name : undefined;
}

/** What a bare `chase` goes after: the dearest species that can be sold here and does not bite. */
export function dearestInSight(state: State): string | undefined {
  const safe = areaOf(state).dinosaurs
    .filter((dinosaur) => isTaggable(state, dinosaur) && !dinosaur.species.attacksPlayer)
    .map(({ species }) => species);
  return safe.length === 0 ? undefined : highestBy(safe, ({ taggedPrice }) => taggedPrice).name;
}
