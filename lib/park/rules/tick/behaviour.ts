import { type Animal, type MutableArea, PLAYER } from "./mutable_area.ts";
import type { SearchResult } from "./search_result.ts";
import type { Searcher } from "./search.ts";
import { GRASS, isOpenTo } from "../terrain.ts";
import { isAdult, isStarving } from "../world/world.ts";

/** One dinosaur's turn. Every species takes the same one, with its own row of the rules. */
export function takeTurn(field: MutableArea, searcher: Searcher, animal: Animal): void {
  if (!growOlder(field, animal)) return;
  const { species } = animal;
  const wasStarving = animal.food + species.burns < species.starvingBelow;
  const isFit = isAdult(animal, field.rules) && animal.food > species.laysAbove;
  if (isFit && field.dice.chance(species.layChance)) lay(field, animal);
  const hasActed = animal.food < species.hungryBelow
    ? forage(field, searcher, animal)
    : species.snapChance > 0 && field.dice.chance(species.snapChance) && attack(field, animal);
  if (!hasActed) wander(field, animal);
  if (isStarving(animal) && !wasStarving) field.tell("starving", species);
}

/** Returns whether it lives on. */
function growOlder(field: MutableArea, animal: Animal): boolean {
  const { species } = animal;
  animal.age++;
  animal.food -= species.burns;
  if (animal.food <= 0 || animal.age >= (species.lifespan ?? Infinity)) {
    field.tell(animal.food <= 0 ? "starved" : "died-old", species);
    field.kill(animal);
    return false;
  }
  if (animal.age === field.rules.adultAge) {
    field.tell("grown", species);
    if (species.wins && animal.isCaptiveBred) {
      field.news.push({ kind: "champion", species: species.name });
    }
  }
  return true;
}

function lay(field: MutableArea, animal: Animal): void {
  const { species } = animal;
  if (field.kin[species.index] >= (species.laysBelow ?? Infinity)) return;
  const nest = species.habitat === "water"
    ? field.anyNeighbour(animal.square, (square) => isOpenTo("land", field.terrain[square]))
    : animal.square;
  if (nest === undefined) return;
  field.addItem(field.rules.wares.laidEggs[species.index], nest);
  field.tell("laid", species);
  animal.food -= species.layCost;
}

/** Eats, attacks or moves towards doing so. Returns false if there is nothing in sight. */
function forage(field: MutableArea, searcher: Searcher, animal: Animal): boolean {
  const { species, square } = animal;
  const huntsFreely = species.attacks.length > 0 && !species.attacksLast;
  const quarry: SearchResult | undefined = field.offersFood(species, square)
    ? { kind: "food", square, steps: 0, stop: square }
    : searcher.find(species, square, huntsFreely ? "either" : "food");
  if (huntsFreely) {
    // A corpse within a step comes before another kill; prey beside it, before anything else.
    const isServed = quarry?.kind === "food" && quarry.steps <= 1 &&
      field.edibleItem(species, quarry.square) !== undefined;
    return !isServed && attack(field, animal) || pursue(field, animal, quarry);
  }
  if (quarry !== undefined || species.attacks.length === 0) return pursue(field, animal, quarry);
  return attack(field, animal) || pursue(field, animal, searcher.find(species, square, "prey"));
}

/** A meal can be eaten on arrival. An attack takes a turn of its own, so prey may yet flee. */
function pursue(field: MutableArea, animal: Animal, quarry: SearchResult | undefined): boolean {
  if (quarry === undefined) return false;
  const { kind, square, steps, stop } = quarry;
  if (steps > 0) field.move(animal, stop);
  if (kind === "food" && steps <= animal.species.speed) eat(field, animal, square);
  return true;
}

function eat(field: MutableArea, animal: Animal, square: number): void {
  const { species } = animal;
  const { nourishment } = field.rules;
  const item = field.edibleItem(species, square);
  if (item !== undefined) {
    const { kind } = item.ware;
    animal.food += kind === "feed" ? species.holds : nourishment[`${kind}s`];
    field.removeItem(item);
  } else if (field.offersPlants(species, square)) {
    animal.food += field.terrain[square] === GRASS ? nourishment.grass : nourishment.trees;
    field.removePlant(square);
  } else {
    animal.food += nourishment.fish;
    field.removeFish(square);
  }
  animal.food = Math.min(animal.food, species.holds);
}

/** Strikes at prey on a neighbouring square. Returns false if there is none. */
function attack(field: MutableArea, { species, square }: Animal): boolean {
  const target = field.anyNeighbour(square, (other) => field.holdsPreyOf(species, other));
  if (target === undefined) return false;
  const hits = field.dice.chance(species.hitChance);
  if (field.occupants[target] === PLAYER) {
    const damage = hits ? species.wound : 0;
    field.news.push({ kind: "attacked", species: species.name, damage });
  } else if (hits) {
    const victim = field.animals[field.occupants[target] - 1];
    field.tell("killed", victim.species, species);
    field.kill(victim);
  }
  return true;
}

function wander(field: MutableArea, animal: Animal): void {
  for (let step = 0; step < animal.species.speed; step++) {
    const to = animal.square + field.grid.steps[field.dice.below(8)];
    if (field.isFreeFor(animal.species, to)) field.move(animal, to);
  }
}
