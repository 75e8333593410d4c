// Turns the flags of `park simulate` into runs, and refuses all that it can before the first.
import { MAX_SEED } from "../../engine/random.ts";
import { highestBy } from "../../engine/collections.ts";
import { type Design, design, laterChanges } from "../../games/park/experiments/design.ts";
import { type Factor, FACTOR_PARSERS } from "../../games/park/experiments/factors.ts";
import type { Run } from "../../games/park/experiments/run.ts";
import { turnsToSample } from "../../games/park/experiments/statistics.ts";
import type { Rules } from "../../games/park/rules/rules.ts";
import type { Scenario } from "../../games/park/scenario.ts";
import { applyDue } from "../../games/park/rules/world/changes.ts";
import { withArea, type World } from "../../games/park/rules/world/world.ts";
import { quote } from "../../text/problem.ts";
import { type Call, seedOf, usageError, wholeNumberFlag } from "../call.ts";
import { load, type Task } from "../effect.ts";
import { type Plot, plotOf } from "./plot.ts";
import { chosenScenario, mapOf, orMisuse, rulesOf } from "./setup.ts";
import { startWorld } from "../../games/park/formats/map_file.ts";
import { MAX_JOBS } from "../worker_effects.ts";

const MAX_TURNS = 1_000_000_000;
const MAX_RUNS = 10_000;
/** Rows are printed at least this often, however few there are. */
const MAX_TURNS_PER_PIECE = 500;

export interface Experiment {
  readonly design: Design;
  readonly seeds: readonly number[];
  readonly turns: number;
  /** Over all the runs, turn 0 included. */
  readonly turnsInAll: number;
  readonly every: number;
  readonly isSummary: boolean;
  readonly showsFlows: boolean;
  readonly jobs?: number;
  readonly plot?: Plot;
  readonly sampleTurns: readonly number[];
  readonly startFor: Starter;
}

type Starter = (seed: number, rules: Rules) => World;

export function* experimentOf(call: Call): Task<Experiment> {
  const turns = (yield* wholeNumberFlag(call, "turns", 0, MAX_TURNS)) ?? 1000;
  const runs = (yield* wholeNumberFlag(call, "runs", 1, MAX_RUNS)) ?? 1;
  const every = (yield* wholeNumberFlag(call, "every", 1, MAX_TURNS)) ?? 1;
  const jobs = yield* wholeNumberFlag(call, "jobs", 1, MAX_JOBS);
  const scenario = yield* chosenScenario(call);
  const rules = scenario?.rules ?? (yield* rulesOf(call));
  const changes = laterChanges(scenario);
  const factors = yield* factorsOf(call, rules);
  const checked = yield* orMisuse(call, "", design({ rules, changes, factors, turns, runs }));
  const { combinations } = checked;
  const startFor = yield* starterOf(call, combinations[0].rules, scenario);
  const plot = yield* plotOf(call, checked, runs);
  const firstSeed = yield* seedOf(call);
  yield* checkRoom(call, factors, startFor(firstSeed, combinations[0].rules));
  const changeTurns = [...changes, ...factors].map(({ turn }) => turn);
  return {
    ...{ design: checked, turns, every, jobs, plot, startFor },
    seeds: Array.from({ length: runs }, (_, at) => (firstSeed + at) % (MAX_SEED + 1)),
    turnsInAll: combinations.length * runs * (turns + 1),
    isSummary: call.switches.has("summary"),
    showsFlows: call.switches.has("flows"),
    sampleTurns: plot && plot.kind !== "survival" ? turnsToSample(turns, changeTurns) : [],
  };
}

/** Each seed of the first combination, then of the next. Each is made when it is asked for. */
export function* runsOf(experiment: Experiment): Generator<Run, void, void> {
  const { design, seeds, turns, turnsInAll, showsFlows, sampleTurns, startFor } = experiment;
  const every = experiment.isSummary ? null : experiment.every;
  const isSummarised = experiment.isSummary || experiment.plot?.kind === "survival";
  const turnsPerPiece = Math.min(MAX_TURNS_PER_PIECE, Math.ceil(turnsInAll / 100));
  const shared = { turns, every, showsFlows, isSummarised, sampleTurns, turnsPerPiece };
  for (const { labels, rules, changes } of design.combinations) {
    for (const seed of seeds) {
      const [start, cells] = [startFor(seed, rules), `${[...labels, seed]}`];
      yield { ...shared, start, changes, cells };
    }
  }
}

function* factorsOf(call: Call, rules: Rules): Task<readonly Factor[]> {
  const factors: Factor[] = [];
  for (const [flag, parse] of FACTOR_PARSERS) {
    for (const text of call.repeated.get(flag) ?? []) {
      factors.push(...yield* orMisuse(call, `--${flag} is ${quote(text)}: `, parse(text, rules)));
    }
  }
  return factors;
}

/** `first` are the first combination's rules. The others have the same glyphs. */
function* starterOf(call: Call, first: Rules, scenario?: Scenario): Task<Starter> {
  if (scenario === undefined) {
    const map = yield* mapOf(call, first, false);
    return (seed, rules) => startWorld(seed, { ...map, rules });
  }
  if (first.species.some(({ glyph, index }) => glyph !== scenario.rules.species[index].glyph)) {
    return yield* usageError(call, "--scenario brings its own map, so leave its glyphs alone.");
  }
  const { scenarioWorld } = yield* load(() => import("../../games/park/scenarios.ts"));
  return (seed, rules) => scenarioWorld(seed, scenario, rules);
}

/** Tries each sweep's largest release on an empty map, so that it fails now and not at the end. */
function* checkRoom(call: Call, factors: readonly Factor[], start: World): Task<void> {
  const empty = withArea(start, "south", { dinosaurs: [] });
  for (const { isVaried, levels } of factors) {
    const releases = levels.filter((level) => level.kind === "release");
    if (!isVaried || releases.length === 0) continue;
    const largest = highestBy(releases, ({ count }) => count);
    yield* orMisuse(call, "--add: ", applyDue({ ...empty, turn: largest.turn }, [largest]));
  }
}
