import { STEP_X, STEP_Y } from "../grid.ts";
import type { Species } from "../species.ts";
import type { Field } from "./field.ts";
import { Flood } from "./flood.ts";
import { Leads, type Nearest } from "./leads.ts";
import { type Quarry, quarryAt, type Sought, WAY_ORDERS } from "./quarry.ts";

/** One turn's searches of one field. */
export class Searcher {
  readonly #field: Field;
  readonly #leads: Record<Sought, Leads[]> = { food: [], prey: [], either: [] };
  #flood: Flood | undefined;

  constructor(field: Field) {
    this.#field = field;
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
    const ways = field.dice.pick(WAY_ORDERS);
    const leads = this.#leads[sought][species.index] ??= new Leads(field, species, sought);
    const goals = leads.nearest(from);
    if (goals.offsets.length === 0) return undefined;
    return beeline(field, species, from, goals, ways) ??
      (this.#flood ??= new Flood(field)).find(species, from, sought, ways);
  }
}

/** The first way on which every step draws nearer to one of the goals, found depth first. */
function beeline(
  field: Field,
  species: Species,
  from: number,
  { distance, offsets }: Nearest,
  ways: readonly number[],
): Quarry | undefined {
  const path: number[] = [];
  let deadEnds: Set<number> | undefined;

  function goOn(here: number, east: number, south: number): Quarry | undefined {
    const stepsLeft = distance - path.length - 1;
    for (let turn = 0; turn < 8; turn++) {
      const way = ways[turn];
      if (!isWithin(stepsLeft, offsets, east + STEP_X[way], south + STEP_Y[way])) continue;
      const square = here + field.grid.steps[way];
      if (stepsLeft === 0) return quarryAt(field, species, square, path);
      if (!field.isFreeFor(species, square) || deadEnds?.has(square)) continue;
      path.push(square);
      const quarry = goOn(square, east + STEP_X[way], south + STEP_Y[way]);
      if (quarry !== undefined) return quarry;
      path.pop();
      (deadEnds ??= new Set()).add(square);
    }
    return undefined;
  }

  return goOn(from, 0, 0);
}

function isWithin(steps: number, goals: Nearest["offsets"], east: number, south: number): boolean {
  for (let at = 0; at < goals.length; at += 2) {
    if (Math.max(Math.abs(goals[at] - east), Math.abs(goals[at + 1] - south)) <= steps) return true;
  }
  return false;
}
