// Turns a setup into runs, through the same checks as `park simulate`.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { type Design, design, laterChanges, valueOf } from "../../experiments/design.ts";
import { type Factor, MAX_RELEASED, valuesBetween } from "../../experiments/factors.ts";
import { type Outcome, piecesOf } from "../../experiments/run.ts";
import { type Series, seriesOf, turnsToSample } from "../../experiments/statistics.ts";
import { census } from "../../rules/world/census.ts";
import { failure, type Parsed, unwrapBundled } from "../../../../text/problem.ts";
import type { Send } from "../../../../widgets/effect.ts";
import { type Park, parkOf, startOf } from "./park.ts";
import type { Setup, Sweep, TableName } from "./setup.ts";
import { commandOf, inColumnOrder, LIMITS, nameOf, seedsOf, sweepsInOrder } from "./setup.ts";
import { TURNS_PER_ROW, withChange, withValue } from "./setup.ts";
import { faultOf } from "./wording.ts";

/** One run. Its `id` is its park's and the command that makes it, so equal runs share a result. */
export interface LabRun {
  readonly id: string;
  readonly setup: Setup;
  /** Whether it tells how it is going, so that the chart need not wait for a whole run. */
  readonly reports?: boolean;
}

const TURNS_PER_REPORT = 100;

/** A run's outcome, with its rows of the CSV. */
export type Finished = Outcome & { readonly rows: string };

/** A table's design, and the jobs of each of its combinations. */
export type Plan = Readonly<{ design: Design; jobs: readonly (readonly LabRun[])[] }>;

export function planOf(park: Park, setup: Setup, table: TableName): Parsed<Plan> {
  const { changes, turns, runs } = setup;
  let setups: readonly Setup[] = [setup];
  for (const sweep of table === "survival" ? sweepsInOrder(setup) : []) {
    const swept = sweptSetups(setups, sweep);
    if (E.isLeft(swept)) return swept;
    setups = swept.right;
  }
  const faults = setups.flatMap((each) => each.changes.map((one) => faultOf(one, each)));
  const fault = faults.find(Boolean);
  if (fault !== undefined) return failure(fault);
  const factors = inColumnOrder(setup).map((index): Factor => {
    const byValue = new Map(setups.map(({ changes }) => [valueOf(changes[index]), changes[index]]));
    const [change, levels] = [changes[index], [...byValue.values()]];
    return { name: nameOf(change), turn: change.turn, isVaried: levels.length > 1, levels };
  });
  const { rules, scenario } = park;
  const made = design({ rules, changes: laterChanges(scenario), factors, turns, runs });
  if (E.isLeft(made)) return failure(`These rules do not fit together (${made.left[0].message}).`);
  return E.right({ design: made.right, jobs: setups.map((each) => jobsOf(park, each)) });
}

/** Each setup at each stop of a sweep. */
function sweptSetups(setups: readonly Setup[], sweep: Sweep): Parsed<readonly Setup[]> {
  const { from, to, step, index } = sweep;
  const values = pipe(valuesBetween(from, to, step), E.getOrElse((): readonly number[] => []));
  if (values.length < 2 || values.length > LIMITS.stops) {
    return failure(`From, To and Step must give 2 to ${LIMITS.stops} values.`);
  }
  if (setups.length * values.length > LIMITS.cells) {
    return failure(`The two sweeps must give at most ${LIMITS.cells} pairs. Take a larger Step.`);
  }
  const change = setups[0].changes[index];
  const atStops = (setup: Setup): readonly Setup[] =>
    values.map((value) => withChange(setup, index, withValue(change, value)));
  const isCount = (value: number): boolean =>
    Number.isInteger(value) && value >= 0 && value <= MAX_RELEASED;
  return change.kind === "set" || values.every(isCount)
    ? E.right(setups.flatMap(atStops))
    : failure("From, To and Step must give whole numbers of animals.");
}

function jobsOf(park: Park, setup: Setup): readonly LabRun[] {
  return seedsOf(setup).map((seed) => {
    const own = { ...setup, seed, runs: 1 };
    return { id: park.id + commandOf(own, "populations"), setup: own };
  });
}

export function sampleTurnsOf({ combinations }: Design, turns: number): readonly number[] {
  return turnsToSample(turns, combinations[0].changes.map(({ turn }) => turn));
}

/** A worker's whole job. */
export function carryOut(job: LabRun, report: Send<readonly Series[]>): Parsed<Finished> {
  const { setup, setup: { seed, turns }, reports } = job;
  const park = unwrapBundled(parkOf(setup));
  return E.flatMap(planOf(park, setup, "populations"), ({ design }) => {
    const [{ rules, changes }] = design.combinations;
    const [start, sampleTurns] = [startOf(park, rules, seed), sampleTurnsOf(design, turns)];
    const form = { cells: `${seed}`, every: TURNS_PER_ROW, showsFlows: false, isSummarised: true };
    const turnsPerPiece = reports ? Math.max(TURNS_PER_REPORT, turns / 6) : Infinity;
    const pieces = piecesOf({ start, changes, turns, ...form, sampleTurns, turnsPerPiece });
    for (let [rows, played] = ["", 0];;) {
      const { end, samples, ...piece } = pieces.next().value!;
      [rows, played] = [rows + piece.rows, played + piece.turns];
      if (end === undefined) {
        const sofar = sampleTurns.filter((turn) => turn < played);
        report(seriesOf([{ counts: census(start), samples: samples! }], sofar));
      } else if (E.isRight(end)) return E.right({ ...end.right, rows });
      else return failure(`Seed ${seed} stopped: ${end.left.message}.`);
    }
  });
}
