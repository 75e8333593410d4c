import * as E from "fp-ts/lib/Either.js";
import type { Send, UserFile } from "../../../../widgets/effect.ts";
import type { ToolEffect, ToolVisit } from "../../../../widgets/tool.ts";
import { unwrapBundled } from "../../../../text/problem.ts";
import { seriesOf } from "../../experiments/statistics.ts";
import { hashOf, parseLink } from "./link.ts";
import type { LabStep, Message, Model } from "./model.ts";
import { parkOf, withKnownSpecies, withUserFile } from "./park.ts";
import { carryOut, type LabRun, planOf, sampleTurnsOf } from "./plan.ts";
import { QUESTIONS } from "./questions.ts";
import { csvOf, jobsIn, outcomesOf, progressOf } from "./results.ts";
import { commandOf, FILE_FLAGS, LIMITS, seedsOf, type Setup } from "./setup.ts";
import { withSweep } from "./stops.ts";
import { visitOf } from "./visit.ts";

const MAX_WORKERS = 8;
/** A usual run ends sooner than this, and sooner than a new worker would be up to speed. */
const STALE_MS = 250;
/** Enough for the largest sweep, and some settings before it. */
const MAX_RESULTS = (LIMITS.cells + LIMITS.stops) * LIMITS.runs;

export function open({ path, base, cores, previous }: ToolVisit<Model>): LabStep {
  const fallback = previous?.setup ?? QUESTIONS[0].setup;
  const linked = path === "" ? E.right(fallback) : parseLink(path);
  const setup = E.isRight(linked) ? linked.right : fallback;
  const [model, effects] = withSetup({
    ...{ base, setup, park: unwrapBundled(parkOf(setup)), populations: E.left([]) },
    results: previous?.results ?? new Map(),
    workers: new Array(Math.min(cores, MAX_WORKERS)).fill(undefined),
    ...{ series: [], ghost: [], isDragging: false, showsFood: false, traced: {} },
  }, setup);
  if (E.isRight(linked)) return [model, effects];
  return [{ ...model, notice: `That link cannot be opened: ${linked.left[0].message}` }, effects];
}

export function update(model: Model, message: Message): LabStep {
  switch (message.kind) {
    case "set":
      return withSetup(model, message.setup, message.isDragging);
    case "ask":
      return withSetup({ ...model, series: [], ghost: [], showsFood: false }, message.setup);
    case "sweep":
      return withSetup(model, withSweep(model.park, model.setup, message.index));
    case "running": {
      const isAwaited = jobsIn(model.populations)[0]?.[0].id === message.id && !hasRuns(model);
      return [isAwaited ? { ...model, series: message.series } : model, []];
    }
    case "ran":
      return withResult(model, message);
    case "stop-stale":
      return stopStale(model);
    case "pick-file":
      return [model, [{ kind: "pick-file" }]];
    case "file":
      return openFile(model, message.file);
    case "trace":
      return [{ ...model, traced: message.traced }, []];
    case "dismiss":
      return [{ ...model, notice: undefined }, []];
    case "show":
      return [{ ...model, showsFood: message.showsFood }, []];
    case "search":
      return [{ ...model, search: message.text }, []];
    case "download": {
      const text = csvOf(model, message.table);
      return [model, text ? [{ kind: "download", name: `${message.table}.csv`, text }] : []];
    }
    case "copy-command":
      return [model, [{ kind: "copy", text: commandOf(model.setup, message.table) }]];
    case "copy-link":
      return [model, [{ kind: "copy", text: model.base + hashOf(model.setup) }]];
    case "visit":
      return visit(model, message.seed);
  }
}

function openFile(model: Model, file: UserFile): LabStep {
  const setup = withUserFile(model.setup, file);
  if (setup !== undefined) return withSetup(model, setup);
  const notice = `${file.name} is too large for the lab. The command can run it.`;
  return [{ ...model, notice }, []];
}

function visit(model: Model, seed: number): LabStep {
  const saved = E.flatMap(model.populations, ({ design }) => visitOf(model.park, design, seed));
  if (E.isRight(saved)) return [model, [{ kind: "look", save: saved.right }]];
  const notice = `Seed ${seed} cannot be opened on the map, which has no room for its releases.`;
  return [{ ...model, notice }, []];
}

