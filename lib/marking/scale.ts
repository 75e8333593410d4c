// Chooses which Rounds to time, and how often, within a budget.
import { resultsIn } from "./answer.ts";
import {
  type Growth,
  growthOf,
  isTelling,
  LARGE,
  netMs,
  type Point,
  REPEATS,
  suggestion,
  TELLING_MS,
} from "./growth.ts";
import { type Pattern, SORTING_PATTERNS } from "./patterns.ts";
import type { Run } from "./trial.ts";

export interface Request {
  readonly pattern: Pattern;
  readonly size: number;
  readonly timeoutMs: number;
}

/** Why a run's time tells nothing. `teleported` is for a Round that should have been survived. */
export type Mishap = "timed-out" | "overflowed" | "failed" | "teleported";

export interface Timing {
  readonly ms: number;
  readonly mishap?: Mishap;
}

/** Yields each run that it wants, and is told how that went. */
export type Measuring<Value> = Generator<Request, Value, Timing>;

export interface Series {
  readonly pattern: Pattern;
  readonly growth: Growth;
  readonly points: readonly Point[];
  readonly stop?: { readonly size: number; readonly mishap: Mishap };
}

export interface Efficiency {
  readonly sorting: Growth;
  readonly fight: Growth;
  readonly startUpMs: number;
  readonly series: readonly Series[];
}

export const UNMEASURED: Efficiency = {
  sorting: "unclear",
  fight: "unclear",
  startUpMs: 0,
  series: [],
};

export const BUDGET_MS = 45_000;
/** What a series must leave for each one that is still to come. */
const RESERVE_MS = 4000;
const TINY = 8;
const FIRST_SIZE = 1000;
const LAST_SIZE = 2 * LARGE;
/** A run this long is enough to judge by, and one of `LONGEST_MS` is not worth doubling. */
const LONG_MS = 1000;
const LONGEST_MS = 2500;

const OVERFLOW = /Stack ?Overflow|RecursionError|call stack size|stack level too deep/i;

export function mishapOf(pattern: Pattern, run: Run): Mishap | undefined {
  if (run.ending === "hung") return "timed-out";
  if (OVERFLOW.test(run.stderr)) return "overflowed";
  const answer = resultsIn(run.stdout, { outcome: "survived", damage: 0 }).at(-1);
  if (run.status !== 0 || answer === undefined) return "failed";
  return pattern === "survivable" && answer.outcome === "teleported" ? "teleported" : undefined;
}

/** The times taken so far, and what is left of the budget. */
class Stopwatch {
  readonly #times = new Map<string, readonly number[]>();
  #leftMs = BUDGET_MS;
  seriesToCome = 0;

  timesOf(pattern: Pattern, size: number): readonly number[] {
    return this.#times.get(`${pattern} ${size}`) ?? [];
  }

  /** Times each size that has fewer than `count` times, up to the first mishap. */
  *time(pattern: Pattern, sizes: readonly number[], count: number): Measuring<Series["stop"]> {
    for (const size of sizes.filter((size) => this.timesOf(pattern, size).length < count)) {
      const timeoutMs = this.#leftMs - RESERVE_MS * this.seriesToCome;
      if (timeoutMs <= 0) return { size, mishap: "timed-out" };
      const { ms, mishap } = yield { pattern, size, timeoutMs };
      this.#leftMs -= ms;
      if (mishap !== undefined) return { size, mishap };
      this.#times.set(`${pattern} ${size}`, [...this.timesOf(pattern, size), ms]);
    }
  }

  /** Times sizes again, the smallest twice: they are cheap, and luck there looks steep. */
  *confirm(pattern: Pattern, sizes: readonly number[], count: number): Measuring<Series["stop"]> {
    return (yield* this.time(pattern, sizes.slice(0, -2), 2 * count - 2)) ??
      (yield* this.time(pattern, sizes.slice(-2), count)) ??
      (yield* this.time(pattern, sizes.slice(0, -2), 2 * count - 1));
  }

  /** A pattern's times, less the start-up or less another pattern's. */
  points(pattern: Pattern, sizes: readonly number[], less?: Pattern): readonly Point[] {
    return sizes.map((size) => ({
      size,
      ms: this.timesOf(pattern, size),
      baseMs: less === undefined ? this.timesOf("random", TINY) : this.timesOf(less, size),
    })).filter(({ ms, baseMs }) => ms.length > 0 && baseMs.length > 0);
  }
}

