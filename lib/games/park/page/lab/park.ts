// The park that a setup names: a scenario or the classic one, under the user's rules if any.
import * as E from "fp-ts/lib/Either.js";
import { hashText } from "../../../../engine/recording.ts";
import { DEFAULT_JSON_LIMITS } from "../../../../text/json.ts";
import { unpack } from "../../../../text/packing.ts";
import { failure, mapParsed, type Parsed, quote } from "../../../../text/problem.ts";
import { defaultMap, startWorld } from "../../formats/map_file.ts";
import { defaultRules, parseRules } from "../../formats/rules_file.ts";
import { parseScenario, withRulesFile } from "../../formats/scenario_file.ts";
import type { Rules } from "../../rules/rules.ts";
import type { World } from "../../rules/world/world.ts";
import type { Scenario } from "../../scenario.ts";
import { builtInScenario, SCENARIO_FILES, scenarioWorld } from "../../scenarios.ts";
import type { Setup } from "./setup.ts";

export interface Park {
  /** Tells it from another whose files have the same names. */
  readonly id: string;
  readonly scenario?: Scenario;
  readonly rules: Rules;
}

export function parkOf({ scenario: name, files = {} }: Setup): Parsed<Park> {
  const id = hashText(`${files.scenario} ${files.rules}`);
  const inPark = (scenario: Scenario): Park => ({ id, scenario, rules: scenario.rules });
  if (name === undefined) {
    const rules = files.rules ? read(files.rules, parseRules) : E.right(defaultRules());
    return mapParsed(rules, (own) => ({ id, rules: own }));
  }
  const base = files.scenario ? read(files.scenario, parseScenario) : builtIn(name);
  if (files.rules === undefined || E.isLeft(base)) return mapParsed(base, inPark);
  return mapParsed(read(files.rules, (text) => withRulesFile(base.right, text)), inPark);
}

function builtIn(name: string): Parsed<Scenario> {
  if (Object.hasOwn(SCENARIO_FILES, name)) return E.right(builtInScenario(name));
  return failure(`there is no park ${quote(name)}`);
}

function read<Value>(packed: string, parse: (text: string) => Parsed<Value>): Parsed<Value> {
  const text = unpack(packed, DEFAULT_JSON_LIMITS.bytes);
  return E.isLeft(text) ? failure(text.left) : parse(text.right);
}

export function startOf({ scenario }: Park, rules: Rules, seed: number): World {
  return scenario ? scenarioWorld(seed, scenario, rules) : startWorld(seed, defaultMap(rules));
}
