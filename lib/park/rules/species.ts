import type { Fixed } from "../../sort/fixed.ts";
import { GRASS, isOpenTo, SAPLING, terrainTable } from "./terrain.ts";
import type { RuleValues, SpeciesRow } from "./values.ts";

/** Bits of {@link Species.ground}. */
export const OPEN = 1;
export const EDIBLE = 2;

/** A row of the rules, with the tables that make its turn quick. */
export interface Species extends SpeciesRow {
  readonly name: string;
  /** Its place in the rules' list of species. */
  readonly index: number;
  /** For each terrain byte: whether it may stand there, and whether it eats that. */
  readonly ground: Fixed<Uint8Array>;
  /** For each terrain byte, 1 if it grazes on that; or nothing, if it is no grazer. */
  readonly grazing: Fixed<Int32Array> | undefined;
  /** For each species' index: whether this one attacks it. */
  readonly preysOn: readonly boolean[];
  readonly attacksPlayer: boolean;
  readonly eatsFish: boolean;
}

export function compileSpecies(rows: RuleValues["species"]): readonly Species[] {
  return Object.entries(rows).map(([name, row], index) => ({
    ...row,
    name,
    index,
    ground: new Uint8Array(256).map((_, terrain) => {
      const food = terrain === GRASS ? "grass" : terrain >= SAPLING ? "trees" : undefined;
      const isEdible = food !== undefined && row.eats.includes(food);
      return (isOpenTo(row.habitat, terrain) ? OPEN : 0) | (isEdible ? EDIBLE : 0);
    }),
    grazing: row.eats.includes("grass") || row.eats.includes("trees")
      ? terrainTable((terrain) =>
        terrain === GRASS
          ? row.eats.includes("grass")
          : terrain >= SAPLING && row.eats.includes("trees")
      )
      : undefined,
    preysOn: Object.entries(rows).map(([otherName, other]) =>
      otherName !== name && other.isPrey &&
      (row.attacks.includes(otherName) || row.attacks.includes(other.habitat))
    ),
    attacksPlayer: row.attacks.includes("player"),
    eatsFish: row.eats.includes("fish"),
  }));
}
