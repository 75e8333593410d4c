// One seed of one combination. All here is plain data, so that it can pass to and from a worker.
import * as E from "fp-ts/lib/Either.js";
import { problemsOf } from "../../../text/problem.ts";
import { census, countsOf } from "../rules/world/census.ts";
import type { Change } from "../rules/world/changes.ts";
import { checkItemLimit, type World } from "../rules/world/world.ts";
import { FlowCounter } from "./flows.ts";
import { simulate } from "./simulate.ts";

export interface Run {
  readonly start: World;
  readonly changes: readonly Change[];
  readonly turns: number;
  /** The cells that begin each row. */
  readonly cells: string;
  /** The turns from row to row, or null where only the outcome is wanted. */
  readonly every: number | null;
  readonly showsFlows: boolean;
  /** Whether its outcome goes into a summary. */
  readonly isSummarised: boolean;
  /** The turns that a chart needs, in order. */
  readonly sampleTurns: readonly number[];
  readonly turnsPerPiece: number;
}

/** `flows` and `lastSeen` are the {@link FlowCounter}'s, kept only for flows or a summary. */
export interface Outcome {
  readonly counts: Readonly<Record<string, number>>;
  readonly flows: readonly number[];
  readonly lastSeen: readonly number[];
  /** The census at each sample turn, end to end. */
  readonly samples: Int32Array;
}

/** Those of one combination's runs. */
export type Outcomes = readonly Outcome[];

/** What stopped a run: the rules outgrew a limit, or a release had no room. */
export type RunFailure = Readonly<{ cause: "overrun" | "release"; message: string }>;

/** The CSV rows of some turns. The last piece of a run has its `end`. */
export interface Piece {
  readonly rows: string;
  readonly turns: number;
  /** The {@link Outcome}'s `samples` so far. Only a piece with no `end` has them. */
  readonly samples?: Int32Array;
  readonly end?: E.Either<RunFailure, Outcome>;
}

export function* piecesOf(run: Run): Generator<Piece, void, void> {
  const { start, changes, cells, every, showsFlows, sampleTurns } = run;
  const counter = new FlowCounter(start.rules, changes);
  const width = countsOf(start).length;
  const samples = new Int32Array(width * sampleTurns.length);
  let [rows, turns, sampled, shown] = ["", 0, 0, [...counter.flows]];
  const stop = (cause: RunFailure["cause"], message: string): Piece => (
    { rows, turns, end: E.left({ cause, message }) }
  );

  for (const step of simulate(start, changes)) {
    if (E.isLeft(step)) return yield stop("release", step.left[0].message);
    const { world } = step.right;
    const isLast = world.turn === run.turns;
    turns++;
    if (showsFlows || run.isSummarised) counter.record(step.right);
    if (every !== null && (world.turn % every === 0 || isLast)) {
      const flows = showsFlows ? `,${counter.flows.map((total, at) => total - shown[at])}` : "";
      rows += `${cells},${world.turn},${countsOf(world)}${flows}\n`;
      if (showsFlows) shown = [...counter.flows];
    }
    if (sampled < sampleTurns.length && world.turn === sampleTurns[sampled]) {
      samples.set(countsOf(world), width * sampled++);
    }
    if (isLast) {
      const { flows, lastSeen } = counter;
      const outcome = { counts: census(world), flows, lastSeen, samples };
      return yield { rows, turns, end: E.right(outcome) };
    }
    const [excess] = problemsOf(checkItemLimit(world));
    if (excess) return yield stop("overrun", `turn ${world.turn}: found ${excess.message}`);
    if (turns < run.turnsPerPiece) continue;
    yield { rows, turns, samples: samples.slice(0, width * sampled) };
    [rows, turns] = ["", 0];
  }
}
