import * as E from "fp-ts/lib/Either.js";
import { type Combination, namesOf } from "../../games/park/experiments/design.ts";
import type { Outcome, RunFailure } from "../../games/park/experiments/run.ts";
import { type Series, seriesOf } from "../../games/park/experiments/statistics.ts";
import { headerOf, summaryRow } from "../../games/park/experiments/table.ts";
import type { Call, Subcommand } from "../call.ts";
import { ask, exit, type IoFailure, load, type Task } from "../effect.ts";
import { describeFailure } from "../input.ts";
import { fail, showProgress, wipeProgress } from "../output.ts";
import { experimentOf } from "./experiment.ts";
import { sourceFor } from "./jobs.ts";
import { writeChart } from "./plot.ts";
import { SETUP_FLAGS } from "./setup.ts";

export const subcommand: Subcommand = {
  flags: [
    { name: "turns", value: "N", help: "How many turns to run (default 1000)" },
    ...SETUP_FLAGS,
    { name: "runs", value: "K", help: "Run K seeds: the given one and those after it (default 1)" },
    { name: "every", value: "M", help: "Print turn 0, every Mth turn and the last (default 1)" },
    {
      name: "set",
      value: "KEY=VALUE[@TURN]",
      repeats: true,
      help: "Set a rule by its dotted path, from the start or from a turn; may be repeated",
    },
    {
      name: "vary",
      value: "KEY=A,B,C[@TURN]",
      repeats: true,
      help: "Run each value, or each of FROM..TO:STEP; repeat it for every combination",
    },
    {
      name: "add",
      value: "SPECIES=COUNT@TURN",
      repeats: true,
      help:
        "Release well-fed adults on the south map; may be repeated. Counts such as 0,2,8 vary it",
    },
    { name: "summary", help: "Print one row for each combination: what lasts, and how many" },
    { name: "flows", help: "Add births, releases and deaths by cause since the last row" },
    { name: "plot", value: "FILE.svg", help: "Chart each combination's median and range by turn" },
    { name: "survival", help: "With --plot, chart what lasts by one varied value, or by two" },
    { name: "phase", help: "With --plot, chart one run's predators against their prey" },
    { name: "jobs", value: "N", help: "Use N cores (default: all, where there is enough work)" },
  ],
  examples: [
    "threefold park simulate --turns 2000 --seed 1 --every 100",
    "threefold park simulate --runs 20 --add velociraptor=0,2,8@500 --plot park.svg",
    "threefold park simulate --vary adultAge=20,40 --plot age.svg --survival",
    "threefold park simulate --set terrain.grassChance=0@300 --flows --every 50",
  ],
  run,
};

function* run(call: Call): Task<void> {
  const experiment = yield* experimentOf(call);
  const { design, seeds, turns, plot } = experiment;
  const source = yield* sourceFor(experiment);
  const { environment } = call;
  /** Set once stdout fails. The runs go on only if there is a chart to finish. */
  let printFailure: IoFailure | undefined;

  function* cleanUp(): Task<void> {
    yield* source.close();
    yield* wipeProgress(environment);
  }

  function* print(text: string): Task<void> {
    if (text === "" || printFailure !== undefined) return;
    // Clear the progress bar if it may share a terminal with the rows.
    if (environment.isTerminal.stdout || experiment.isSummary) yield* wipeProgress(environment);
    const printed = yield* ask("tryPrint", text);
    if (E.isRight(printed)) return;
    printFailure = printed.left;
    if (plot !== undefined) return;
    yield* cleanUp();
    yield* exitAfter(printFailure);
  }

  function* printRun(combination: Combination, seed: number): Task<Outcome> {
    for (;;) {
      const { rows, end } = yield* source.next();
      yield* print(rows);
      yield* showProgress(environment, source.turnsDone(), experiment.turnsInAll);
      if (end === undefined) continue;
      if (E.isRight(end)) return end.right;
      yield* cleanUp();
      yield* fail(describeStop(end.left, [...namesOf(design, combination), `seed ${seed}`]));
    }
  }

  yield* print(headerOf(experiment, design));
  const series: (readonly Series[])[] = [];
  const ends: (readonly Outcome[])[] = [];
  for (const combination of design.combinations) {
    const outcomes: Outcome[] = [];
    for (const seed of seeds) outcomes.push(yield* printRun(combination, seed));
    if (experiment.isSummary) yield* print(summaryRow(experiment, combination, outcomes));
    if (plot?.kind === "survival") ends.push(outcomes);
    else if (plot !== undefined) series.push(seriesOf(outcomes, experiment.sampleTurns));
  }
  yield* cleanUp();
  if (plot === undefined) return;
  const charts = yield* load(() => import("../../games/park/experiments/chart.ts"));
  const chart = { design, turns, firstSeed: seeds[0], runs: seeds.length };
  const draw = {
    populations: () => charts.drawPopulations(chart, series),
    survival: () => charts.drawSurvival(chart, ends),
    phase: () => charts.drawPhases(chart, series[0]),
  };
  yield* writeChart(plot, draw[plot.kind]());
  if (printFailure !== undefined) yield* exitAfter(printFailure);
}

/** A closed pipe, as after `| head`, is not a failure. */
function exitAfter(stdout: IoFailure): Task<never> {
  return stdout.cause === "closed" ? exit(0) : fail(`stdout: ${describeFailure("write", stdout)}`);
}

function describeStop({ cause, message }: RunFailure, run: readonly string[]): string {
  if (cause === "overrun") return `threefold park simulate: ${run.join(", ")}, ${message}`;
  return run.length > 1 ? `--add: ${message} (${run.join(", ")})` : `--add: ${message}`;
}
