import { highestBy, lowestBy } from "../../../../engine/collections.ts";
import { areaOf, played, refuse, type State } from "../../state.ts";
import { type Direction, DIRECTIONS, neighbour } from "../grid.ts";
import { type Dinosaur, dinosaurOn, isAdult, isStarving, withArea } from "../world/world.ts";
import { matchingWares, mayNameAnimal } from "../wares.ts";
import { bagWith, carried, countOf } from "./bag.ts";
import { moneyPlus } from "./trade.ts";

export function isTaggable(state: State, dinosaur: Dinosaur): boolean {
  return isAdult(dinosaur, state.rules) && !isStarving(dinosaur);
}

export function speciesNamed({ rules }: State, typed: string): string | undefined {
  const [egg, ...others] = matchingWares(typed, rules.wares.laidEggs);
  return egg?.kind === "egg" && others.length === 0 ? egg.species.name : undefined;
}

/** Which neighbours a command is about. With neither key, all of them. */
type Target = Readonly<{ direction?: Direction; species?: string }>;

function beside(state: State, { direction, species }: Target): readonly Dinosaur[] {
  return (direction === undefined ? DIRECTIONS : [direction])
    .map((way) => dinosaurOn(areaOf(state), neighbour(state.grid, state.player.square, way)))
    .filter((one) => one !== undefined)
    .filter((one) => species === undefined || one.species.name === speciesNamed(state, species));
}

function refuseAbsent(state: State, { species }: Target): State {
  const isUnknown = species !== undefined && speciesNamed(state, species) === undefined;
  return isUnknown ? refuse(state, "no-species", species) : refuse(state, "no-dinosaur");
}

/** Beside a raptor, "sell raptor" may mean the animal, and not the egg in the bag. */
export function askIfAnimalMeant(state: State, typed: string): State | undefined {
  const [near] = mayNameAnimal(typed) ? beside(state, { species: typed }) : [];
  if (near === undefined) return undefined;
  const [{ name }] = matchingWares(typed, carried(state));
  return refuse(state, "ambiguous", `sell ${name}, or tag ${near.species.name}`);
}

/** With no direction, tags the most valuable neighbour that can be sold. */
export function tag(state: State, target: Target): State {
  const { player } = state;
  const near = beside(state, target);
  if (near.length === 0) return refuseAbsent(state, target);
  if (countOf(player, "tag") === 0) return refuse(state, "no-tag");
  const ready = near.filter((dinosaur) => isTaggable(state, dinosaur));
  if (ready.length === 0) {
    const code = isAdult(near[0], state.rules) ? "starving" : "too-young";
    return refuse(state, code, near[0].species.name);
  }
  const sold = highestBy(ready, ({ species }) => species.taggedPrice);
  const { name: species, taggedPrice: money } = sold.species;
  const dinosaurs = areaOf(state).dinosaurs.filter((other) => other !== sold);
  const paid = { money: moneyPlus(state, money), bag: bagWith(player, "tag", -1) };
  const after = withArea(state, player.map, { dinosaurs });
  return played(after, { kind: "tagged", species, money }, paid);
}

/** With no direction, feeds the hungriest neighbour for which the bag holds feed. */
export function feed(state: State, target: Target): State {
  const { player } = state;
  const near = beside(state, target);
  if (near.length === 0) return refuseAbsent(state, target);
  const meals = near.flatMap((eater) => {
    const thing = eater.species.eats.find((food) => countOf(player, food) > 0);
    return thing ? [{ eater, thing, fullness: eater.food / eater.species.holds }] : [];
  });
  if (meals.length === 0) return refuse(state, "no-suitable-feed", near[0].species.name);
  const { eater, thing } = lowestBy(meals, ({ fullness }) => fullness);
  const dinosaurs = areaOf(state).dinosaurs
    .map((each) => each === eater ? { ...each, food: each.species.holds } : each);
  const after = withArea(state, player.map, { dinosaurs });
  const bag = bagWith(player, thing, -1);
  return played(after, { kind: "fed", species: eater.species.name, thing }, { bag });
}
