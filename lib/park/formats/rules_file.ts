import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import defaults from "../../../data/park_rules.json" with { type: "json" };
import { describeValue, isRecord } from "../../text/schema.ts";
import { parseJson, repeatedKey } from "../../text/json.ts";
import { failure, MAX_PROBLEMS, type Parsed, unwrapBundled } from "../../text/problem.ts";
import { decodeText, type Source } from "../../text/text.ts";
import { overridden } from "../rules/overrides.ts";
import { compileRules, type Rules, type Table } from "../rules/rules.ts";

export function defaultRules(): Rules {
  return unwrapBundled(compileRules(defaults, ""));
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
  return readRules(source, defaults);
}

/** Reads a rules file that overrides any part of `base`, which is a whole one. */
export function readRules(source: Source, base: Table): Parsed<Rules> {
  return pipe(
    parseJson(source, "a rules file"),
    E.chain((json) =>
      isRecord(json)
        ? E.right(json)
        : failure(`found ${describeValue(json)}, wanted an object of rules`)
    ),
    E.chain((overrides) => {
      const [repeat, rules] = [repeatedKey(decodeText(source)), overridden(base, overrides)];
      if (repeat === undefined) return rules;
      return E.left([repeat, ...E.isLeft(rules) ? rules.left : []].slice(0, MAX_PROBLEMS));
    }),
  );
}
