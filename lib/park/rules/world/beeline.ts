import type { Species } from "../species.ts";
import type { Field } from "./field.ts";
import { type Quarry, quarryAt, type Ways } from "./quarry.ts";
import type { SquareSet } from "./square_set.ts";

/**
 * A depth-first search for a way of a given length. It takes only steps that keep a goal within
 * range, so on open ground it looks at no square but those of its answer.
 */
export class Beeline {
  readonly #field: Field;
  /** Two numbers a goal: how far east and how far south it lies. Those past `#end` are stale. */
  readonly #offsets: number[] = [];
  #end = 0;
  #length = 0;
  /** How many more dead ends to try. */
  patience = 0;

  constructor(field: Field) {
    this.#field = field;
  }

  /**
   * Aims at the nearest goals in sight as the crow flies, and at all within `least`. Returns the
   * range that this makes, or 0 if it sees none. Prey on a neighbouring square is passed over.
   */
  aim(goals: SquareSet, from: number, least: number, sight: number): number {
    const { occupants, grid: { width, height, stride } } = this.#field;
    const offsets = this.#offsets;
    const x = from % stride;
    const y = from / stride | 0;
    let range = sight | 0;
    let end = 0;
    // The rows are read outwards, so that each goal narrows the rest of the look.
    for (let south = 0; Math.abs(south) <= range; south = (south > 0 ? 0 : 1) - south) {
      if (y + south < 1 || y + south > height) continue;
      const middle = from + south * stride;
      const last = middle + Math.min(range, width - x);
      for (let at = middle - Math.min(range, x - 1); (at = goals.next(at, last)) <= last; at++) {
        const away = Math.max(Math.abs(at - middle), Math.abs(south), least);
        if (
          away > range || occupants[at] !== 0 && Math.abs(at - middle) <= 1 && Math.abs(south) <= 1
        ) continue;
        if (away < range) end = 0;
        range = away;
        offsets[end++] = at - middle;
        offsets[end++] = south;
      }
    }
    this.#end = end;
    this.#length = range;
    this.patience = 2 * range + 8;
    return end === 0 ? 0 : range;
  }

  follow(
    species: Species,
    ways: Ways,
    here: number,
    east: number,
    south: number,
    steps: number,
    stop: number,
  ): Quarry | undefined {
    const field = this.#field;
    const offsets = this.#offsets;
    const left = this.#length - steps - 1;
    let open = 0;
    for (let at = 0; at < this.#end; at += 2) {
      open |= closing(ways.byEast, offsets[at] - east, left) &
        closing(ways.bySouth, offsets[at + 1] - south, left);
    }
    for (; open !== 0; open &= open - 1) {
      const way = ways.inOrder[31 - Math.clz32(open & -open)];
      const square = here + way.east + way.south * field.grid.stride;
      if (left === 0) return quarryAt(field, species, square, steps, stop);
      if (!field.isFreeFor(species, square)) continue;
      const quarry = this.follow(
        species,
        ways,
        square,
        east + way.east,
        south + way.south,
        steps + 1,
        steps < species.speed ? square : stop,
      );
      if (quarry !== undefined || --this.patience === 0 || this.patience < 0) return quarry;
    }
    return undefined;
  }
}

/** A bit for each way that leaves something at `offset` along one axis within `range` on that axis. */
function closing(axis: Ways["byEast"], offset: number, range: number): number {
  return axis.back & ~((range - offset - 1 | range + offset + 1) >> 31) |
    axis.level & ~((range - offset | range + offset) >> 31) |
    axis.forward & ~((range - offset + 1 | range + offset - 1) >> 31);
}
