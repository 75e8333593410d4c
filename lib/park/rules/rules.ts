import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { frozen } from "../../engine/collections.ts";
import { decodeWith, isRecord } from "../../text/schema.ts";
import {
  failedChecks,
  failure,
  type Parsed,
  type Problem,
  quote,
  unlessProblems,
} from "../../text/problem.ts";
import { HABITATS } from "./terrain.ts";
import { rulesSchema } from "./schema.ts";
import { compileSpecies, type Species } from "./species.ts";
import type { RuleValues, SpeciesRow } from "./values.ts";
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
  readonly file: Table;
}

/** An object of a rules file, not yet checked. */
export type Table = Readonly<Record<string, unknown>>;

type Rows = Readonly<Record<string, Table>>;

/** The assignment's ratios: a species, its price, the species that it follows, and the factor. */
export const DERIVED_PRICES = [
  ["plesiosaur", "taggedPrice", "velociraptor", 10],
  ["pteranodon", "taggedPrice", "velociraptor", 10],
  ["pteranodon", "eggPrice", "plesiosaur", 1],
  ["tyrannosaurus", "eggPrice", "plesiosaur", 10],
] as const;

const BUILT_IN = ["protoceratops", "velociraptor", "plesiosaur", "pteranodon", "tyrannosaurus"];
/** One for each letter but o and t. */
const MOST_SPECIES = 24;
const RESERVED = new Set(
  [
    ...HABITATS,
    ..."player seed turn grass trees reeds fish egg eggs corpse corpses laid feed".split(" "),
  ],
);

/** Checks a whole rules file, given as parsed JSON. `root` names its place in error messages. */
export function compileRules(file: unknown, root: string): Parsed<Rules> {
  const place = root === "" ? "" : `${root}.`;
  if (!isRecord(file) || !areRows(file.species)) {
    return failure(`${place}species: found no table of species, wanted ${BUILT_IN.join(", ")}`);
  }
  const rows = withDerivedPrices(inOrder(file.species));
  return pipe(
    decodeWith(rulesSchema, spelledOut({ ...file, species: rows }), root),
    E.chain((values) =>
      unlessProblems(contradictions(values, place), () => {
        const species = compileSpecies(values.species);
        const wares = listWares(species, values.shop);
        return frozen({ ...values, species, wares, file: abridged(file) });
      })
    ),
  );
}

/** A rules file with every key, even those that it leaves out while they are off. */
export function spelledOut(file: Table): Table {
  return withEachRow(file, (row) => ({ ...row, laysBelow: row.laysBelow ?? null }));
}

/** A rule that is off is left out, so a classic game's save holds only the classic keys. */
function abridged(file: Table): Table {
  return withEachRow(
    file,
    ({ laysBelow = null, ...row }) => laysBelow === null ? row : { ...row, laysBelow },
  );
}

function withEachRow(file: Table, change: (row: Table) => Table): Table {
  if (!areRows(file.species)) return file;
  const rows = Object.entries(file.species).map(([name, row]) => [name, change(row)]);
  return { ...file, species: Object.fromEntries(rows) };
}

function areRows(rows: unknown): rows is Rows {
  return isRecord(rows) && Object.values(rows).every(isRecord) &&
    BUILT_IN.every((name) => Object.hasOwn(rows, name));
}

/** The built-in species, then others by name, as a tool that reorders JSON must not change a game. */
function inOrder(rows: Rows): Rows {
  const added = Object.keys(rows).filter((name) => !BUILT_IN.includes(name)).slice(0, MOST_SPECIES);
  return Object.fromEntries([...BUILT_IN, ...added.toSorted()].map((name) => [name, rows[name]]));
}

function withDerivedPrices(rows: Rows): Rows {
  return DERIVED_PRICES.reduce((result, [name, key, leader, factor]) => {
    const base = rows[leader][key];
    // A faulty base is reported where it stands, and not again for each price that follows it.
    const isSound = typeof base === "number" && Number.isInteger(base) && base >= 0;
    return { ...result, [name]: { ...result[name], [key]: isSound ? base * factor : 0 } };
  }, rows);
}

function contradictions({ terrain, species }: RuleValues, place: string): readonly Problem[] {
  const rows = Object.entries(species);
  if (rows.length > MOST_SPECIES) {
    return [{ message: `${place}species: found more species than letters` }];
  }
  const targets = [...Object.keys(species), ...HABITATS, "player"];
  const ofSpecies = (
    [name, row]: readonly [string, SpeciesRow],
    at: number,
  ): readonly Problem[] => {
    const key = `${place}species.${name.slice(0, 40)}`;
    const stranger = row.attacks.find((target) => !targets.includes(target));
    return failedChecks(
      [
        /^[a-z]{3,24}$/.test(name) && !RESERVED.has(name) && !(name in Object.prototype),
        `${key}: found a name that cannot be used, wanted 3 to 24 lower-case letters of its own`,
      ],
      [
        rows.findIndex(([, other]) => other.glyph === row.glyph) === at,
        `${key}.glyph: found ${quote(row.glyph)}, wanted a letter that no other species has`,
      ],
      [
        stranger === undefined,
        `${key}.attacks: found ${quote(stranger ?? "")}, wanted a species, a habitat or player`,
      ],
      ...(["startsWith", "hatchesWith", "hungryBelow", "starvingBelow"] as const).map((level) =>
        [
          row[level] <= row.holds,
          `${key}.${level}: found ${row[level]}, wanted no more than holds (${row.holds})`,
        ] as const
      ),
      [
        row.layCost <= row.laysAbove,
        `${key}.layCost: found ${row.layCost}, wanted no more than laysAbove (${row.laysAbove})`,
      ],
    );
  };
  return [
    ...failedChecks([
      terrain.youngTreeAge <= terrain.grownTreeAge,
      `${place}terrain.youngTreeAge: found ${terrain.youngTreeAge}, wanted no more than grownTreeAge`,
    ]),
    ...rows.flatMap(ofSpecies),
  ];
}
