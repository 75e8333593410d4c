import { DirectSearch } from "./direct_search.ts";
import type { MutableArea } from "./mutable_area.ts";
import { BreadthFirstSearch } from "./breadth_first.ts";
import { type Sought, Targets } from "./targets.ts";
import { type SearchResult, STEP_ORDERS } from "./search_result.ts";
import type { Species } from "../species.ts";

/** Runs one area's searches for one turn. Their shared data is built on first use. */
export class Searcher {
  readonly #area: MutableArea;
  /** These two are by a species' index. */
  readonly #targets: Readonly<Record<Sought, Targets[]>> = { food: [], prey: [], either: [] };
  readonly #direct: DirectSearch[] = [];
  #breadthFirst: BreadthFirstSearch | undefined;

  constructor(area: MutableArea) {
    this.#area = area;
  }

  /**
   * The nearest target that an animal at `from` can reach without leaving its sight. Prey beside it
   * is ignored, as the caller attacks that with no search. Of the shortest paths, it takes the
   * first in a random order of steps. The direct search nearly always finds that path, and is far
   * faster than the breadth-first one.
   */
  find(species: Species, from: number, sought: Sought): SearchResult | undefined {
    const area = this.#area;
    const ways = STEP_ORDERS[area.dice.below(8)];
    const targets = (this.#targets[sought][species.index] ??= new Targets(area, species, sought))
      .current();
    const direct = this.#direct[species.index] ??= new DirectSearch(area, species);
    const target = direct.find(targets, from, ways);
    if (target !== "unsure") return target;
    return (this.#breadthFirst ??= new BreadthFirstSearch(area)).find(species, targets, from, ways);
  }
}
