// The park that a setup names: a scenario or the classic one, under the user's rules if any.
import * as E from "fp-ts/lib/Either.js";
import { hashText } from "../../../../engine/recording.ts";
import { DEFAULT_JSON_LIMITS } from "../../../../text/json.ts";
import { pack, unpack } from "../../../../text/packing.ts";
import { failure, mapParsed, type Parsed, quote } from "../../../../text/problem.ts";
import { decodeText } from "../../../../text/text.ts";
import type { UserFile } from "../../../../widgets/effect.ts";
import { defaultMap, startWorld } from "../../formats/map_file.ts";
import { defaultRules, parseRules } from "../../formats/rules_file.ts";
import { parseScenario, resemblesScenario, withRulesFile } from "../../formats/scenario_file.ts";
import { findSetting } from "../../rules/overrides.ts";
import { findSpecies } from "../../rules/world/changes.ts";
import type { Rules } from "../../rules/rules.ts";
import type { World } from "../../rules/world/world.ts";
import type { Scenario } from "../../scenario.ts";
import { builtInScenario, SCENARIO_FILES, scenarioWorld } from "../../scenarios.ts";
import { type Setup, withFile, withoutChange } from "./setup.ts";

/** A link holds two files, and Firefox opens no address of 1 MiB. */
const MAX_PACKED_LENGTH = 450_000;
const TOO_LARGE = "found a file too large for the lab, wanted it run by the command";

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

/** The setup with a rules file or a scenario, if that gives a park. */
export function withUserFile(setup: Setup, { name, bytes }: UserFile): Parsed<Setup> {
  if (bytes.length > DEFAULT_JSON_LIMITS.bytes) return failure(TOO_LARGE);
  const text = decodeText(bytes);
  const packed = pack(text);
  const own = withFile(setup, resemblesScenario(text) ? "scenario" : "rules", name, packed);
  return packed.length > MAX_PACKED_LENGTH ? failure(TOO_LARGE) : mapParsed(parkOf(own), () => own);
}

/** Drops each change that names a species which the park does not have. */
export function fitted(setup: Setup, { rules }: Park): Setup {
  return setup.changes.reduceRight((sofar, one, index) => {
    const found = one.kind === "set"
      ? findSetting(rules, one.key)
      : findSpecies(rules, one.species);
    return found._tag === "Right" ? sofar : withoutChange(sofar, index);
  }, setup);
}

export function startOf({ scenario }: Park, rules: Rules, seed: number): World {
  return scenario ? scenarioWorld(seed, scenario, rules) : startWorld(seed, defaultMap(rules));
}
