import { STEP_X, STEP_Y } from "../grid.ts";
import type { Species } from "../species.ts";
import type { Field } from "./field.ts";
import { isGoal, type Quarry, quarryAt, type Sought } from "./quarry.ts";

/** A bit for each neighbour that this search has not looked at. Branches here would be mispredicted. */
function unseen(lookedAt: Int32Array, square: number, steps: Int32Array, search: number): number {
  return (lookedAt[square + steps[0]] - search) >>> 31 |
    (lookedAt[square + steps[1]] - search) >>> 31 << 1 |
    (lookedAt[square + steps[2]] - search) >>> 31 << 2 |
    (lookedAt[square + steps[3]] - search) >>> 31 << 3 |
    (lookedAt[square + steps[4]] - search) >>> 31 << 4 |
    (lookedAt[square + steps[5]] - search) >>> 31 << 5 |
    (lookedAt[square + steps[6]] - search) >>> 31 << 6 |
    (lookedAt[square + steps[7]] - search) >>> 31 << 7;
}

/** Breadth-first searches of one field, which share their working memory. */
export class Flood {
  readonly #field: Field;
  /** The number of the last search to have looked at each square, which saves clearing it. */
  readonly #lookedAt: Int32Array;
  /** Four numbers an entry: its square, how far east and south it lies, and the entry before it. */
  readonly #queue: number[] = [];
  readonly #steps = new Int32Array(8);
  #searches = 0;

  constructor(field: Field) {
    this.#field = field;
    this.#lookedAt = new Int32Array(field.grid.length);
  }

  find(
    species: Species,
    from: number,
    sought: Sought,
    ways: readonly number[],
  ): Quarry | undefined {
    const field = this.#field;
    const { sight } = species;
    const lookedAt = this.#lookedAt;
    const queue = this.#queue;
    const steps = this.#steps;
    for (let turn = 0; turn < 8; turn++) steps[turn] = field.grid.steps[ways[turn]];
    const search = lookedAt[from] = ++this.#searches;
    queue[0] = from;
    queue[1] = 0;
    queue[2] = 0;
    queue[3] = 0;
    for (let head = 0, tail = 4; head < tail; head += 4) {
      const here = queue[head];
      for (let fresh = unseen(lookedAt, here, steps, search); fresh !== 0; fresh &= fresh - 1) {
        const turn = 31 - Math.clz32(fresh & -fresh);
        const square = here + steps[turn];
        lookedAt[square] = search;
        const east = queue[head + 1] + STEP_X[ways[turn]];
        const south = queue[head + 2] + STEP_Y[ways[turn]];
        if (east > sight || east < -sight || south > sight || south < -sight) continue;
        if (head === 0 && field.occupants[square] !== 0) continue;
        if (isGoal(field, species, sought, square)) {
          return quarryAt(field, species, square, this.#pathTo(head));
        }
        if (!field.isFreeFor(species, square)) continue;
        queue[tail++] = square;
        queue[tail++] = east;
        queue[tail++] = south;
        queue[tail++] = head;
      }
    }
    return undefined;
  }

  #pathTo(entry: number): number[] {
    const path: number[] = [];
    for (let at = entry; at > 0; at = this.#queue[at + 3]) path.push(this.#queue[at]);
    return path.reverse();
  }
}
