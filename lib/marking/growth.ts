// Tells from timings how a program's work grows. Noise only ever adds time, so each claim is
// made from the timings that are least in its favour.
import { sortedBy } from "../engine/collections.ts";

export type Growth = "good" | "quadratic" | "unclear";

/** The whole times at one size, and those of the part that is to be taken off them. */
export interface Point {
  readonly size: number;
  readonly ms: readonly number[];
  readonly baseMs: readonly number[];
}

/** Over two doublings n² grows 16 times, and n log n 4.6, or up to 8 as it outgrows the caches. */
const GOOD = { step: 3.1, span: 8 };
const QUADRATIC = { firstStep: 2.6, lastStep: 3 };
const steepSpan = ({ size }: Point): number => size <= 32_000 ? 9.5 : 11;
/** Over three, n² grows 64 times and n log n about 10, a gap that even a busy machine leaves. */
const STARK_SPAN = 30;
/** The largest size is dear to time. Under three times will do with no hiccup, and this margin. */
const HASTY = 1.4;

/** No quadratic sort gets through this many attacks in this time. */
export const LARGE = 128_000;
const INSTANT_MS = 150;

/** Less work than this may be a hiccup of the machine's. */
export const TELLING_MS = 400;
/** How far repeated times may differ, on a machine that is quiet enough. */
const STEADY = 1.4;
const JITTER_MS = 30;

export function netMs({ ms, baseMs }: Point): number {
  return Math.max(1, Math.min(...ms) - Math.min(...baseMs));
}

/** The slowest time, but for one hiccup if there are three or more. */
function slow(times: readonly number[]): number {
  return sortedBy(times, (ms) => -ms)[times.length < 3 ? 0 : 1];
}

const atLeast = ({ ms, baseMs }: Point): number => Math.min(...ms) - slow(baseMs);

/** Work of less than half of what is taken off may be lost in that part's own noise. */
function atMost({ ms, baseMs }: Point): number {
  const base = Math.min(...baseMs);
  return Math.max(1, base / 2, slow(ms) - base);
}

/** Whether the work is enough to be told from the part that is taken off. */
export function isTelling(point: Point, ms = netMs(point)): boolean {
  return ms >= Math.max(TELLING_MS, Math.min(...point.baseMs));
}

/** What the best times of the last three sizes suggest. Each size is twice the one before. */
export function suggestion(points: readonly Point[]): Growth {
  if (points.length < 3) return "unclear";
  const top = points[points.length - 1];
  const [small, middle, large] = points.slice(-3).map(netMs);
  // A single leap is a machine that has run out of cache or of memory.
  const isSteep = middle >= QUADRATIC.firstStep * small && large >= QUADRATIC.lastStep * middle &&
    large >= steepSpan(top) * small;
  if (isSteep && isTelling(top)) return "quadratic";
  const isGentle = large <= GOOD.step * middle && large <= GOOD.span * small;
  return isGentle || top.size >= LARGE && large <= INSTANT_MS ? "good" : "unclear";
}

/** The suggestion, if it holds beyond doubt. The smaller sizes must have been timed repeatedly. */
export function growthOf(points: readonly Point[]): Growth {
  const suggested = suggestion(points);
  if (suggested !== "quadratic") return suggested;
  const [top, middle, small, far] = points.toReversed();
  const isHasty = top.ms.length < 3;
  const agree = (times: readonly number[]): boolean =>
    (isHasty ? Math.max(...times) : slow(times)) <= STEADY * (Math.min(...times) + JITTER_MS);
  const outgrows = (ms: number): boolean => atLeast(top) >= (isHasty ? HASTY : 1) * ms;
  const isSteady = [top, middle, small].every(({ ms, baseMs }) => agree(ms) && agree(baseMs));
  // The start-up comes off the smallest size only if the size below the top bears that out.
  const isStark = far !== undefined && middle.ms.length >= 3 &&
    outgrows(
      STARK_SPAN * (atLeast(middle) >= GOOD.span * atMost(far) ? atMost(far) : slow(far.ms)),
    );
  const isSure = isStark || isSteady && outgrows(steepSpan(top) * atMost(small));
  return isSure && isTelling(top, atLeast(top)) ? "quadratic" : "unclear";
}
