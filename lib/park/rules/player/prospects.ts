import type { State } from "../../state.ts";
import { MAP_NAMES } from "../world/world.ts";
import { carried, countOf } from "./bag.ts";

/** Whether no way to earn is left: no dinosaur, no egg, and too little to sell for a new egg. */
export function isStuck(state: State): boolean {
  const { player, rules } = state;
  if (MAP_NAMES.some((map) => state.areas[map].dinosaurs.length > 0)) return false;
  const lying = MAP_NAMES.flatMap((map) => state.areas[map].items.map(({ ware }) => ware));
  const bag = carried(state);
  if ([...lying, ...bag].some(({ kind }) => kind === "egg")) return false;
  const means = lying.reduce((sum, { resale = 0 }) => sum + resale, player.money) +
    bag.reduce((sum, { name, resale = 0 }) => sum + resale * countOf(player, name), 0);
  return rules.species.every(({ eggPrice }) => eggPrice > means);
}
