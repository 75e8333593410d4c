// A setup in an address: the command's own flags as a query, after the format's version.
import * as E from "fp-ts/lib/Either.js";
import { MAX_SEED } from "../../../../engine/random.ts";
import { FACTOR_PARSERS } from "../../experiments/factors.ts";
import { describeRule } from "../../rules/schema.ts";
import type { Change } from "../../rules/world/changes.ts";
import { failedChecks, failure, type Parsed, unlessProblems } from "../../../../text/problem.ts";
import { parkOf } from "./park.ts";
import { FILE_FLAGS, flagsOf, LIMITS, type Setup, type Sweep, sweepOf, withFile } from "./setup.ts";
import { rangeOf } from "./stops.ts";

/** A setting with no file and one sweep at most is written as version 1. */
const VERSION = 2;
const MAX_FLAGS_LENGTH = 4000;

/** `v` comes last, so a link that is cut short is known to be. */
export function hashOf(setup: Setup): string {
  const files = Object.entries(setup.files ?? {}).filter(([, packed]) => packed);
  const pairs = [
    ...flagsOf(setup, "populations"),
    ...setup.sweeps.map(({ index, from, to, step }) => ["sweep", `${index}_${from}_${to}_${step}`]),
    ...files.map(([flag, packed]) => [`${flag}-file`, packed]),
    ["v", files.length > 0 || setup.sweeps.length > 1 ? `${VERSION}` : "1"],
  ];
  const escaped = (text: string): string => text.replace(/[^\w.=@-]/gu, encodeURIComponent);
  return `#lab?${pairs.map(([name, value]) => `${name}=${escaped(value)}`).join("&")}`;
}

export function parseLink(query: string): Parsed<Setup> {
  const flags = query.replace(/-file=[\w.-]*/g, "");
  if (flags.length > MAX_FLAGS_LENGTH) return failure("it is too long");
  const pairs = new URLSearchParams(query);
  const version = Number(pairs.get("v"));
  if (!version) return failure("it is cut short");
  if (version > VERSION) return failure("it is from a newer page");
  const numberOf = (name: string): number => Number(pairs.get(name) ?? NaN);
  const [seed, runs, turns] = ["seed", "runs", "turns"].map(numberOf);
  const sweeps = pairs.getAll("sweep").map((text) => text.split("_").map(Number))
    .map(([index, from, to, step]) => ({ from, to, step, index }));
  const bare = FILE_FLAGS.reduce((setup: Setup, flag) => {
    const [name, packed] = [flag, `${flag}-file`].map((key) => pairs.get(key) || undefined);
    return name && (packed || flag === "scenario") ? withFile(setup, flag, name, packed) : setup;
  }, { seed, runs, turns, changes: [], sweeps });
  const park = parkOf(bare);
  if (E.isLeft(park)) return park;
  const parsed = [...pairs].flatMap(([flag, text]) =>
    FACTOR_PARSERS.flatMap(([name, parse]) => name === flag ? [parse(text, park.right.rules)] : [])
  );
  const factors = E.sequenceArray(parsed);
  if (E.isLeft(factors)) return factors;
  return checked({ ...bare, changes: factors.right.flat().map(({ levels }) => levels[0]) });
}

function checked(setup: Setup): Parsed<Setup> {
  const { seed, runs, turns, changes, sweeps } = setup;
  const within = (name: string, value: number, low: number, high: number): [boolean, string] => [
    Number.isInteger(value) && value >= low && value <= high,
    `found ${Number.isNaN(value) ? "no number" : value} for ${name}, ` +
    `wanted a whole number from ${low} to ${high}`,
  ];
  const matters = (change: Change): boolean =>
    change.kind === "release" || describeRule(change.key).affectsRuns;
  const isSound = ({ index, from, to, step }: Sweep, at: number): boolean =>
    at < 2 && sweepOf(setup, index) === sweeps[at] && [from, to, step].every(Number.isFinite) &&
    index in changes && rangeOf(changes[index]).kind === "number";
  const problems = failedChecks(
    within("seed", seed, 0, MAX_SEED),
    within("runs", runs, 1, LIMITS.runs),
    within("turns", turns, 1, LIMITS.turns),
    within("the count of changes", changes.length, 0, LIMITS.changes),
    [changes.every(matters), "found a rule that changes no run"],
    [sweeps.every(isSound), "found a damaged sweep"],
  );
  return unlessProblems(problems, () => setup);
}
