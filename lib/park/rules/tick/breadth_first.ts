import { distance } from "../grid.ts";
import type { MutableArea } from "./mutable_area.ts";
import { resultAt, type SearchResult, type StepOrder } from "./search_result.ts";
import type { SquareSet } from "./square_set.ts";
import type { Species } from "../species.ts";

/** A bit for each neighbour that this search has not seen. It avoids mispredicted branches. */
function unseen(seenBy: Int32Array, square: number, steps: Int32Array, search: number): number {
  return (seenBy[square + steps[0]] - search) >>> 31 |
    (seenBy[square + steps[1]] - search) >>> 31 << 1 |
    (seenBy[square + steps[2]] - search) >>> 31 << 2 |
    (seenBy[square + steps[3]] - search) >>> 31 << 3 |
    (seenBy[square + steps[4]] - search) >>> 31 << 4 |
    (seenBy[square + steps[5]] - search) >>> 31 << 5 |
    (seenBy[square + steps[6]] - search) >>> 31 << 6 |
    (seenBy[square + steps[7]] - search) >>> 31 << 7;
}

/** A breadth-first search for a target. All the searches of an area share its buffers. */
export class BreadthFirstSearch {
  readonly #area: MutableArea;
  /** For each square, the number of the last search to see it, so it never needs clearing. */
  readonly #seenBy: Int32Array;
  readonly #queue: Int32Array;
  /** For each queued square, where this way's move towards it would end. */
  readonly #stops: Int32Array;
  readonly #moves = new Int32Array(8);
  #searches = 0;

  constructor(area: MutableArea) {
    this.#area = area;
    const { buffers, grid } = area;
    this.#seenBy = buffers.reused("seenBy", grid.length).fill(0);
    this.#queue = buffers.reused("queue", grid.length);
    this.#stops = buffers.reused("stops", grid.length);
  }

  find(
    species: Species,
    targets: SquareSet,
    from: number,
    { inOrder: ways }: StepOrder,
  ): SearchResult | undefined {
    const area = this.#area;
    const { terrain, occupants, grid } = area;
    const { ground, sight, speed } = species;
    const seenBy = this.#seenBy;
    const queue = this.#queue;
    const stops = this.#stops;
    const moves = this.#moves;
    for (let way = 0; way < 8; way++) {
      moves[way] = ways[way].east + ways[way].south * grid.stride;
    }
    const search = seenBy[from] = ++this.#searches;
    queue[0] = stops[0] = from;
    for (let head = 0, tail = 1, steps = 0; head < tail; steps++) {
      for (const ringEnd = tail; head < ringEnd; head++) {
        const here = queue[head];
        const stop = stops[head];
        for (let fresh = unseen(seenBy, here, moves, search); fresh !== 0; fresh &= fresh - 1) {
          const square = here + moves[31 - Math.clz32(fresh & -fresh)];
          seenBy[square] = search;
          if (steps >= sight && distance(grid, from, square) > sight) continue;
          if (targets.has(square) && (steps > 0 || occupants[square] === 0)) {
            return resultAt(area, species, square, steps, stop);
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
