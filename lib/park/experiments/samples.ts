import { sortedBy } from "../../engine/collections.ts";
import type { Outcome } from "./run.ts";

/** A chart has about this many points across, so its memory does not grow with the turns. */
const POINTS = 250;

/** One figure, over all the runs. */
export interface Spread {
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
export function spreadOf(values: readonly number[]): Spread {
  const rising = sortedBy(values, (value) => value);
  const last = rising.length - 1;
  const median = (rising[Math.floor(last / 2)] + rising[Math.ceil(last / 2)]) / 2;
  return { least: rising[0], median, most: rising[last] };
}
