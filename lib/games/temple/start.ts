import { Dice, type Random, seedRandom } from "../../engine/random.ts";
import { describeValue } from "../../text/schema.ts";
import { DEFAULT_LAYOUT, type Layout } from "./formats/layout.ts";
import { elderBonus, PACK, packCount } from "./rules/cards.ts";
import type { Chamber } from "./model/chambers.ts";
import { withWaysHome } from "./rules/knowledge.ts";
import { RESTS, torchFor, tributeFor } from "./rules/ordeal.ts";
import { paged } from "./model/pages.ts";
import { totalValue } from "./model/pouch.ts";
import type { Ordeal, OrdealState, State } from "./state.ts";
import { MAX_FIREPOWER, MAX_VALUE, STARTING_FIREPOWER } from "./state.ts";

export const EMPTY_CHAMBER: Chamber = Object.freeze({ seen: false, dragon: null, item: null });

/**
 * A new game from a seed (0 to 4294967295), in the given layout or the default one.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * assertEquals(temple.start(7), temple.start(7));
 * ```
 */
export function start(seed: number, layout: Layout = DEFAULT_LAYOUT): State {
  return deal(seedRandom(seed), checked(layout));
}

/**
 * A new ordeal, as `temple --ordeal` plays it: bring the tribute back before the torch goes out.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const { torch, rests, result } = temple.view(temple.startOrdeal(7));
 * assertEquals([torch, rests, result], [60, 3, null]);
 * ```
 */
export function startOrdeal(seed: number, layout?: Layout): State {
  return dealOrdeal(seed, layout);
}

/** As {@link startOrdeal}, with the type that the ordeal's own rules take. */
export function dealOrdeal(seed: number, layout: Layout = DEFAULT_LAYOUT): OrdealState {
  return asOrdeal(dealWithElders(seedRandom(seed), checked(layout)), { seed });
}

/** Lights the torch and sets the tribute, in a temple whose dragons include the elders. */
export function asOrdeal(state: State, origin: Pick<Ordeal, "seed" | "maze">): OrdealState {
  const treasure = state.chambers.flat()
    .reduce((sum, { item }) => sum + (item?.value ?? 0), totalValue(state.pouch));
  return withWaysHome(state, {
    ...origin,
    entrance: state.at,
    tribute: tributeFor(treasure),
    torch: torchFor(state.plan, origin.maze),
    rests: RESTS,
    unseen: PACK.map(() => packCount(state.plan)),
    tookHint: false,
    hasLeft: false,
  });
}

/** A JavaScript caller may pass a file's text, or the `Either` that parseLayout returns. */
function checked(layout: Layout): Layout {
  if (ArrayBuffer.isView(layout?.plan?.doors) && Array.isArray(layout.names)) return layout;
  const wanted = "the Layout in a Right from parseLayout";
  throw new TypeError(`Cannot start: found ${describeValue(layout)}, wanted ${wanted}`);
}

/** Deals again if no dragon is weaker than a fully rested hero, as can happen in a tiny temple. */
function dealWithElders(random: Random, layout: Layout): State {
  const state = deal(random, layout);
  const chambers = state.chambers.flat().map(({ seen, dragon, item }): Chamber => {
    const guard = dragon && item && { ...dragon, firepower: dragon.firepower + elderBonus(item) };
    return { seen, dragon: guard, item };
  });
  return chambers.some(({ dragon }) => dragon !== null && dragon.firepower < MAX_FIREPOWER)
    ? { ...state, chambers: paged(chambers) }
    : dealWithElders(state.random, layout);
}

function deal(random: Random, { plan, names, dragons }: Layout): State {
  const dice = new Dice(random);
  const chambers = new Array<Chamber>(plan.doors.length).fill(EMPTY_CHAMBER);
  const scattered = dice.permute(new Array<number>(chambers.length).fill(0));
  let pack = PACK;
  for (let index = 0; index < names.length; index++) {
    if (index % PACK.length === 0) pack = dice.shuffled(PACK);
    const item = { name: names[index], value: dice.between(1, MAX_VALUE) };
    const [card, name] = [pack[index % PACK.length], dragons?.[index]];
    chambers[scattered[index]] = { seen: false, dragon: name ? { ...card, name } : card, item };
  }
  const at = dice.below(chambers.length);
  chambers[at] = { ...chambers[at], seen: true };
  return {
    plan,
    chambers: paged(chambers),
    at,
    firepower: STARTING_FIREPOWER,
    pouch: null,
    itemsLeft: names.length,
    turns: 0,
    random: dice.random,
    events: [{ kind: "opened" }],
  };
}
