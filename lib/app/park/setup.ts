import { defaultMap, type ParkMap, readMap } from "../../park/formats/map_file.ts";
import { defaultRules, parseRules } from "../../park/formats/rules_file.ts";
import { start } from "../../park/start.ts";
import type { State } from "../../park/state.ts";
import { type Call, type Flag, SEED_FLAG, seedOf } from "../call.ts";
import type { Task } from "../effect.ts";
import { readParsed } from "../input.ts";
import type { Start } from "../play/begin.ts";

export const SETUP_FLAGS: readonly Flag[] = [
  SEED_FLAG,
  { name: "map", value: "FILE", help: "Your own two maps" },
  { name: "rules", value: "FILE", help: "JSON that overrides any part of data/park_rules.json" },
];

export function* mapOf(call: Call, isForPlay: boolean): Task<ParkMap> {
  const [rulesPath, mapPath] = [call.values.get("rules"), call.values.get("map")];
  const rules = rulesPath === undefined ? defaultRules() : yield* readParsed(rulesPath, parseRules);
  if (mapPath === undefined) return defaultMap(rules);
  return yield* readParsed(mapPath, (bytes) => readMap(bytes, rules, isForPlay));
}

export function* startAfresh(call: Call): Task<Required<Start<State>>> {
  const map = yield* mapOf(call, true);
  const seed = yield* seedOf(call);
  return { start: start(seed, { map }), seed };
}
