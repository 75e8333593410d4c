// Judges from timings how work grows with size. Noise only adds time, so each verdict is tested
// against the timings that least support it.
import { sortedBy } from "../../engine/collections.ts";

export type Growth = "good" | "quadratic" | "unclear";

/** The times at one size, and those of a baseline to subtract, such as the start-up. */
export type Point = Readonly<{ size: number; ms: readonly number[]; baseMs: readonly number[] }>;

/** Over two doublings n² grows 16 times, and n log n 4.6, or up to 8 as it outgrows the caches. */
const GOOD = { step: 3.1, span: 8 };
const QUADRATIC = { firstStep: 2.6, lastStep: 3 };
/** The caches matter only to a large Round that is quickly done. */
const steepSpan = (top: Point): number => top.size <= 32_000 || netMs(top) >= 3000 ? 9.5 : 11;
/** Over three doublings n² grows 64 times and n log n about 10, which shows through any noise. */
const OBVIOUS_SPAN = 30;
/** The extra margin needed when the largest size was timed fewer than three times. */
const FEW_RUNS_MARGIN = 1.4;

/** No quadratic sort gets through this many attacks in this time. */
export const LARGE = 128_000;
const INSTANT_MS = 150;

/** A time shorter than this may be noise. */
export const SIGNIFICANT_MS = 400;
/** How far repeated times may differ, on a machine that is quiet enough. */
const STEADY = 1.4;
const JITTER_MS = 30;

export function netMs({ ms, baseMs }: Point): number {
  return Math.max(1, Math.min(...ms) - Math.min(...baseMs));
}

/** The slowest time, ignoring one outlier if there are three or more. */
function slow(times: readonly number[]): number {
  return sortedBy(times, (ms) => -ms)[times.length < 3 ? 0 : 1];
}

const atLeast = ({ ms, baseMs }: Point): number => Math.min(...ms) - slow(baseMs);

/** Never under half the baseline, as less than that is lost in the baseline's noise. */
function atMost({ ms, baseMs }: Point): number {
  const base = Math.min(...baseMs);
  return Math.max(1, base / 2, slow(ms) - base);
}

/** Whether the time stands out from the noise and from the baseline. */
export function isSignificant(point: Point, ms = netMs(point)): boolean {
  return ms >= Math.max(SIGNIFICANT_MS, Math.min(...point.baseMs));
}

/** What the best times of the last three sizes suggest. Each size is twice the one before. */
export function suggestion(points: readonly Point[]): Growth {
  if (points.length < 3) return "unclear";
  const top = points[points.length - 1];
  const [small, middle, large] = points.slice(-3).map(netMs);
  // A single leap is a machine that has run out of cache or of memory.
  const isSteep = middle >= QUADRATIC.firstStep * small && large >= QUADRATIC.lastStep * middle &&
    large >= steepSpan(top) * small;
  if (isSteep && isSignificant(top)) return "quadratic";
  const isGentle = large <= GOOD.step * middle && large <= GOOD.span * small;
  return isGentle || top.size >= LARGE && large <= INSTANT_MS ? "good" : "unclear";
}

/** The suggestion, if it holds beyond doubt. The smaller sizes must have been timed repeatedly. */
export function growthOf(points: readonly Point[]): Growth {
  const suggested = suggestion(points);
  if (suggested !== "quadratic") return suggested;
  const [top, middle, small, far] = points.toReversed();
  const hasFewRuns = top.ms.length < 3;
  const agree = (times: readonly number[]): boolean =>
    (hasFewRuns ? Math.max(...times) : slow(times)) <= STEADY * (Math.min(...times) + JITTER_MS);
  const outgrows = (ms: number): boolean => atLeast(top) >= (hasFewRuns ? FEW_RUNS_MARGIN : 1) * ms;
  const isSteady = [top, middle, small].every(({ ms, baseMs }) => agree(ms) && agree(baseMs));
  // Subtract the baseline from the smallest size only if the middle size is steep too.
  const farMs = (): number =>
    atLeast(middle) >= GOOD.span * atMost(far) ? atMost(far) : slow(far.ms);
  const isObvious = far !== undefined && middle.ms.length >= 3 && outgrows(OBVIOUS_SPAN * farMs());
  const isSure = isObvious || isSteady && outgrows(steepSpan(top) * atMost(small));
  return isSure && isSignificant(top, atLeast(top)) ? "quadratic" : "unclear";
}
