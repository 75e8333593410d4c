import type { Species } from "../species.ts";
import { DirectSearch } from "./direct_search.ts";
import type { MutableArea } from "./mutable_area.ts";
import { BreadthFirstSearch } from "./breadth_first.ts";
import { type Sought, Targets } from "./targets.ts";
import { type SearchResult, WAY_ORDERS } from "./search_result.ts";

/** One turn's searches of one field. What they share is made when it is first needed. */
export class Searcher {
  readonly #field: MutableArea;
  /** These two are by a species' index. */
  readonly #goals: Readonly<Record<Sought, Targets[]>> = { food: [], prey: [], either: [] };
  readonly #beelines: DirectSearch[] = [];
  #flood: BreadthFirstSearch | undefined;

  constructor(field: MutableArea) {
    this.#field = field;
  }

  /**
   * The nearest thing sought that an animal at `from` can see and reach, never leaving its sight.
   * Prey on a neighbouring square is passed over: it needs no way, and is the caller's to weigh.
   *
   * The answer is always a flood's: of all the shortest ways, the first in a drawn order of steps.
   * But a flood is slow, and a beeline nearly always finds that way, or that nothing is in sight.
   */
  find(species: Species, from: number, sought: Sought): SearchResult | undefined {
    const field = this.#field;
    const ways = WAY_ORDERS[field.dice.below(8)];
    const goals = (this.#goals[sought][species.index] ??= new Targets(field, species, sought))
      .current();
    const beeline = this.#beelines[species.index] ??= new DirectSearch(field, species);
    const quarry = beeline.find(goals, from, ways);
    if (quarry !== "unsure") return quarry;
    return (this.#flood ??= new BreadthFirstSearch(field)).find(species, goals, from, ways);
  }
}
