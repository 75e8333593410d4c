import { EDIBLE, OPEN, type Species } from "../species.ts";
import type { Field } from "./field.ts";
import { STEP_X, STEP_Y } from "../grid.ts";

/** The way to a meal or to prey. */
export interface Quarry {
  readonly kind: "food" | "prey";
  readonly square: number;
  /** The squares to walk. They end on the food, or beside what is taken from a square away. */
  readonly path: readonly number[];
}

export type Sought = "food" | "prey" | "either";

/** Straight ways before diagonal ones, in each rotation and mirror image, so ties favour none. */
const WAY_ORDERS = Uint8Array.from({ length: 64 }, (_, at) => {
  const way = [0, 2, 4, 6, 1, 3, 5, 7][at & 7];
  return ((at & 32 ? 8 - way : way) + 2 * (at >> 3)) & 7;
});

/** Whether there is anything on a square that this species eats. */
export function offersFood(field: Field, species: Species, square: number): boolean {
  return (species.ground[field.terrain[square]] & EDIBLE) !== 0 ||
    species.eatsFish && field.fishCounts[square] > 0 ||
    field.topItems[square] !== 0 && field.edibleItem(species, square) !== undefined;
}

/** A bit for each neighbour that this search has not looked at. Branches here would be mispredicted. */
function unseen(lookedAt: Int32Array, square: number, ways: Int32Array, search: number): number {
  return (lookedAt[square + ways[0]] - search) >>> 31 |
    (lookedAt[square + ways[1]] - search) >>> 31 << 1 |
    (lookedAt[square + ways[2]] - search) >>> 31 << 2 |
    (lookedAt[square + ways[3]] - search) >>> 31 << 3 |
    (lookedAt[square + ways[4]] - search) >>> 31 << 4 |
    (lookedAt[square + ways[5]] - search) >>> 31 << 5 |
    (lookedAt[square + ways[6]] - search) >>> 31 << 6 |
    (lookedAt[square + ways[7]] - search) >>> 31 << 7;
}

/** Breadth-first searches of one field, which share their working memory. */
export class Searcher {
  readonly #field: Field;
  /** The number of the last search to have looked at each square, which saves clearing it. */
  readonly #lookedAt: Int32Array;
  /** Four numbers an entry: its square, how far east and south it lies, and the entry before it. */
  readonly #queue: Int32Array;
  readonly #orderedSteps = new Int32Array(8);
  #searches = 0;

  constructor(field: Field) {
    this.#field = field;
    this.#lookedAt = new Int32Array(field.grid.length);
    const sight = field.animals.reduce((most, { species }) => Math.max(most, species.sight), 0);
    this.#queue = new Int32Array(4 * Math.min(field.grid.length, (2 * sight + 1) ** 2));
  }

  /**
   * The nearest thing sought that an animal at `from` can see and reach, never leaving its sight.
   * Prey on a neighbouring square is passed over: it needs no way, and is the caller's to weigh.
   */
  find(species: Species, from: number, sought: Sought): Quarry | undefined {
    const field = this.#field;
    const { terrain, occupants, grid: { steps } } = field;
    const { ground, sight } = species;
    const lookedAt = this.#lookedAt;
    const queue = this.#queue;
    const wantsFood = sought !== "prey";
    const wantsPrey = sought !== "food";
    const reachesAshore = wantsFood && species.habitat === "water";
    const order = 8 * field.dice.below(8);
    const search = ++this.#searches;
    lookedAt[from] = search;
    queue[0] = from;
    queue[1] = queue[2] = queue[3] = 0;
    const ways = this.#orderedSteps;
    for (let turn = 0; turn < 8; turn++) ways[turn] = steps[WAY_ORDERS[order + turn]];
    for (let head = 0, tail = 4; head < tail; head += 4) {
      const here = queue[head];
      for (let fresh = unseen(lookedAt, here, ways, search); fresh !== 0; fresh &= fresh - 1) {
        const turn = 31 - Math.clz32(fresh & -fresh);
        const way = WAY_ORDERS[order + turn];
        const square = here + ways[turn];
        lookedAt[square] = search;
        const east = queue[head + 1] + STEP_X[way];
        const south = queue[head + 2] + STEP_Y[way];
        if (east > sight || east < -sight || south > sight || south < -sight) continue;
        if (occupants[square] !== 0) {
          if (wantsPrey && head > 0 && field.holdsPreyOf(species, square)) {
            return { kind: "prey", square, path: this.#pathTo(head) };
          }
        } else if ((ground[terrain[square]] & OPEN) !== 0) {
          queue[tail] = square;
          queue[tail + 1] = east;
          queue[tail + 2] = south;
          queue[tail + 3] = head;
          if (wantsFood && offersFood(field, species, square)) {
            return { kind: "food", square, path: this.#pathTo(tail) };
          }
          tail += 4;
        } else if (reachesAshore && offersFood(field, species, square)) {
          return { kind: "food", square, path: this.#pathTo(head) };
        }
      }
    }
    return undefined;
  }

  #pathTo(entry: number): readonly number[] {
    const path: number[] = [];
    for (let at = entry; at > 0; at = this.#queue[at + 3]) path.push(this.#queue[at]);
    return path.reverse();
  }
}
