import type { Species } from "../species.ts";
import { Beeline } from "./beeline.ts";
import type { Field } from "./field.ts";
import { Flood } from "./flood.ts";
import { Goals, type Sought } from "./goals.ts";
import { type Quarry, WAY_ORDERS } from "./quarry.ts";

/** One turn's searches of one field. What they share is made when it is first needed. */
export class Searcher {
  readonly #field: Field;
  /** These two are by a species' index. */
  readonly #goals: Readonly<Record<Sought, Goals[]>> = { food: [], prey: [], either: [] };
  readonly #beelines: Beeline[] = [];
  #flood: Flood | undefined;

  constructor(field: Field) {
    this.#field = field;
  }

  /**
   * The nearest thing sought that an animal at `from` can see and reach, never leaving its sight.
   * Prey on a neighbouring square is passed over: it needs no way, and is the caller's to weigh.
   *
   * The answer is always a flood's: of all the shortest ways, the first in a drawn order of steps.
   * But a flood is slow, and a beeline nearly always finds that way, or that nothing is in sight.
   */
  find(species: Species, from: number, sought: Sought): Quarry | undefined {
    const field = this.#field;
    const ways = WAY_ORDERS[field.dice.below(8)];
    const goals = (this.#goals[sought][species.index] ??= new Goals(field, species, sought))
      .current();
    const beeline = this.#beelines[species.index] ??= new Beeline(field, species);
    const quarry = beeline.find(goals, from, ways);
    if (quarry !== "unsure") return quarry;
    return (this.#flood ??= new Flood(field)).find(species, goals, from, ways);
  }
}
