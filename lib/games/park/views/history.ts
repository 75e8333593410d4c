// The populations over the whole game.
import { censusNames } from "../rules/world/census.ts";
import { type Sample, sampleOf } from "../rules/world/log.ts";
import type { Species } from "../rules/species.ts";
import type { State } from "../state.ts";

/** The log's samples, ending with one of this turn. */
export function samplesOf(state: State): readonly Sample[] {
  const { samples = [], losses = [] } = state.log ?? {};
  return [...samples.filter(({ turn }) => turn < state.turn), sampleOf(state, losses)];
}

export type Point = Readonly<{ turn: number; count: number }>;

type Series = readonly Point[];

/** One column of the census, over time. */
export function seriesOf(state: State, name: string): Series {
  const column = censusNames(state.rules).indexOf(name);
  return samplesOf(state).map(({ turn, counts }) => ({ turn, count: counts[column] }));
}

/** One species over the whole game. */
export interface Population {
  readonly species: Species;
  readonly series: Series;
  readonly peak: number;
  /** The turns of the samples by which another had died. A sale is no death. */
  readonly deaths: readonly number[];
}

/** Each species that has lived in the park. */
export function populationsOf(state: State): readonly Population[] {
  const [samples, losses] = [samplesOf(state), state.log?.losses ?? []];
  return state.rules.species.map((species) => {
    const series = seriesOf(state, species.name);
    const own = losses.flatMap((each, at) =>
      each.species === species.name && each.cause !== "sold" ? [at] : []
    );
    const deaths = samples.filter(({ lost }, at) =>
      at > 0 && own.some((row) => (lost[row] ?? 0) > (samples[at - 1].lost[row] ?? 0))
    ).map(({ turn }) => turn);
    const most = state.scenario?.extremes[species.index][2] ?? 0;
    return { species, series, deaths, peak: Math.max(most, ...series.map(({ count }) => count)) };
  }).filter(({ peak }) => peak > 0);
}

/** A count at `width` even steps from turn `from` to now. A gap is a straight line. */
export function countsSince(series: Series, from: number, width: number): readonly number[] {
  const now = series[series.length - 1].turn;
  return Array.from({ length: width }, (_, at) => {
    const turn = now - (now - from) * (width - 1 - at) / Math.max(1, width - 1);
    const next = series.findIndex((point) => point.turn >= turn);
    const [before, after] = [series[next - 1], series[next]];
    if (before === undefined) return after.turn === turn ? after.count : 0;
    const share = (turn - before.turn) / (after.turn - before.turn);
    return before.count + share * (after.count - before.count);
  });
}
