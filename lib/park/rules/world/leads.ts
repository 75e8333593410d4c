import { EDIBLE, type Species } from "../species.ts";
import type { Field } from "./field.ts";
import { fishSquare } from "./fish.ts";
import { isGoal, type Sought } from "./quarry.ts";

/** Goals at one distance from an animal. */
export interface Nearest {
  readonly distance: number;
  /** Two numbers a goal: how far east and how far south it lies. */
  readonly offsets: readonly number[];
}

/**
 * The squares where a species may find what it seeks this turn, a bit each. No goal is missing,
 * but a lead may have gone cold: its food eaten or stood upon, its prey moved on.
 */
export class Leads {
  readonly #field: Field;
  readonly #species: Species;
  readonly #sought: Sought;
  readonly #words: number[];
  #arrivalsSeen = 0;

  constructor(field: Field, species: Species, sought: Sought) {
    this.#field = field;
    this.#species = species;
    this.#sought = sought;
    this.#words = new Array<number>((field.grid.length >> 5) + 1).fill(0);
    if (sought === "prey") return;
    const { terrain, fish } = field;
    const { ground, eats } = species;
    if (eats.includes("grass") || eats.includes("trees")) {
      for (let square = 0; square < terrain.length; square++) {
        if ((ground[terrain[square]] & EDIBLE) !== 0) this.#add(square);
      }
    }
    if (species.eatsFish) {
      for (let at = 0; at < fish.length; at++) {
        this.#add(fishSquare(fish[at]));
      }
    }
  }

  /** The goals in sight that are nearest as the crow flies. Prey next door is passed over. */
  nearest(from: number): Nearest {
    this.#catchUp();
    const field = this.#field;
    const { width, height, stride } = field.grid;
    const x = from % stride;
    const y = (from - x) / stride;
    let offsets: number[] = [];
    let distance = this.#species.sight;
    // The rows are read outwards, so that each goal narrows the rest of the look.
    for (let south = 0; Math.abs(south) <= distance; south = south > 0 ? -south : 1 - south) {
      if (y + south < 1 || y + south > height) continue;
      const middle = from + south * stride;
      const first = middle - Math.min(distance, x - 1);
      const last = middle + Math.min(distance, width - x);
      for (let at = this.#next(first, last); at <= last; at = this.#next(at + 1, last)) {
        const away = Math.max(Math.abs(at - middle), Math.abs(south));
        if (away > distance || away <= 1 && field.occupants[at] !== 0) continue;
        if (!isGoal(field, this.#species, this.#sought, at)) continue;
        if (away < distance) offsets = [at - middle, south];
        else offsets.push(at - middle, south);
        distance = away;
      }
    }
    return { distance, offsets };
  }

  #catchUp(): void {
    const field = this.#field;
    const { arrivals } = field;
    while (this.#arrivalsSeen < arrivals.length) {
      const square = arrivals[this.#arrivalsSeen++];
      const isLead = this.#sought !== "prey" && field.topItems[square] !== 0 &&
          field.edibleItem(this.#species, square) !== undefined ||
        this.#sought !== "food" && field.holdsPreyOf(this.#species, square);
      if (isLead) this.#add(square);
    }
  }

  #add(square: number): void {
    this.#words[square >> 5] |= 1 << square;
  }

  /** The first lead from `square` on, or a number past `last` if there is none up to that. */
  #next(square: number, last: number): number {
    for (; square <= last; square = (square | 31) + 1) {
      const bits = this.#words[square >> 5] >> square;
      if (bits !== 0) return square + 31 - Math.clz32(bits & -bits);
    }
    return square;
  }
}
