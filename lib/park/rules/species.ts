import type { ReadonlyTyped } from "../../sort/readonly_typed.ts";
import { GRASS, isOpenTo, SAPLING, terrainTable } from "./terrain.ts";
import type { RuleValues, SpeciesRow } from "./values.ts";

/** A row of the rules, with the tables that make its turn quick. */
export interface Species extends SpeciesRow {
  readonly name: string;
  /** Its place in the rules' list of species. */
  readonly index: number;
  /** For each terrain, 1 if it may stand there. */
  readonly ground: ReadonlyTyped<Int32Array>;
  /** For each terrain, 1 if it eats that. A species that eats no plants has none. */
  readonly grazing: ReadonlyTyped<Int32Array> | undefined;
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
    ground: terrainTable((terrain) => isOpenTo(row.habitat, terrain)),
    grazing: grazingOf(row),
    preysOn: Object.entries(rows).map(([otherName, other]) =>
      otherName !== name && other.isPrey &&
      (row.attacks.includes(otherName) || row.attacks.includes(other.habitat))
    ),
    attacksPlayer: row.attacks.includes("player"),
    eatsFish: row.eats.includes("fish"),
  }));
}

function grazingOf({ eats }: SpeciesRow): Species["grazing"] {
  const [eatsGrass, eatsTrees] = [eats.includes("grass"), eats.includes("trees")];
  if (!eatsGrass && !eatsTrees) return undefined;
  return terrainTable((terrain) => terrain === GRASS ? eatsGrass : terrain >= SAPLING && eatsTrees);
}
