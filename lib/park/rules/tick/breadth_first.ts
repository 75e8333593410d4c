import { distance } from "../grid.ts";
import type { Species } from "../species.ts";
import type { MutableArea } from "./mutable_area.ts";
import { resultAt, type SearchResult, type Ways } from "./search_result.ts";
import type { SquareSet } from "./square_set.ts";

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
export class BreadthFirstSearch {
  readonly #field: MutableArea;
  /** The number of the last search to have looked at each square, which saves clearing it. */
  readonly #lookedAt: Int32Array;
  readonly #queue: Int32Array;
  /** For each square in the queue, where on the way to it the animal would stop this turn. */
  readonly #stops: Int32Array;
  readonly #moves = new Int32Array(8);
  #searches = 0;

  constructor(field: MutableArea) {
    this.#field = field;
    const { memory, grid } = field;
    this.#lookedAt = memory.reused("lookedAt", grid.length).fill(0);
    this.#queue = memory.reused("queue", grid.length);
    this.#stops = memory.reused("stops", grid.length);
  }

  find(
    species: Species,
    goals: SquareSet,
    from: number,
    { inOrder: ways }: Ways,
  ): SearchResult | undefined {
    const field = this.#field;
    const { terrain, occupants, grid } = field;
    const { ground, sight, speed } = species;
    const lookedAt = this.#lookedAt;
    const queue = this.#queue;
    const stops = this.#stops;
    const moves = this.#moves;
    for (let turn = 0; turn < 8; turn++) {
      moves[turn] = ways[turn].east + ways[turn].south * grid.stride;
    }
    const search = lookedAt[from] = ++this.#searches;
    queue[0] = stops[0] = from;
    for (let head = 0, tail = 1, steps = 0; head < tail; steps++) {
      for (const ringEnd = tail; head < ringEnd; head++) {
        const here = queue[head];
        const stop = stops[head];
        for (let fresh = unseen(lookedAt, here, moves, search); fresh !== 0; fresh &= fresh - 1) {
          const square = here + moves[31 - Math.clz32(fresh & -fresh)];
          lookedAt[square] = search;
          if (steps >= sight && distance(grid, from, square) > sight) continue;
          if (goals.has(square) && (steps > 0 || occupants[square] === 0)) {
            return resultAt(field, species, square, steps, stop);
          }
          if (occupants[square] !== 0 || ground[terrain[square]] === 0) continue;
          queue[tail] = square;
          stops[tail++] = steps < speed ? square : stop;
        }
      }
    }
    return undefined;
  }
}
