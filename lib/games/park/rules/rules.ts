import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { frozen } from "../../../engine/collections.ts";
import { decodeWith, isRecord } from "../../../text/schema.ts";
import type { Check, Parsed, Problem } from "../../../text/problem.ts";
import { failedChecks, failure, quote, validate } from "../../../text/problem.ts";
import { HABITATS } from "./terrain.ts";
import { rulesSchema, type RuleValues } from "./schema.ts";
import { compileSpecies, type Species } from "./species.ts";
import { listWares, type Wares } from "./wares.ts";

/**
 * The park's rules, checked and ready for `start`. Its fields are private.
 *
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const parsed = park.parseRules('{ "player": { "money": 5000 } }');
 * assert(parsed._tag === "Right");
 * const rules: park.Rules = parsed.right;
 * assertEquals(park.view(park.start(1, { rules })).money, 5000);
 * ```
 */
export interface Rules extends Omit<RuleValues, "species"> {
  readonly species: readonly Species[];
  readonly wares: Wares;
  /** The same rules as a whole rules file, for a save. */
  readonly file: Block;
}

/** An object of a rules file, not yet checked. */
export type Block = Readonly<Record<string, unknown>>;

export type Rows = Readonly<Record<string, Block>>;
type SpeciesRows = RuleValues["species"];

/** The assignment's ratios: a species, its price, the species that it follows, and the factor. */
export const DERIVED_PRICES = [
  ["plesiosaur", "taggedPrice", "velociraptor", 10],
  ["pteranodon", "taggedPrice", "velociraptor", 10],
  ["pteranodon", "eggPrice", "plesiosaur", 1],
  ["tyrannosaurus", "eggPrice", "plesiosaur", 10],
] as const;

const ORIGINAL = ["protoceratops", "velociraptor", "plesiosaur", "pteranodon", "tyrannosaurus"];
/** One for each letter but o and t. */
const MAX_SPECIES = 24;
/** Words that a census, a scenario or a ware's name already uses. */
const RESERVED = "player seed turn grass trees reeds fish egg eggs corpse corpses laid feed";
const FOOD_LEVELS = ["startsWith", "hatchesWith", "hungryBelow", "starvingBelow"] as const;

type FoodKey = (typeof FOOD_LEVELS)[number] | "layCost";

/** Checks a whole rules file, given as parsed JSON. `root` names its place in error messages. */
export function compileRules(file: unknown, root: string): Parsed<Rules> {
  const place = root === "" ? "" : `${root}.`;
  if (!isRecord(file) || !areRows(file.species)) {
    return failure(`${place}species: found no table of species, wanted ${ORIGINAL.join(", ")}`);
  }
  const rows = withDerivedPrices(inOrder(file.species));
  return pipe(
    decodeWith(rulesSchema, withOptionalKeys({ ...file, species: rows }), root),
    validate((values) => contradictions(values, place)),
    E.map((values) => {
      const species = compileSpecies(values.species);
      const wares = listWares(species, values.shop);
      return frozen({ ...values, species, wares, file: withoutUnsetKeys(file) });
    }),
  );
}

/** Adds the optional key `laysBelow` to each species, as null if it is absent. */
export function withOptionalKeys(file: Block): Block {
  return withEachRow(file, (row) => ({ ...row, laysBelow: row.laysBelow ?? null }));
}

/** Drops a null `laysBelow`, so that a classic game's save holds only the classic keys. */
function withoutUnsetKeys(file: Block): Block {
  return withEachRow(file, ({ laysBelow = null, ...row }) => {
    return laysBelow === null ? row : { ...row, laysBelow };
  });
}

function withEachRow(file: Block, change: (row: Block) => Block): Block {
  if (!areRows(file.species)) return file;
  const rows = Object.entries(file.species).map(([name, row]) => [name, change(row)]);
  return { ...file, species: Object.fromEntries(rows) };
}

function areRows(rows: unknown): rows is Rows {
  return isRecord(rows) && Object.values(rows).every(isRecord) &&
    ORIGINAL.every((name) => Object.hasOwn(rows, name));
}

/** Built-in species first, then others by name, so a file's key order changes no game. */
function inOrder(rows: Rows): Rows {
  const added = Object.keys(rows).filter((name) => !ORIGINAL.includes(name)).slice(0, MAX_SPECIES);
  return Object.fromEntries([...ORIGINAL, ...added.toSorted()].map((name) => [name, rows[name]]));
}

export function withDerivedPrices(rows: Rows): Rows {
  return DERIVED_PRICES.reduce((result, [name, key, leader, factor]) => {
    const base = rows[leader][key];
    // An invalid base price is reported once, and not again for each price derived from it.
    const isSound = typeof base === "number" && Number.isInteger(base) && base >= 0;
    return { ...result, [name]: { ...result[name], [key]: isSound ? base * factor : 0 } };
  }, rows);
}

function contradictions({ terrain, species }: RuleValues, place: string): readonly Problem[] {
  const names = Object.keys(species);
  if (names.length > MAX_SPECIES) {
    return [{ message: `${place}species: found more species than letters` }];
  }
  const { youngTreeAge: young, grownTreeAge: grown } = terrain;
  const tooOld = `${place}terrain.youngTreeAge: found ${young}, wanted no more than grownTreeAge`;
  const placeOf = (name: string): string => `${place}species.${name.slice(0, 40)}`;
  const ofSpecies = names.flatMap((name) => speciesProblems(species, name, placeOf(name)));
  return [...failedChecks([young <= grown, tooOld]), ...ofSpecies];
}

function speciesProblems(rows: SpeciesRows, name: string, key: string): readonly Problem[] {
  const [row, names] = [rows[name], Object.keys(rows)];
  const isReserved = [...RESERVED.split(" "), ...HABITATS].includes(name) || name in {};
  const unknown = row.attacks.find((target) => ![...names, ...HABITATS, "player"].includes(target));
  const atMost = (low: FoodKey, high: "holds" | "laysAbove"): Check => [
    row[low] <= row[high],
    `${key}.${low}: found ${row[low]}, wanted no more than ${high} (${row[high]})`,
  ];
  const isUsable = /^[a-z]{3,24}$/.test(name) && !isReserved;
  const usable = "3 to 24 lower-case letters of its own";
  const isOwn = names.find((other) => rows[other].glyph === row.glyph) === name;
  const target = `found ${quote(unknown ?? "")}, wanted a species, a habitat or player`;
  return failedChecks(
    [isUsable, `${key}: found a name that cannot be used, wanted ${usable}`],
    [isOwn, `${key}.glyph: found ${quote(row.glyph)}, wanted a letter that no other species has`],
    [unknown === undefined, `${key}.attacks: ${target}`],
    ...FOOD_LEVELS.map((level) => atMost(level, "holds")),
    atMost("layCost", "laysAbove"),
  );
}
