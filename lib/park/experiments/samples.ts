import { sortedBy } from "../../engine/ranking.ts";
import { type Census, census } from "../rules/world/census.ts";
import type { World } from "../rules/world/world.ts";

/** A chart has about this many points across, so its memory does not grow with the turns. */
const POINTS = 250;

/** One count at one turn, over all the runs. */
export interface Spread {
  readonly turn: number;
  readonly least: number;
  readonly median: number;
  readonly most: number;
}

export interface Series {
  readonly name: string;
  readonly points: readonly Spread[];
}

/** Gathers the censuses that a chart needs, from any number of runs. */
export class Samples {
  readonly #stride: number;
  readonly #alsoAt: ReadonlySet<number>;
  readonly #byTurn = new Map<number, Census[]>();

  /** A release is sampled on its turn and the one before, so that it shows as a step. */
  constructor(turns: number, releaseTurns: readonly number[]) {
    this.#stride = Math.max(1, Math.ceil(turns / POINTS));
    this.#alsoAt = new Set([turns, ...releaseTurns.flatMap((turn) => [turn - 1, turn])]);
  }

  offer(world: World): void {
    const { turn } = world;
    if (turn % this.#stride !== 0 && !this.#alsoAt.has(turn)) return;
    if (!this.#byTurn.has(turn)) this.#byTurn.set(turn, []);
    this.#byTurn.get(turn)?.push(census(world));
  }

  series(): readonly Series[] {
    return Object.keys(this.#byTurn.get(0)?.[0] ?? {}).map((name) => ({
      name,
      points: [...this.#byTurn].map(([turn, runs]) => spread(turn, runs.map((run) => run[name]))),
    }));
  }
}

function spread(turn: number, counts: readonly number[]): Spread {
  const rising = sortedBy(counts, (count) => count);
  const last = rising.length - 1;
  const median = (rising[Math.floor(last / 2)] + rising[Math.ceil(last / 2)]) / 2;
  return { turn, least: rising[0], median, most: rising[last] };
}
