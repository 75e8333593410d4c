import * as E from "fp-ts/lib/Either.js";
import defaults from "../../../data/park_rules.json" with { type: "json" };
import { describeValue, isRecord } from "../../text/decoding.ts";
import { parseJson, repeatedKey } from "../../text/json.ts";
import { bundled, failure, MAX_PROBLEMS, type Parsed, type Problem } from "../../text/problem.ts";
import { didYouMean } from "../../text/suggest.ts";
import { decodeText, printable, type Source } from "../../text/text.ts";
import { compileRules, DERIVED_PRICES, type Rules } from "../rules/rules.ts";

type Table = Readonly<Record<string, unknown>>;

export function defaultRules(): Rules {
  return bundled(parseRules("{}"));
}

/**
 * Reads a rules file: JSON that overrides any part of the default rules.
 *
 * ```ts
 * import { assert, assertStringIncludes } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const parsed = park.parseRules('{ "fish": { "lifspan": 5 } }');
 * assert(parsed._tag === "Left");
 * assertStringIncludes(parsed.left[0].message, "fish.lifspan");
 * ```
 */
export function parseRules(source: Source): Parsed<Rules> {
  const text = decodeText(source);
  const json = parseJson(text, "a rules file");
  if (E.isLeft(json)) return json;
  if (!isRecord(json.right)) {
    return failure(`found ${describeValue(json.right)}, wanted an object of rules`);
  }
  const problems: Problem[] = [repeatedKey(text) ?? []].flat();
  const report = (place: string, message: string): void =>
    void problems.push({ message: printable(`${place.slice(0, 80)}: ${message}`) });

  function merge(base: Table, changes: Table, prefix: string): Table {
    const merged = new Map(Object.entries(base));
    for (const [typed, change] of Object.entries(changes)) {
      if (problems.length >= MAX_PROBLEMS || merged.size > 50) break;
      const key = Object.keys(base).find((known) => known.toLowerCase() === typed.toLowerCase());
      const current = key === undefined ? undefined : base[key];
      if (key === undefined && prefix === "species." && isRecord(change)) {
        const row = newSpecies(base, change, prefix + typed);
        if (row !== undefined) merged.set(typed.toLowerCase(), row);
      } else if (key === undefined) report(prefix + typed, unknownKey(prefix, typed, base));
      else if (!isRecord(current)) merged.set(key, lowered(change));
      else if (isRecord(change)) merged.set(key, merge(current, change, `${prefix}${key}.`));
      else report(prefix + key, `found ${describeValue(change)}, wanted an object`);
    }
    return Object.fromEntries(merged);
  }

  function newSpecies(rows: Table, { like, ...changes }: Table, place: string): Table | undefined {
    const model = typeof like === "string" ? rows[like.toLowerCase()] : undefined;
    if (isRecord(model) && "glyph" in model) {
      const unpriced = { ...model, aliases: [], eggPrice: undefined, taggedPrice: undefined };
      return merge(unpriced, changes, `${place}.`);
    }
    const guess = didYouMean(place.slice("species.".length), Object.keys(rows));
    report(place, `found an unknown species, wanted a known one, or "like" to add one.${guess}`);
    return undefined;
  }

  const rules = compileRules(merge(defaults, json.right, ""), "");
  if (problems.length === 0) return rules;
  return E.left([...problems, ...E.isLeft(rules) ? rules.left : []].slice(0, MAX_PROBLEMS));
}

function unknownKey(prefix: string, typed: string, base: Table): string {
  const derived = DERIVED_PRICES.find(([name, key]) =>
    prefix === `species.${name}.` && key.toLowerCase() === typed.toLowerCase()
  );
  if (derived !== undefined) {
    const [, key, leader, factor] = derived;
    return `found a price that is always ${factor} × species.${leader}.${key}, wanted that one set`;
  }
  const known = Object.keys(base);
  return `found an unknown key.${
    didYouMean(typed, known) || ` Wanted one of ${known.join(", ")}.`
  }`;
}

/** Every word in the rules is a keyword, so letter case does not matter. */
function lowered(value: unknown): unknown {
  const lower = (item: unknown): unknown => typeof item === "string" ? item.toLowerCase() : item;
  return Array.isArray(value) ? value.map(lower) : lower(value);
}
