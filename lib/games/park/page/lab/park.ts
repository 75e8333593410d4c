// The park that a setup names: a scenario or the classic one, under the user's rules if any.
import * as E from "fp-ts/lib/Either.js";
import { hashText } from "../../../../engine/recording.ts";
import { DEFAULT_JSON_LIMITS } from "../../../../text/json.ts";
import { pack, unpack } from "../../../../text/packing.ts";
import type { Parsed } from "../../../../text/problem.ts";
import { describeProblems, failure, mapParsed, quote } from "../../../../text/problem.ts";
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
import { type FileFlag, type Setup, withFile, withoutChange } from "./setup.ts";

/** A link holds two files, and Firefox opens no address of 1 MiB. */
const MAX_PACKED_LENGTH = 450_000;

export interface Park {
  /** A hash of its files' contents, so that an edited file's runs are not taken for the old. */
  readonly id: string;
  readonly scenario?: Scenario;
  readonly rules: Rules;
}

/** A bad file gives one problem, whose message lists its faults as `name:line: …`. */
export function parkOf(setup: Setup): Parsed<Park> {
  const { scenario: name, files = {} } = setup;
  const id = hashText(`${files.scenario} ${files.rules}`);
  function read<Value>(flag: FileFlag, parse: (text: string) => Parsed<Value>): Parsed<Value> {
    const text = unpack(files[flag]!, DEFAULT_JSON_LIMITS.bytes);
    const parsed = E.isLeft(text) ? failure(text.left) : parse(text.right);
    return E.isLeft(parsed) ? failure(describeProblems(setup[flag]!, parsed.left)) : parsed;
  }
  if (name === undefined) {
    const rules = files.rules ? read("rules", parseRules) : E.right(defaultRules());
    return mapParsed(rules, (own) => ({ id, rules: own }));
  }
  const base = files.scenario ? read("scenario", parseScenario) : builtIn(name);
  const whole = files.rules && E.isRight(base) &&
    read("rules", (text) => withRulesFile(base.right, text));
  return mapParsed(whole || base, (scenario) => ({ id, scenario, rules: scenario.rules }));
}

function builtIn(name: string): Parsed<Scenario> {
  if (Object.hasOwn(SCENARIO_FILES, name)) return E.right(builtInScenario(name));
  return failure(`there is no park ${quote(name)}`);
}

/** The setup with a rules file or a scenario, unless that is too large for its link. */
export function withUserFile(setup: Setup, { name, bytes }: UserFile): Setup | undefined {
  if (bytes.length > DEFAULT_JSON_LIMITS.bytes) return undefined;
  const text = decodeText(bytes);
  const [flag, packed] = [resemblesScenario(text) ? "scenario" : "rules", pack(text)] as const;
  return packed.length > MAX_PACKED_LENGTH ? undefined : withFile(setup, flag, name, packed);
}

/** Drops each change that names a species which the park does not have. */
export function withKnownSpecies(setup: Setup, { rules }: Park): Setup {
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
