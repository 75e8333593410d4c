import type { Species } from "../species.ts";
import type { MutableArea } from "./mutable_area.ts";
import { type Axis, resultAt, type SearchResult, type Ways } from "./search_result.ts";
import type { SquareSet } from "./square_set.ts";

/** A search gives up after this many dead ends, as it does not remember them. */
const PATIENCE = 30;
const LONGEST_DETOUR = 2;

/**
 * One species' depth-first searches for a way with little or no detour. They take only steps that
 * keep a goal within range, so on open ground they look at no square but those of the answer.
 */
export class DirectSearch {
  readonly #field: MutableArea;
  readonly #species: Species;
  /** Two numbers a goal: how far east and how far south it lies. Those from `#end` on are stale. */
  readonly #offsets: Int32Array;
  #end = 0;
  #range = 0;
  #deadEnds = 0;

  constructor(field: MutableArea, species: Species) {
    this.#field = field;
    this.#species = species;
    this.#offsets = field.memory.reused("offsets", 2 * field.grid.length);
  }

  /** What a flood would find, or "unsure" where only a flood can tell. */
  find(goals: SquareSet, from: number, ways: Ways): SearchResult | undefined | "unsure" {
    this.#deadEnds = 0;
    // No way is shorter than the crow's. If none is that short, a step or two more usually do.
    for (let detour = 0; detour <= LONGEST_DETOUR && this.#deadEnds < PATIENCE; detour++) {
      this.#aim(goals, from, detour === 0 ? 0 : this.#range + 1);
      if (this.#end === 0) return undefined;
      const quarry = this.#follow(ways, from, 0, 0, 0, from);
      if (quarry !== undefined) return quarry;
      // A way longer than the animal's sight might stray out of it.
      if (this.#range === this.#species.sight) break;
    }
    return "unsure";
  }

  /** Takes the range of the nearest goal in sight, or `least` if more, and every goal within it. */
  #aim(goals: SquareSet, from: number, least: number): void {
    const { occupants, grid: { width, height, stride } } = this.#field;
    const offsets = this.#offsets;
    const x = from % stride;
    const y = from / stride | 0;
    // Without each `| 0`, V8 keeps the range as a float.
    let range = this.#species.sight | 0;
    let end = 0;
    // The rows are read outwards, so that each goal narrows the rest of the look.
    for (let turn = 1; turn >> 1 <= range; turn++) {
      const rowsAway = turn >> 1;
      const south = turn & 1 ? rowsAway : -rowsAway;
      if (y + south < 1 || y + south > height) continue;
      const middle = from + south * stride;
      const last = Math.min(range, width - x);
      for (let first = 0 - Math.min(range, x - 1); first <= last; first += 32) {
        let bits = goals.wordAt(middle + first) & 1 << 31 >> Math.min(31, last - first);
        for (; bits !== 0; bits ^= 1 << 31 >>> Math.clz32(bits)) {
          const east = first + Math.clz32(bits);
          const away = Math.max(Math.abs(east), rowsAway);
          if (away > range || away <= 1 && occupants[middle + east] !== 0) continue;
          if (away < range && least < range) end = 0;
          range = Math.max(away, least) | 0;
          offsets[end++] = east;
          offsets[end++] = south;
        }
      }
    }
    this.#end = end;
    this.#range = range;
  }

  /** Goes on from `here`, which is `steps` along the way, and `east` and `south` of its start. */
  #follow(
    ways: Ways,
    here: number,
    east: number,
    south: number,
    steps: number,
    stop: number,
  ): SearchResult | undefined {
    const field = this.#field;
    const species = this.#species;
    const offsets = this.#offsets;
    const left = this.#range - steps - 1;
    let open = 0;
    for (let at = 0; at < this.#end; at += 2) {
      open |= keeping(ways.byEast, offsets[at] - east, left) &
        keeping(ways.bySouth, offsets[at + 1] - south, left);
    }
    for (; open !== 0 && this.#deadEnds < PATIENCE; open &= open - 1) {
      const way = ways.inOrder[31 - Math.clz32(open & -open)];
      const square = here + way.east + way.south * field.grid.stride;
      if (left === 0) return resultAt(field, species, square, steps, stop);
      if (!field.isFreeFor(species, square)) continue;
      const reached = steps < species.speed ? square : stop;
      const quarry = this.#follow(
        ways,
        square,
        east + way.east,
        south + way.south,
        steps + 1,
        reached,
      );
      if (quarry !== undefined) return quarry;
      this.#deadEnds++;
    }
    return undefined;
  }
}

/** A bit for each way that leaves a goal, now at `offset` along this axis, within `range` on it. */
function keeping({ back, level, forward }: Axis, offset: number, range: number): number {
  return back & within(offset + 1, range) | level & within(offset, range) |
    forward & within(offset - 1, range);
}

/** All bits if so, else none. A branch here would be mispredicted. */
function within(offset: number, range: number): number {
  return ~((range - offset | range + offset) >> 31);
}
