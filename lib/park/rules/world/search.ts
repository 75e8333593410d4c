import type { Species } from "../species.ts";
import { Beeline } from "./beeline.ts";
import type { Field } from "./field.ts";
import { Flood } from "./flood.ts";
import { Goals } from "./goals.ts";
import { type Quarry, type Sought, WAY_ORDERS } from "./quarry.ts";

/** One turn's searches of one field. */
export class Searcher {
  readonly #field: Field;
  readonly #goals: (Goals | undefined)[] = [];
  #flood: Flood | undefined;
  readonly #beeline: Beeline;

  constructor(field: Field) {
    this.#field = field;
    this.#beeline = new Beeline(field);
  }

  /**
   * The nearest thing sought that an animal at `from` can see and reach, never leaving its sight.
   * Prey on a neighbouring square is passed over: it needs no way, and is the caller's to weigh.
   *
   * The answer is always that of a flood: of all the shortest ways, the first in a drawn order of
   * steps. But a flood is slow, and needed only where no nearest goal is reached without a detour.
   */
  find(species: Species, from: number, sought: Sought): Quarry | undefined {
    const field = this.#field;
    const ways = WAY_ORDERS[field.dice.below(8)];
    const goals =
      (this.#goals[3 * species.index + (sought === "food" ? 0 : sought === "prey" ? 1 : 2)] ??=
        new Goals(field, species, sought)).current();
    const beeline = this.#beeline;
    for (let least = 0, tries = 0; tries < 2 && least <= species.sight; tries++) {
      const range = beeline.aim(goals, from, least, species.sight);
      if (range === 0) return undefined;
      const quarry = beeline.follow(species, ways, from, 0, 0, 0, from);
      if (quarry !== undefined) return quarry;
      if (beeline.patience <= 0) break;
      least = range + 1;
    }
    return (this.#flood ??= new Flood(field)).find(species, goals, from, ways);
  }
}
