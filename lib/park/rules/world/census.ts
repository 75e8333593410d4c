import { GRASS, isTree, REED, terrainTable } from "../terrain.ts";
import { MAP_NAMES, type World } from "./world.ts";

/** How many there are of each thing, on both maps together, in the order of the CSV's columns. */
export type Census = Readonly<Record<string, number>>;

/** Grass, trees and reeds are counted in one sum, with ten bits each: enough for this many squares. */
const BATCH = 1023;
const PLANTS = terrainTable((terrain) =>
  Number(terrain === GRASS) | Number(isTree(terrain)) << 10 | Number(terrain === REED) << 20
);

export function census({ rules, areas }: World): Census {
  const counts: Record<string, number> = { grass: 0, trees: 0, reeds: 0, fish: 0 };
  const herds = rules.species.map(() => 0);
  let eggs = 0;
  let corpses = 0;
  for (const map of MAP_NAMES) {
    const { terrain, fish, dinosaurs, items } = areas[map];
    for (let square = 0; square < terrain.length;) {
      const end = Math.min(square + BATCH, terrain.length);
      let sum = 0;
      while (square < end) sum += PLANTS[terrain[square++]];
      counts.grass += sum & BATCH;
      counts.trees += sum >> 10 & BATCH;
      counts.reeds += sum >> 20;
    }
    counts.fish += fish.length;
    for (const { species } of dinosaurs) herds[species.index]++;
    for (const { ware } of items) {
      if (ware.kind === "egg") eggs++;
      else if (ware.kind === "corpse") corpses++;
    }
  }
  for (const { name, index } of rules.species) counts[name] = herds[index];
  counts.eggs = eggs;
  counts.corpses = corpses;
  return counts;
}
