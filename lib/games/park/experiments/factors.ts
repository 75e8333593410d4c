// Reads the values of --set, --vary and --add.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { failure, mapParsed, type Parsed, quote } from "../../../text/problem.ts";
import { withCommas } from "../../../text/text.ts";
import type { Rules } from "../rules/rules.ts";
import { type Change, findSpecies } from "../rules/world/changes.ts";
import { findSetting } from "../rules/overrides.ts";

export const MAX_COMBINATIONS = 1000;
export const MAX_RELEASED = 9_999_999;

/** One thing that an experiment changes, and each way in which it does. */
export interface Factor {
  /** A rule's key, or `add.` and a species. */
  readonly name: string;
  readonly turn: number;
  /** Whether it has a column of its own. */
  readonly isVaried: boolean;
  readonly levels: readonly Change[];
}

/** `NAME=VALUES@TURN`, taken apart. */
type Parts = Readonly<{ name: string; values: string; turn: number }>;

/** Each flag with its parser, in the order of their columns. */
export const FACTOR_PARSERS = [["set", parseSet], ["vary", parseVary], ["add", parseAdd]] as const;

/** `KEY=VALUE[@TURN]` */
function parseSet(text: string, rules: Rules): Parsed<readonly Factor[]> {
  const form = "KEY=VALUE[@TURN], as in species.velociraptor.sight=8";
  return E.flatMap(split(text, form), (parts) => ruleFactor(parts, rules, false));
}

/** `KEY=A,B,C[@TURN]`, where a value may be a range: `FROM..TO:STEP`. */
function parseVary(text: string, rules: Rules): Parsed<readonly Factor[]> {
  const form = "KEY=A,B,C[@TURN] or KEY=FROM..TO:STEP[@TURN], as in adultAge=10..50:20";
  return E.flatMap(split(text, form), (parts) => ruleFactor(parts, rules, true));
}

/** `SPECIES=COUNTS@TURN`, or several with commas between. */
function parseAdd(text: string, rules: Rules): Parsed<readonly Factor[]> {
  const form = "SPECIES=COUNT@TURN, as in velociraptor=2@500 or velociraptor=0,2,8@500";
  return pipe(
    text.split(/(?<=@\d+),/),
    E.traverseArray((one) => one.includes("@") ? split(one, form) : failure(`wanted ${form}`)),
    E.flatMap(E.traverseArray((parts) => releaseFactor(parts, rules))),
  );
}

function ruleFactor(parts: Parts, rules: Rules, isVaried: boolean): Parsed<readonly Factor[]> {
  const { name, values, turn } = parts;
  return E.flatMap(findSetting(rules, name), ({ key, value: current }) => {
    const isList = Array.isArray(current);
    if (isVaried && key.endsWith(".glyph")) return failure("wanted a key that changes an outcome");
    if (!isVaried && !isList && /,|\.\./.test(values)) {
      return failure("wanted one value: --vary takes several");
    }
    const meant = (value: unknown): unknown => isList ? wordsOf(String(value)) : value;
    const toChange = (value: unknown): Change => ({ kind: "set", turn, key, value: meant(value) });
    const all = isVaried ? valuesOf(values) : E.right([valueOf(values)]);
    return mapParsed(all, (each) => [{ name: key, turn, isVaried, levels: each.map(toChange) }]);
  });
}

function releaseFactor({ name, values, turn }: Parts, rules: Rules): Parsed<Factor> {
  const isCount = (value: unknown): value is number =>
    typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MAX_RELEASED;
  const [found, counts] = [findSpecies(rules, name), valuesOf(values)];
  if (E.isLeft(found)) return found;
  if (E.isLeft(counts)) return counts;
  if (!counts.right.every(isCount)) {
    return failure(`wanted each count to be a whole number from 0 to ${MAX_RELEASED}`);
  }
  const species = found.right.name;
  const levels = counts.right.map((count): Change => ({ kind: "release", turn, species, count }));
  return E.right({ name: `add.${species}`, turn, isVaried: levels.length > 1, levels });
}

function split(text: string, form: string): Parsed<Parts> {
  const parts = /^([^=]+)=([^@]+)(?:@ *(\d{1,10}))?$/.exec(text.trim());
  if (parts === null) return failure(`wanted ${form}`);
  const [, name, values, turn = "0"] = parts;
  return E.right({ name: name.trim(), values: values.toLowerCase(), turn: Number(turn) });
}

/** The values between commas, with each range spread out. A list in brackets is one value. */
function valuesOf(text: string): Parsed<readonly unknown[]> {
  // "100,200" is an ordinary list, but nobody writes a value of its own as "000" or "050".
  const [grouped] = /(?<![\d.])[1-9]\d{0,2},0\d\d(?![\d.])/.exec(text) ?? [];
  if (grouped !== undefined) {
    const found = `${quote(grouped)}, which may be one number or two`;
    return failure(`found ${found}, wanted no comma in a number`);
  }
  const spread = (item: string): Parsed<readonly unknown[]> =>
    /\.\.|:|^[\d.]+-\d/.test(item) ? rangeOf(item) : E.right([valueOf(item)]);
  const lists = E.traverseArray(spread)(text.split(/,(?![^[]*\])/));
  if (E.isLeft(lists)) return lists;
  const values = lists.right.flat();
  if (new Set(values).size < values.length) return failure("wanted each value once");
  return E.right(values);
}

function rangeOf(text: string): Parsed<readonly number[]> {
  const [from, to, step] =
    /^(.+?)\.\.([^:]+)(?::(.+))?$/.exec(text)?.slice(1).map((part = "1") => valueOf(part)) ?? [];
  if (typeof from !== "number" || typeof to !== "number" || typeof step !== "number") {
    return failure(`found ${quote(text)}, wanted a range FROM..TO:STEP, as in 2..10:4`);
  }
  return valuesBetween(from, to, step);
}

export function valuesBetween(from: number, to: number, step: number): Parsed<readonly number[]> {
  const steps = Math.abs(to - from) / step;
  if (!(step > 0) || steps > 0 && rounded(steps) < 1) {
    return failure(`found a step of ${step}, wanted one above 0 that fits in FROM..TO:STEP`);
  }
  const length = Math.floor(rounded(steps)) + 1;
  if (!(length <= MAX_COMBINATIONS)) {
    const [found, most] = [length, MAX_COMBINATIONS].map(withCommas);
    return failure(`found ${found} values, wanted at most ${most}`);
  }
  // Round to 12 digits of the largest number, so that 0.3..0:0.1 ends on exactly 0.
  const places = Math.min(100, Math.max(0, 12 - Math.ceil(Math.log10(Math.max(from, to, step)))));
  const stride = Math.sign(to - from) * step;
  return E.right(Array.from({ length }, (_, at) => +(from + at * stride).toFixed(places) + 0));
}

/** Binary fractions make 0.3 / 0.1 a little under 3. */
function rounded(value: number): number {
  return Number(value.toPrecision(12));
}

/** A number, `true`, `false` or `null`, or else the text itself, for the rules to judge. */
function valueOf(typed: string): unknown {
  const text = typed.trim();
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/.test(text)) return Number(text);
  return /^(true|false|null)$/.test(text) ? JSON.parse(text) : text.replace(/^"(.*)"$/, "$1");
}

/** `eggs+corpses`, `eggs,corpses` or `["eggs", "corpses"]`. */
function wordsOf(text: string): readonly string[] {
  return text.split(/[+,[\]"]/).map((word) => word.trim()).filter((word) => word !== "");
}