export function* measure(): Measuring<Efficiency> {
  const watch = new Stopwatch();
  for (let count = 1; count <= 5; count++) {
    if ((yield* watch.time("random", [TINY], count)) !== undefined) return UNMEASURED;
  }
  watch.seriesToCome = SORTING_PATTERNS.length;
  const random = yield* climb(watch, "random");
  const sorts = [random];
  // Sorting that is quadratic on random input needs no worse pattern to show it.
  const others = random.growth === "quadratic" ? [] : SORTING_PATTERNS.slice(1);
  watch.seriesToCome = others.length;
  const fight = yield* timeFight(watch);
  for (const pattern of others) {
    watch.seriesToCome--;
    const series = yield* climb(watch, pattern);
    // Recursion that is deep on this pattern alone is a quicksort's, one level for each attack.
    const isDeep = series.stop?.mishap === "overflowed" &&
      random.points.some(({ size }) => size >= 2 * series.stop!.size);
    sorts.push(isDeep ? { ...series, growth: "quadratic" } : series);
  }
  const found = (growth: Growth): boolean => sorts.some((series) => series.growth === growth);
  return {
    sorting: found("quadratic") ? "quadratic" : found("unclear") ? "unclear" : "good",
    fight: fight.growth,
    startUpMs: Math.min(...watch.timesOf("random", TINY)),
    series: [...sorts, fight],
  };
}

/** Doubles the size until the growth is plain, or the runs are too long. */
function* climb(watch: Stopwatch, pattern: Pattern): Measuring<Series> {
  const sizes = [FIRST_SIZE / 4, FIRST_SIZE / 2];
  const points = (): readonly Point[] => watch.points(pattern, sizes);
  const topMs = (): number => netMs(points().at(-1)!);
  const series = (growth: Growth, stop?: Series["stop"]): Series => (
    { pattern, growth, points: points(), stop }
  );
  for (let size = FIRST_SIZE; size <= LAST_SIZE; size *= 2) {
    sizes.push(size);
    let stop = yield* watch.time(pattern, [size], 1);
    // The smallest two sizes are needed only by a program that is slow from the first.
    if (!stop && topMs() >= TELLING_MS) stop = yield* watch.time(pattern, sizes.slice(-3), 1);
    if (stop) return series("unclear", stop);
    const isFarEnough = (): boolean => size >= LARGE || topMs() >= LONG_MS;

    for (let count = 2; count <= REPEATS + 1; count++) {
      const suggested = suggestion(points());
      if (suggested !== "quadratic" && (!isFarEnough() || count > REPEATS)) break;
      // A start-up that was timed in a busy spell would take too much off, and steepen the growth.
      stop = suggested === "quadratic"
        ? (yield* watch.time("random", [TINY], Infinity)) ??
          (yield* watch.confirm(pattern, sizes.slice(-4), count))
        : yield* watch.time(pattern, sizes.slice(-3, suggested === "good" ? -1 : undefined), count);
      if (stop) return series("unclear", stop);
      const growth = growthOf(points());
      if (growth === "quadratic" || growth === "good" && isFarEnough()) return series(growth);
    }
    if (topMs() >= LONGEST_MS) break;
  }
  return series("unclear");
}

/** The fight is to blame only for what it adds to the same attacks when they are cut short. */
function* timeFight(watch: Stopwatch): Measuring<Series> {
  const whole = yield* climb(watch, "survivable");
  const unclear: Series = { ...whole, growth: "unclear" };
  const sizes = whole.points.slice(-4).map(({ size }) => size);
  if (sizes.length < 3 || whole.stop && whole.stop.mishap !== "timed-out") return unclear;
  if (netMs(whole.points[whole.points.length - 1]) < TELLING_MS) return whole;

  const added = (): readonly Point[] => watch.points("survivable", sizes, "cut-short");
  if (yield* watch.time("cut-short", sizes.slice(-1), 1)) return unclear;
  for (let count = 1; count <= REPEATS + 1; count++) {
    if (!isTelling(added().at(-1)!)) {
      const isSlight = whole.growth === "good" || sizes[sizes.length - 1] >= LARGE && !whole.stop &&
          netMs(added().at(-1)!) < TELLING_MS;
      return isSlight ? { ...whole, growth: "good" } : unclear;
    }
    const stop = (yield* watch.time("cut-short", sizes, 2 * count - 1)) ??
      (yield* watch.confirm("survivable", sizes, count)) ??
      (yield* watch.time("cut-short", sizes, 2 * count));
    if (stop) return { ...unclear, stop };
    const growth = growthOf(added());
    if (growth === "quadratic") return { pattern: "survivable", growth, points: added() };
    if (growth === "good" && whole.growth === "good") return whole;
  }
  return unclear;
}
