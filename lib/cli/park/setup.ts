import * as E from "fp-ts/lib/Either.js";
import { parseLegend } from "../../games/park/formats/legend.ts";
import { defaultMap, type ParkMap, readMap } from "../../games/park/formats/map_file.ts";
import { defaultRules, readRules } from "../../games/park/formats/rules_file.ts";
import type { Rules } from "../../games/park/rules/rules.ts";
import type { Scenario } from "../../games/park/scenario.ts";
import { start } from "../../games/park/start.ts";
import type { State } from "../../games/park/state.ts";
import { DEFAULT_JSON_LIMITS } from "../../text/json.ts";
import { type Call, type Flag, SEED_FLAG, seedOf, usageError } from "../call.ts";
import { load, type Task } from "../effect.ts";
import { displayName, readFileOrFail } from "../input.ts";
import type { SeededStart } from "../play/start.ts";
import { printNote } from "../output.ts";
import type { Parsed } from "../../text/problem.ts";

export const SETUP_FLAGS: readonly Flag[] = [
  SEED_FLAG,
  { name: "scenario", value: "NAME", help: 'One from "threefold park scenarios", or your file' },
  { name: "map", value: "FILE", help: "Your own two maps" },
  { name: "legend", value: "G=grass", repeats: true, help: "What a glyph of your map means" },
  {
    name: "rules",
    value: "FILE",
    repeats: true,
    help: "JSON over data/park_rules.json, or over the scenario's rules; several merge in order",
  },
];

export function* startAfresh(call: Call): Task<SeededStart<State>> {
  const scenarioFor = yield* scenarioFlag(call);
  if (scenarioFor !== undefined) {
    const { startScenario } = yield* load(() => import("../../games/park/scenarios.ts"));
    const seed = yield* seedOf(call);
    return { start: startScenario(seed, yield* scenarioFor(seed)), seed };
  }
  const map = yield* mapOf(call, yield* rulesOf(call), true);
  const seed = yield* seedOf(call);
  return { start: start(seed, { map }), seed, notes: map.notes };
}

/** The one scenario of a command that may run many seeds, or none: a contract is that of `--seed`. */
export function* chosenScenario(call: Call): Task<Scenario | undefined> {
  const scenarioFor = yield* scenarioFlag(call);
  if (scenarioFor === undefined) return undefined;
  if (call.values.has("seed")) return yield* scenarioFor(yield* seedOf(call));
  if (call.values.get("scenario")?.toLowerCase() !== "contract") return yield* scenarioFor(0);
  return yield* usageError(call, "each seed has its own contract, so give --seed.");
}

function* scenarioFlag(call: Call): Task<((seed: number) => Task<Scenario>) | undefined> {
  if (call.repeated.get("legend")?.length && !call.values.has("map")) {
    yield* usageError(call, "--legend needs a --map to apply to.");
  }
  const typed = call.values.get("scenario");
  if (typed === undefined) return undefined;
  if (call.values.has("map")) {
    yield* usageError(call, "--scenario brings its own map, so leave out --map.");
  }
  const { scenarioOf } = yield* load(() => import("./scenarios.ts"));
  const { withRulesFile } = yield* load(() => import("../../games/park/formats/scenario_file.ts"));
  const scenarioFor = yield* scenarioOf(call, typed);
  return (seed) => withRulesFlags(call, scenarioFor(seed), withRulesFile);
}

export function rulesOf(call: Call): Task<Rules> {
  return withRulesFlags(call, defaultRules(), (rules, bytes) => readRules(bytes, rules.file));
}

/** Lays each `--rules` file in turn over some rules, or over a scenario. */
function* withRulesFlags<Base>(
  call: Call,
  base: Base,
  overlay: (base: Base, bytes: Uint8Array) => Parsed<Base>,
): Task<Base> {
  for (const path of call.repeated.get("rules") ?? []) {
    base = yield* readFileOrFail(path, (bytes) => overlay(base, bytes), DEFAULT_JSON_LIMITS.bytes);
  }
  return base;
}

export function* mapOf(call: Call, rules: Rules, isForPlay: boolean): Task<ParkMap> {
  const path = call.values.get("map");
  if (path === undefined) return defaultMap(rules);
  const typed = call.repeated.get("legend")?.map((text) => ({ text })) ?? [];
  const legend = yield* orMisuse(call, "--legend: ", parseLegend(typed, rules));
  const map = yield* readFileOrFail(path, (bytes) => readMap(bytes, rules, isForPlay, legend));
  for (const note of map.notes ?? []) yield* printNote(`${displayName(path)}: ${note}`);
  return map;
}

export function* orMisuse<Value>(call: Call, place: string, parsed: Parsed<Value>): Task<Value> {
  if (E.isRight(parsed)) return parsed.right;
  const messages = parsed.left.map(({ message }) => message.replace(/(?<![.?])$/, "."));
  return yield* usageError(call, place + messages.join(" "));
}
