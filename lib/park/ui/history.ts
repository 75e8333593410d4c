// The populations over the whole game.
import { type Census, census } from "../rules/world/census.ts";
import type { State } from "../state.ts";

const MOST_SAMPLES = 512;

export interface Sample {
  readonly turn: number;
  readonly census: Census;
}

/** Adds a sample of this turn, and thins the older ones evenly. It drops any that were undone. */
export function resampled(samples: readonly Sample[], state: State): readonly Sample[] {
  const span = state.turn - (samples[0]?.turn ?? state.turn);
  const stretch = 2 ** Math.ceil(Math.log2(Math.max(1, span / MOST_SAMPLES)));
  const stretchOf = (at: number): number => Math.floor(samples[at]?.turn / stretch);
  const past = samples.filter(({ turn }, at) =>
    turn < state.turn && stretchOf(at) !== stretchOf(at - 1)
  );
  return [...past, { turn: state.turn, census: census(state) }];
}

/** A count at `width` even steps from turn `from` to now. A long wait's gap is a straight line. */
export function countsSince(
  samples: readonly Sample[],
  name: string,
  from: number,
  width: number,
): readonly number[] {
  const now = samples[samples.length - 1].turn;
  return Array.from({ length: width }, (_, at) => {
    const turn = now - (now - from) * (width - 1 - at) / Math.max(1, width - 1);
    const next = samples.findIndex((sample) => sample.turn >= turn);
    const [before, after] = [samples[next - 1], samples[next]];
    if (before === undefined) return after.turn === turn ? after.census[name] : 0;
    const share = (turn - before.turn) / (after.turn - before.turn);
    return before.census[name] + share * (after.census[name] - before.census[name]);
  });
}
