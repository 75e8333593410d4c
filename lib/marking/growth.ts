// Tells from timings how a program's work grows. Noise only ever adds time, so each claim is
// made from the timings that are least in its favour.
import { sortedBy } from "../engine/ranking.ts";

export type Growth = "good" | "quadratic" | "unclear";

/** The whole times at one size, and those of the part that is to be taken off them. */
export interface Point {
  readonly size: number;
  readonly ms: readonly number[];
  readonly baseMs: readonly number[];
}

/** Over two doublings n² grows 16 times, and n log n 4.6, or up to 7 as it outgrows the caches. */
const GOOD = { step: 3.1, span: 8 };
const QUADRATIC = { firstStep: 2.6, lastStep: 3, span: 9.5 };
/** Over three, n² grows 64 times and n log n about 10, a gap that even a busy machine leaves. */
const STARK_SPAN = 30;

/** No quadratic sort gets through this many attacks in this time. */
export const LARGE = 128_000;
const INSTANT_MS = 150;

/** Less work than this may be a hiccup of the machine's. */
export const TELLING_MS = 400;
export const REPEATS = 3;
/** How far repeated times may differ, on a machine that is quiet enough. */
const STEADY = 1.4;
const STEADY_BASE = 1.8;
const JITTER_MS = 30;

export function netMs({ ms, baseMs }: Point): number {
  return Math.max(1, Math.min(...ms) - Math.min(...baseMs));
}

/** The slowest time, but for one hiccup if there are three or more. */
function slow(times: readonly number[]): number {
  return sortedBy(times, (ms) => -ms)[times.length < 3 ? 0 : 1];
}

const spread = (times: readonly number[]): number => slow(times) / (Math.min(...times) + JITTER_MS);
const atLeast = ({ ms, baseMs }: Point): number => Math.min(...ms) - slow(baseMs);
const atMost = ({ ms, baseMs }: Point): number => Math.max(1, slow(ms) - Math.min(...baseMs));

/** Whether the work is enough to be told from the part that is taken off. */
export function isTelling(point: Point, ms = netMs(point)): boolean {
  return ms >= Math.max(TELLING_MS, Math.min(...point.baseMs));
}

function risesSteeply(points: readonly Point[], low = netMs, high = netMs): boolean {
  if (points.length < 3) return false;
  const [small, middle, large] = points.slice(-3);
  return isTelling(large, low(large)) &&
    low(middle) >= QUADRATIC.firstStep * high(small) &&
    low(large) >= QUADRATIC.lastStep * high(middle) &&
    low(large) >= QUADRATIC.span * high(small);
}

/** What the best times of the last three sizes suggest, before any is timed again. */
export function suggestion(points: readonly Point[]): Growth {
  if (points.length < 3) return "unclear";
  if (risesSteeply(points)) return "quadratic";
  const [small, middle, large] = points.slice(-3).map(netMs);
  const isInstant = points[points.length - 1].size >= LARGE && large <= INSTANT_MS;
  const isGentle = large <= GOOD.step * middle && large <= GOOD.span * small;
  return isInstant || isGentle ? "good" : "unclear";
}

/** What the last sizes show beyond doubt. Each size is twice the one before. */
export function growthOf(points: readonly Point[]): Growth {
  const last = points.slice(-3);
  switch (suggestion(points)) {
    case "good":
      // A smaller size that was slowed would make the growth look gentle.
      return last[0].ms.length > 1 && last[1].ms.length > 1 ? "good" : "unclear";
    case "quadratic": {
      const isSteady = last.every(({ ms, baseMs }) =>
        ms.length >= REPEATS && spread(ms) <= STEADY && spread(baseMs) <= STEADY_BASE
      );
      const far = points.at(-4);
      const isStark = far !== undefined && [far, last[2]].every(({ ms }) => ms.length >= REPEATS) &&
        isTelling(last[2], atLeast(last[2])) && atLeast(last[2]) >= STARK_SPAN * slow(far.ms);
      return isStark || isSteady && risesSteeply(points, atLeast, atMost) ? "quadratic" : "unclear";
    }
    case "unclear":
      return "unclear";
  }
}
