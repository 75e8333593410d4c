import { GRASS, isTree, REED, terrainTable } from "../terrain.ts";
import type { Area, World } from "./world.ts";

/** How many there are of each thing, on both maps together, in the order of the CSV's columns. */
export type Census = Readonly<Record<string, number>>;

export function census({ rules, areas: { north, south } }: World): Census {
  const fish = north.fish.length + south.fish.length;
  const counts: Record<string, number> = { grass: 0, trees: 0, reeds: 0, fish };
  const herds = new Array<number>(rules.species.length).fill(0);
  let eggs = 0;
  let corpses = 0;
  for (const { terrain, dinosaurs, items } of [north, south]) {
    countPlants(terrain, counts);
    for (let at = 0; at < dinosaurs.length; at++) herds[dinosaurs[at].species.index]++;
    for (let at = 0; at < items.length; at++) {
      if (items[at].ware.kind === "egg") eggs++;
      if (items[at].ware.kind === "corpse") corpses++;
    }
  }
  for (let at = 0; at < herds.length; at++) counts[rules.species[at].name] = herds[at];
  counts.eggs = eggs;
  counts.corpses = corpses;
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
