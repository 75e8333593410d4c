import { sortedBy } from "../../../engine/collections.ts";
import type { Outcome } from "./run.ts";
import type { Rules } from "../rules/rules.ts";

/** A chart has about this many points across, so its memory does not grow with the turns. */
const POINTS = 250;

/** One figure, over all the runs. */
type Spread = Readonly<{ least: number; median: number; most: number }>;

export interface Point extends Spread {
  /** A turn, or a varied value. */
  readonly x: number;
}

export type Series = Readonly<{ name: string; points: readonly Point[] }>;

/** The turns to chart. A change is sampled on its turn and the one before, to show as a step. */
export function turnsToSample(turns: number, changeTurns: readonly number[]): readonly number[] {
  const stride = Math.max(1, Math.ceil(turns / POINTS));
  const even = Array.from({ length: Math.ceil(turns / stride) }, (_, at) => at * stride);
  const all = new Set([...even, turns, ...changeTurns.flatMap((turn) => [turn - 1, turn])]);
  return sortedBy([...all].filter((turn) => turn >= 0 && turn <= turns), (turn) => turn);
}

/** Each count of the census, or those that are named, over one combination's runs. */
export function seriesOf(
  outcomes: readonly Pick<Outcome, "counts" | "samples">[],
  turns: readonly number[],
  names?: readonly string[],
): readonly Series[] {
  const all = Object.keys(outcomes[0].counts);
  return (names ?? all).map((name) => {
    const column = all.indexOf(name);
    const countsAt = (at: number) =>
      outcomes.map(({ samples }) => samples[at * all.length + column]);
    return { name, points: turns.map((x, at) => ({ x, ...spreadOf(countsAt(at)) })) };
  });
}

/** There must be at least one value. */
export function spreadOf(values: readonly number[]): Spread {
  const rising = sortedBy(values, (value) => value);
  const last = rising.length - 1;
  const median = (rising[Math.floor(last / 2)] + rising[Math.ceil(last / 2)]) / 2;
  return { least: rising[0], median, most: rising[last] };
}

/** The share of the runs that end with one of the species alive. */
function shareLasting(outcomes: readonly Outcome[], species: string): number {
  return outcomes.filter(({ counts }) => counts[species] > 0).length / outcomes.length;
}

/** One value of a sweep, and its runs. */
export type Sample = Readonly<{ x: number; outcomes: readonly Outcome[] }>;

/** Each species' share of lasting runs, at the values where some run had one alive, if any. */
export function survivalOf(samples: readonly Sample[], { species }: Rules): readonly Series[] {
  return species.map(({ name, index }) => ({
    name,
    points: sortedBy(samples, ({ x }) => x)
      .filter(({ outcomes }) => outcomes.some(({ lastSeen }) => lastSeen[index] >= 0))
      .map(({ x, outcomes }) => ({ x, ...spreadOf([shareLasting(outcomes, name)]) })),
  })).filter(({ points }) => points.length > 0);
}

const SURROUNDINGS = ["fish", "trees", "grass", "reeds", "corpses", "eggs"];

type Group = "Dinosaurs" | "Surroundings";

/** A census's series, as the two groups that are charted apart. */
export function groupsOf(all: readonly Series[]): Readonly<Record<Group, readonly Series[]>> {
  return {
    Dinosaurs: all.filter(({ name }) => !SURROUNDINGS.includes(name)),
    Surroundings: SURROUNDINGS.flatMap((name) => all.filter((each) => each.name === name)),
  };
}

export function peakOf({ points }: Series): number {
  return Math.max(0, ...points.map(({ most }) => most));
}
