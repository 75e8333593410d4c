import * as E from "fp-ts/lib/Either.js";
import { describeProblems, quote } from "../../text/problem.ts";
import { MAX_SEED } from "../../engine/random.ts";
import { didYouMean } from "../../text/suggest.ts";
import { listed } from "../../text/text.ts";
import type { Rules } from "../../park/rules/rules.ts";
import { type Release, simulate } from "../../park/experiments/simulate.ts";
import { startWorld } from "../../park/start.ts";
import { census } from "../../park/rules/world/census.ts";
import { type Call, misuse, seedOf, type Subcommand, wholeNumberFlag } from "../call.ts";
import { ask, load, type Task } from "../effect.ts";
import { BATCH_SIZE, fail, showProgress, wipeProgress } from "../output.ts";
import { type FileKind, objectionTo, writeOwnFile } from "../own_file.ts";
import { Samples } from "../../park/experiments/samples.ts";
import { mapOf, SETUP_FLAGS } from "./setup.ts";

const MOST_TURNS = 1_000_000_000;
const MOST_RUNS = 10_000;
/** However sparse the rows, they are written at least this many turns apart. */
const TURNS_PER_WRITE = 500;

const CHART: FileKind = {
  description: "an SVG picture",
  recognises: (head) => /<svg\b/.test(new TextDecoder().decode(head)),
};

export const subcommand: Subcommand = {
  flags: [
    { name: "turns", value: "N", help: "How many turns to run (default 1000)" },
    ...SETUP_FLAGS,
    { name: "runs", value: "K", help: "Run K seeds: the given one and those after it (default 1)" },
    { name: "every", value: "M", help: "Print turn 0, every Mth turn and the last (default 1)" },
    {
      name: "add",
      value: "SPECIES=COUNT@TURN",
      repeats: true,
      help: "Release well-fed adults on the south map; may be repeated",
    },
    {
      name: "plot",
      value: "FILE.svg",
      help: "Chart the populations; of several runs, median and range",
    },
  ],
  examples: [
    "threefold park simulate --turns 2000 --seed 1 --every 100",
    "threefold park simulate --turns 1500 --seed 1 --runs 20 --add velociraptor=2@500 --plot park.svg",
  ],
  run,
};

function* run(call: Call): Task<void> {
  const { environment } = call;
  const turns = (yield* wholeNumberFlag(call, "turns", 0, MOST_TURNS)) ?? 1000;
  const runs = (yield* wholeNumberFlag(call, "runs", 1, MOST_RUNS)) ?? 1;
  const every = (yield* wholeNumberFlag(call, "every", 1, MOST_TURNS)) ?? 1;
  const map = yield* mapOf(call, false);
  const releases = yield* releasesOf(call, map.rules, turns);
  const plot = call.values.get("plot");
  const objection = plot === undefined ? undefined : yield* objectionTo(plot, CHART);
  if (objection !== undefined) return yield* fail(objection);
  const firstSeed = yield* seedOf(call);

  const samples = plot === undefined ? undefined : new Samples(turns, releases.map((r) => r.turn));
  let csv = `seed,turn,${Object.keys(census(startWorld(firstSeed, map)))}\n`;
  function* write(): Task<void> {
    // The rows and the bar may share a terminal.
    if (environment.isTerminal.stdout) yield* wipeProgress(environment);
    yield* ask("print", csv);
    csv = "";
  }
  for (let index = 0; index < runs; index++) {
    const seed = (firstSeed + index) % (MAX_SEED + 1);
    for (const step of simulate(startWorld(seed, map), turns, releases)) {
      if (E.isLeft(step)) {
        yield* write();
        return yield* fail(describeProblems("--add", step.left));
      }
      const world = step.right;
      if (world.turn % every === 0 || world.turn === turns) {
        csv += `${seed},${world.turn},${Object.values(census(world))}\n`;
      }
      samples?.offer(world);
      if (csv.length > BATCH_SIZE || csv !== "" && world.turn % TURNS_PER_WRITE === 0) {
        yield* write();
      }
      yield* showProgress(environment, index * (turns + 1) + world.turn + 1, runs * (turns + 1));
    }
  }
  yield* write();
  if (plot === undefined || samples === undefined) return;
  const { drawChart } = yield* load(() => import("../../park/experiments/chart.ts"));
  const chart = drawChart({ series: samples.series(), firstSeed, runs, releases });
  const complaint = yield* writeOwnFile(plot, CHART, chart);
  if (complaint !== undefined) yield* fail(complaint);
}

function* releasesOf(call: Call, rules: Rules, turns: number): Task<readonly Release[]> {
  const names = rules.species.map(({ name }) => name);
  const releases: Release[] = [];
  for (const text of (call.repeated.get("add") ?? []).flatMap((value) => value.split(","))) {
    const complain = (wanted: string): Task<never> =>
      misuse(call.name, `--add is ${quote(text)}, wanted ${wanted}`);
    const [, name, count, turn] = /^(.+)=([1-9]\d{0,6})@(\d{1,10})$/.exec(text.toLowerCase()) ?? [];
    if (name === undefined) return yield* complain("SPECIES=COUNT@TURN, as in velociraptor=2@500.");
    const species = rules.species.find((each) => [each.name, ...each.aliases].includes(name));
    if (species === undefined) {
      return yield* complain(`${listed(names)}.${didYouMean(name, names)}`);
    }
    if (+turn > turns) return yield* complain(`a turn within the run's ${turns}.`);
    releases.push({ species, count: +count, turn: +turn });
  }
  return releases;
}
