import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import { anyCount, type Decoder, listOf, satisfying, wholeNumber } from "../../text/schema.ts";
import { MAX_SIDE } from "../rules/grid.ts";
import type { Rules } from "../rules/rules.ts";
import {
  type Condition,
  type Goal,
  type Loss,
  type Measure,
  type Medals,
  SCENERY,
  STANDINGS,
  type Tip,
  TRAITS,
} from "../scenario.ts";
import { MAP_NAMES, type MapName } from "../rules/world/world.ts";
import { bagLimit } from "../state.ts";
import { keyed, optional, sentence, word } from "./keyed.ts";

export const SCENARIO_VERSION = 1;

export interface Herd {
  readonly species: string;
  readonly count: number;
  readonly map?: MapName;
  readonly near?: readonly [number, number];
}

/** A scenario file with every key in its place, before its map is read and its changes tried. */
export interface ScenarioFile {
  readonly name: string;
  readonly title: string;
  readonly problem?: string;
  readonly briefing: readonly string[];
  readonly map: "default" | "generated" | readonly string[];
  readonly start?: {
    readonly money?: number;
    readonly bag?: Readonly<Record<string, number | undefined>>;
    readonly animals: readonly Herd[];
  };
  readonly goals: readonly Goal[];
  readonly deadline: number | null;
  readonly losses: readonly Loss[];
  readonly changes: readonly {
    readonly turn: number;
    readonly text: string;
    readonly warning: number;
    readonly set?: Readonly<Record<string, unknown>>;
    readonly release: readonly Herd[];
  }[];
  readonly tips: readonly Tip[];
  readonly medals?: Medals;
}

const some = <Item>(item: Decoder<Item>, most: number): Decoder<readonly Item[]> =>
  optional(listOf(item, most), []);
const turn = wholeNumber(1, 1_000_000);
const anything: Decoder<unknown> = { decode: D.success };

const map: Decoder<ScenarioFile["map"]> = {
  decode: (value) =>
    Array.isArray(value)
      ? listOf(satisfying("a line of a map file", isOneLine), 2 * MAX_SIDE + 20).decode(value)
      : word("a list of a map file's lines, or a word", ["default", "generated"]).decode(value),
};

/** What a scenario file may hold. The species and wares that it may name are its rules' own. */
export function scenarioSchema(rules: Rules): Decoder<ScenarioFile> {
  const species = rules.species.map(({ name }) => name);
  const wares = rules.wares.all.map(({ name }) => name);
  const measure = {
    count: word("a species, a ware, turn, money, health, grass, trees, reeds, eggs or corpses", [
      ...species,
      ...wares,
      ...STANDINGS,
      ...SCENERY,
    ]),
    only: some(word("a trait", TRAITS), TRAITS.length),
    where: optional(word("a place", [...MAP_NAMES, "reach", "bag"] as const)),
  };
  const condition = { ...measure, atLeast: optional(anyCount), atMost: optional(anyCount) };
  const text = optional(sentence(100));
  const herd = keyed({
    species: word("a species", species),
    count: wholeNumber(1, 1000),
    map: optional(word("a map", MAP_NAMES)),
    near: optional(satisfying("[x, y]", isPosition)),
  });
  const bag = keyed(Object.fromEntries(
    wares.map((name) => [name, optional(wholeNumber(0, bagLimit(name)))]),
  ));
  const sound = <Value extends Measure>(
    decoder: Decoder<Value>,
    lack: (value: Value) => string | undefined,
  ): Decoder<Value> =>
    pipe(
      decoder,
      D.parse((value) => {
        const wanted = misfit(value, rules) ?? lack(value);
        return wanted === undefined ? D.success(value) : D.failure(value.count, wanted);
      }),
    );
  const when = some(sound(keyed(condition), unbound), 8);
  return keyed({
    version: satisfying(
      `${SCENARIO_VERSION}`,
      (value): value is number => value === SCENARIO_VERSION,
    ),
    name: optional(sentence(40), "custom"),
    title: sentence(60),
    problem: text,
    briefing: some(sentence(400), 8),
    map: optional(map, "default" as const),
    rules: anything,
    start: optional(keyed({
      money: optional(wholeNumber(0, 1_000_000_000)),
      bag: optional(bag),
      animals: some(herd, 50),
    })),
    goals: some(
      sound(keyed({ ...condition, for: optional(wholeNumber(0, 1_000_000), 0), text }), unbound),
      8,
    ),
    deadline: optional(turn, null),
    losses: some(keyed({ when, text: sentence(100) }), 8),
    changes: some(
      keyed({
        turn,
        text: sentence(100),
        warning: optional(turn, 20),
        set: optional(D.UnknownRecord),
        release: some(herd, 50),
      }),
      50,
    ),
    tips: some(keyed({ when, text: sentence(400) }), 50),
    medals: optional(sound(keyed({ ...measure, silver: anyCount, gold: anyCount }), unranked)),
  });
}

function isPosition(value: unknown): value is readonly [number, number] {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

function isOneLine(value: unknown): value is string {
  return typeof value === "string" && !/[\r\n]/.test(value);
}

/** What a measure wants, if its keys do not go together. */
function misfit({ count, only, where }: Measure, { species, wares }: Rules): string | undefined {
  const ware = wares.all.find(({ name }) => name === count);
  if (only.length > 0 && !species.some(({ name }) => name === count)) {
    return 'a species to count, as there is an "only"';
  }
  if (only.includes("adult") && only.includes("baby")) return 'it with "adult" or "baby", not both';
  if (where !== undefined && STANDINGS.some((name) => name === count)) return 'it with no "where"';
  if (ware?.kind === "tool" && where !== "bag") return 'it with "where": "bag"';
  const isPortable = ware !== undefined || count === "eggs" || count === "corpses";
  return where === "bag" && !isPortable ? 'a ware to count, as "where" is the bag' : undefined;
}

function unbound({ atLeast, atMost }: Condition): string | undefined {
  if (atLeast === undefined && atMost === undefined) return 'it with "atLeast" or "atMost"';
  return (atLeast ?? 0) > (atMost ?? Infinity) ? '"atLeast" no more than "atMost"' : undefined;
}

function unranked({ count, silver, gold }: Medals): string | undefined {
  if (count === "turn" && gold > silver) return "gold at an earlier turn than silver";
  return silver === gold ? "different figures for silver and gold" : undefined;
}