export function work(job: LabRun, report: Send<Message>): Message {
  const result = carryOut(job, (series) => report({ kind: "running", id: job.id, series }));
  return { kind: "ran", id: job.id, result };
}

function hasRuns(model: Model): boolean {
  return progressOf(model, "populations")[0] > 0;
}

function withSetup(model: Model, wanted: Setup, isDragging = false): LabStep {
  const isSamePark = wanted.scenario === model.setup.scenario && wanted.files === model.setup.files;
  const read = isSamePark ? E.right(model.park) : parkOf(wanted);
  if (E.isLeft(read)) return [{ ...model, notice: read.left[0].message }, []];
  const [park, setup] = [read.right, isSamePark ? wanted : withKnownSpecies(wanted, read.right)];
  // The address is all that holds a file, so Back must lead to the setting that had it.
  const had = model.setup.files ?? {};
  const losesFile = FILE_FLAGS.some((flag) => had[flag] && had[flag] !== setup.files?.[flag]);
  if (losesFile) return [model, [{ kind: "go", hash: hashOf(setup) }]];
  const isSame = (table: "populations" | "survival"): boolean =>
    park.id === model.park.id && commandOf(setup, table) === commandOf(model.setup, table);
  const leavesGhost = !model.isDragging && hasRuns(model) && !isSame("populations");
  const [next, effects] = schedule(withSeries({
    ...{ ...model, setup, park, isDragging, search: undefined, notice: undefined },
    populations: planOf(park, setup, "populations"),
    // Reuse the sweep's plan when only its own slider moved, as checking it is slow.
    survival: setup.sweeps.at(0) &&
      (isSame("survival") && model.survival || planOf(park, setup, "survival")),
    ghost: leavesGhost ? model.series : model.ghost,
  }));
  return [next, [
    ...effects,
    { kind: "timer", lane: "stale", ms: STALE_MS, message: { kind: "stop-stale" } },
    // Browsers limit how often an address may change.
    ...isDragging ? [] : [{ kind: "address", hash: hashOf(setup) } as const],
  ]];
}

function withSeries(model: Model): Model {
  const { populations, setup } = model;
  const outcomes = outcomesOf(model, jobsIn(populations).flat());
  if (E.isLeft(populations) || outcomes.length === 0) return { ...model, series: [] };
  const turns = sampleTurnsOf(populations.right.design, setup.turns);
  return { ...model, series: seriesOf(outcomes, turns) };
}

function withResult(model: Model, { id, result }: Message & { kind: "ran" }): LabStep {
  const results = new Map([...model.results, [id, result] as const].slice(-MAX_RESULTS));
  const workers = model.workers.map((own) => own === id ? undefined : own);
  const next = { ...model, results, workers };
  const isShown = jobsIn(model.populations).flat().some((job) => job.id === id);
  return schedule(isShown ? withSeries(next) : next);
}

/** The present setting's jobs, then the sweep's seed by seed, so that its whole curve comes early. */
function wantedJobs({ populations, survival, setup }: Model): readonly LabRun[] {
  const bySeed = seedsOf(setup).flatMap((_, at) => jobsIn(survival).map((own) => own[at]));
  const own = jobsIn(populations).flat().map((job, at) => ({ ...job, reports: at === 0 }));
  return [...own, ...bySeed];
}

/** Gives each idle worker the next job that nobody has done or begun. */
function schedule(model: Model): LabStep {
  const workers = [...model.workers];
  const effects: ToolEffect<Message, LabRun>[] = [];
  for (const job of wantedJobs(model)) {
    const idle = workers.indexOf(undefined);
    if (idle < 0) break;
    if (model.results.has(job.id) || workers.includes(job.id)) continue;
    workers[idle] = job.id;
    effects.push({ kind: "work", lane: `run${idle}`, job });
  }
  return [{ ...model, workers }, effects];
}

function stopStale(model: Model): LabStep {
  const wanted = new Set(wantedJobs(model).map(({ id }) => id));
  const workers = model.workers.map((id) => id !== undefined && wanted.has(id) ? id : undefined);
  const cancels = workers.flatMap((id, at) =>
    id === model.workers[at] ? [] : [{ kind: "cancel", lane: `run${at}` } as const]
  );
  const [next, effects] = schedule({ ...model, workers });
  return [next, [...cancels, ...effects]];
}
