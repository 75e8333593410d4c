import { GRASS, isTree, REED } from "../terrain.ts";
import { MAP_NAMES, type World } from "./world.ts";

/** How many there are of each thing, on both maps together, in the order of the CSV's columns. */
export type Census = Readonly<Record<string, number>>;

export function census({ rules, areas }: World): Census {
  let [grass, trees, reeds, fish, eggs, corpses] = [0, 0, 0, 0, 0, 0];
  const species = Object.fromEntries(rules.species.map(({ name }) => [name, 0]));
  for (const map of MAP_NAMES) {
    const { terrain, dinosaurs, items } = areas[map];
    for (let square = 0; square < terrain.length; square++) {
      grass += Number(terrain[square] === GRASS);
      trees += Number(isTree(terrain[square]));
      reeds += Number(terrain[square] === REED);
    }
    fish += areas[map].fish.length;
    for (const dinosaur of dinosaurs) species[dinosaur.species.name]++;
    for (const { ware } of items) {
      eggs += Number(ware.kind === "egg");
      corpses += Number(ware.kind === "corpse");
    }
  }
  return { grass, trees, reeds, fish, ...species, eggs, corpses };
}
