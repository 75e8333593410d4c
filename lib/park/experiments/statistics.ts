import { sortedBy } from "../../engine/collections.ts";
import type { Outcome } from "./run.ts";
import type { Rules } from "../rules/rules.ts";

/** A chart has about this many points across, so its memory does not grow with the turns. */
const POINTS = 250;

/** One figure, over all the runs. */
interface Spread {
  readonly least: number;
  readonly median: number;
  readonly most: number;
}

export interface Point extends Spread {
  readonly turn: number;
}

export interface Series {
  readonly name: string;
  readonly points: readonly Point[];
}

/** The turns to chart. A change is sampled on its turn and the one before, to show as a step. */
export function turnsToSample(turns: number, changeTurns: readonly number[]): readonly number[] {
  const stride = Math.max(1, Math.ceil(turns / POINTS));
  const even = Array.from({ length: Math.ceil(turns / stride) }, (_, at) => at * stride);
  const all = new Set([...even, turns, ...changeTurns.flatMap((turn) => [turn - 1, turn])]);
  return sortedBy([...all].filter((turn) => turn >= 0 && turn <= turns), (turn) => turn);
}

/** Each count of the census, over one combination's runs. */
export function seriesOf(
  outcomes: readonly Outcome[],
  turns: readonly number[],
): readonly Series[] {
  return Object.keys(outcomes[0].counts).map((name, column, { length }) => ({
    name,
    points: turns.map((turn, at) => (
      { turn, ...spreadOf(outcomes.map(({ samples }) => samples[at * length + column])) }
    )),
  }));
}

/** There must be at least one value. */
function spreadOf(values: readonly number[]): Spread {
  const rising = sortedBy(values, (value) => value);
  const last = rising.length - 1;
  const median = (rising[Math.floor(last / 2)] + rising[Math.ceil(last / 2)]) / 2;
  return { least: rising[0], median, most: rising[last] };
}

const FIGURES = ["lasts", "median", "min", "max", "died_out"] as const;

export function summaryColumns({ species }: Rules): readonly string[] {
  return ["runs", ...species.flatMap(({ name }) => FIGURES.map((figure) => `${name}_${figure}`))];
}

/** One combination's runs, as the cells under {@link summaryColumns}. */
export function summaryOf(outcomes: readonly Outcome[], rules: Rules): readonly (number | "")[] {
  const figures = rules.species.flatMap(({ name, index }): (number | "")[] => {
    const { least, median, most } = spreadOf(outcomes.map(({ counts }) => counts[name]));
    const without = outcomes.filter(({ counts }) => counts[name] === 0);
    const share = Number((1 - without.length / outcomes.length).toFixed(4));
    // A species that was never there did not die out.
    const ends = without.map(({ lastSeen }) => lastSeen[index] + 1).filter((turn) => turn > 0);
    return [share, median, least, most, ends.length === 0 ? "" : spreadOf(ends).median];
  });
  return [outcomes.length, ...figures];
}

/** The median over the runs of each flow's total. */
export function medianFlows(outcomes: readonly Outcome[]): readonly number[] {
  return outcomes[0].flows.map((_, at) => spreadOf(outcomes.map(({ flows }) => flows[at])).median);
}
