// Changing rules: by part of a rules file, or one at a time by a dotted path.
import { distance } from "fastest-levenshtein";
import * as E from "fp-ts/lib/Either.js";
import { describeValue, isRecord } from "../../../text/schema.ts";
import type { Parsed, Problem } from "../../../text/problem.ts";
import { failure, MAX_PROBLEMS, problemsOf, quote, unlessProblems } from "../../../text/problem.ts";
import { didYouMean } from "../../../text/suggest.ts";
import { printable } from "../../../text/text.ts";
import { modelRow, withPredators } from "./new_species.ts";
import type { Block, Rows, Rules } from "./rules.ts";
import { compileRules, DERIVED_PRICES, withOptionalKeys } from "./rules.ts";
import { lowestBy } from "../../../engine/collections.ts";

/** No valid table has this many keys, so a merge stops here. */
const MAX_KEYS = 50;

/** Merges `overrides` into a whole rules file, and checks the result. */
export function overridden(file: Block, overrides: Block): Parsed<Rules> {
  const problems: Problem[] = [];
  const report = (place: string, message: string): void =>
    void problems.push({ message: printable(`${place.slice(0, 80)}: ${message}`) });

  function merge(base: Block, changes: Block, prefix: string): Block {
    const merged = new Map(Object.entries(base));
    for (const [typed, change] of Object.entries(changes)) {
      if (problems.length >= MAX_PROBLEMS || merged.size > MAX_KEYS) break;
      const key = matchingKey(typed, Object.keys(base));
      const current = key === undefined ? undefined : base[key];
      if (prefix === "species." && isRecord(change) && (key === undefined || "like" in change)) {
        const [model, { like: _, ...own }] = [modelRow(base as Rows, typed, change), change];
        if (E.isLeft(model)) report(prefix + typed, model.left[0].message);
        else merged.set(typed.toLowerCase(), merge(model.right, own, `${prefix}${typed}.`));
      } else if (key === undefined) report(prefix + typed, unknownKey(prefix, typed, base));
      else if (!isRecord(current)) merged.set(key, lowered(change));
      else if (isRecord(change)) merged.set(key, merge(current, change, `${prefix}${key}.`));
      else report(prefix + key, `found ${describeValue(change)}, wanted an object`);
    }
    const table = Object.fromEntries(merged);
    return prefix === "species." ? withPredators(table as Rows, changes) : table;
  }

  const rules = compileRules(merge(withOptionalKeys(file), overrides, ""), "");
  return E.flatMap(unlessProblems([...problems, ...problemsOf(rules)], () => file), () => rules);
}

/** For a price that is derived from another, a message that says which to set. */
function derivedPrice(path: string): string | undefined {
  const paths = DERIVED_PRICES.map(([name, key]) => `species.${name}.${key}`.toLowerCase());
  const derived = DERIVED_PRICES.find((_, at) => paths[at] === path.toLowerCase());
  if (derived === undefined) return undefined;
  const [, key, leader, factor] = derived;
  return `found a price that is always ${factor} × species.${leader}.${key}, wanted that one set`;
}

function unknownKey(prefix: string, typed: string, base: Block): string {
  const known = Object.keys(base);
  return derivedPrice(prefix + typed) ??
    `found an unknown key.${didYouMean(typed, known) || ` Wanted one of ${known.join(", ")}.`}`;
}

/** Every word in the rules is a keyword, so letter case does not matter. */
function lowered(value: unknown): unknown {
  const lower = (item: unknown): unknown => typeof item === "string" ? item.toLowerCase() : item;
  return Array.isArray(value) ? value.map(lower) : lower(value);
}

/** The known key that matches what was typed, in any letter case. */
export function matchingKey<Key extends string>(
  typed: string,
  known: readonly Key[],
): Key | undefined {
  const lower = typed.toLowerCase();
  return known.find((key) => key === typed || key.toLowerCase() === lower);
}

export interface Setting {
  /** As in `species.velociraptor.sight`. */
  readonly key: string;
  readonly value: unknown;
}

/** The rules with some new values, set all at once, as one may be valid only with another. */
export function withSettings(rules: Rules, settings: readonly Setting[]): Parsed<Rules> {
  if (settings.length === 0) return E.right(rules);
  let overrides: Block = {};
  for (const { key, value } of settings) {
    const found = findSetting(rules, key);
    if (E.isLeft(found)) return found;
    overrides = put(overrides, found.right.key.split("."), value);
  }
  return overridden(rules.file, overrides);
}

/** Every rule that can be set, with its value. */
export function settingsOf({ file }: Rules): readonly Setting[] {
  return leavesOf(withOptionalKeys(file), "");
}

/** Finds a rule by its path, in any letter case. For an unknown path, it suggests the nearest. */
export function findSetting(rules: Rules, typed: string): Parsed<Setting> {
  const settings = settingsOf(rules);
  const path = typed.slice(0, 80).toLowerCase();
  const found = settings.find(({ key }) => key.toLowerCase() === path);
  if (found !== undefined) return E.right(found);
  const price = derivedPrice(path);
  if (price !== undefined) return failure(`${typed}: ${price}`);
  const guess = nearestKey(rules, path, settings.map(({ key }) => key));
  return failure(`found the unknown key ${quote(typed)}. The nearest is "${guess}".`);
}

/** Ignores a missing start of the path and accepts a species' alias, as people often type those. */
function nearestKey({ species }: Rules, path: string, keys: readonly string[]): string {
  const words = path.split(".").map((word) =>
    species.find(({ aliases }) => aliases.includes(word))?.name ?? word
  );
  const meant = words.join(".");
  const apart = (key: string): number => {
    const own = key.toLowerCase().split(".");
    if (`.${own.join(".")}.`.includes(`.${meant}.`)) return 0;
    return Math.min(...own.map((_, from) => distance(meant, own.slice(from).join("."))));
  };
  return lowestBy(keys, apart);
}

function leavesOf(table: Block, prefix: string): readonly Setting[] {
  return Object.entries(table).flatMap(([name, value]) =>
    isRecord(value) ? leavesOf(value, `${prefix}${name}.`) : [{ key: prefix + name, value }]
  );
}

function put(table: Block, [name, ...rest]: readonly string[], value: unknown): Block {
  const inner = isRecord(table[name]) ? table[name] : {};
  return { ...table, [name]: rest.length === 0 ? value : put(inner, rest, value) };
}
