import type { Dragon } from "../rules/chambers.ts";
import { type Direction, doorsOf, placeOf } from "../rules/plan.ts";
import { type Item, itemsIn } from "../rules/pouch.ts";
import { here, type State } from "../state.ts";

export interface View {
  /** `[row, column]`, from `[1, 1]` in the north-west. */
  readonly chamber: readonly [number, number];
  readonly doors: readonly Direction[];
  readonly firepower: number;
  /** A dragon's firepower is hidden, as it is in the text. */
  readonly dragon: Pick<Dragon, "colour"> | null;
  readonly item: Item | null;
  readonly pouch: readonly Item[];
  readonly turns: number;
}

/**
 * What the hero can see: the `view` of the JSON output.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const { firepower, pouch } = temple.view(temple.start(7));
 * assertEquals([firepower, pouch], [7, []]);
 * ```
 */
export function view(state: State): View {
  const { dragon, item } = here(state);
  return {
    chamber: placeOf(state.plan, state.at),
    doors: doorsOf(state.plan, state.at),
    firepower: state.firepower,
    dragon: dragon && { colour: dragon.colour },
    item,
    pouch: itemsIn(state.pouch),
    turns: state.turns,
  };
}
