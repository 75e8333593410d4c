import type { Rules } from "../rules/rules.ts";
import type { Outcome } from "./run.ts";
import { spreadOf } from "./samples.ts";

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
