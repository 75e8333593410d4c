import { GRASS, isTree, REED, terrainTable } from "../terrain.ts";
import type { Area, World } from "./world.ts";

/** How many there are of each thing, on both maps together, in the order of the CSV's columns. */
export type Census = Readonly<Record<string, number>>;

export function census({ rules, areas: { north, south } }: World): Census {
  const counts: Record<string, number> = { grass: 0, trees: 0, reeds: 0, fish: 0 };
  const herds = new Array<number>(rules.species.length).fill(0);
  const litter = { egg: 0, corpse: 0, feed: 0 };
  for (const area of [north, south]) {
    countPlants(area.terrain, counts);
    counts.fish += area.fish.length;
    area.dinosaurs.forEach(({ species }) => herds[species.index]++);
    area.items.forEach(({ ware }) =>
      ware.kind === "egg" ? litter.egg++ : ware.kind === "corpse" && litter.corpse++
    );
  }
  rules.species.forEach(({ name, index }) => counts[name] = herds[index]);
  counts.eggs = litter.egg;
  counts.corpses = litter.corpse;
  return counts;
}

/** Grass, trees and reeds are counted in one sum, with ten bits each: enough for this many squares. */
const BATCH = 1023;
const PLANTS = terrainTable((terrain) =>
  Number(terrain === GRASS) | Number(isTree(terrain)) << 10 | Number(terrain === REED) << 20
);

function countPlants(terrain: Area["terrain"], counts: Record<string, number>): void {
  for (let first = 0; first < terrain.length; first += BATCH) {
    const end = Math.min(first + BATCH, terrain.length);
    let sum = 0;
    for (let square = first; square < end; square++) sum = sum + PLANTS[terrain[square]] | 0;
    counts.grass += sum & BATCH;
    counts.trees += sum >> 10 & BATCH;
    counts.reeds += sum >> 20;
  }
}
