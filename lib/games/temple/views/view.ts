import type { Result } from "../../../engine/game.ts";
import { chamberAt, COLOURS, type Dragon } from "../model/chambers.ts";
import { oddsAt, wayHome, withinSight } from "../rules/knowledge.ts";
import { type Direction, doorsOf, placeOf } from "../model/plan.ts";
import { type Item, itemsIn } from "../model/pouch.ts";
import { resultOf } from "../solver/par.ts";
import { isOrdeal, type Maze, type OrdealState, type State } from "../state.ts";

interface ChamberView {
  /** `[row, column]`, from `[1, 1]` in the north-west. */
  readonly chamber: readonly [number, number];
  readonly doors: readonly Direction[];
  /** Its firepower is hidden, unless an ordeal has shown it. Only an ordeal gives the `odds`. */
  readonly dragon:
    | Pick<Dragon, "colour" | "name"> & { readonly firepower?: number; readonly odds?: number }
    | null;
  readonly item: Item | null;
}

interface OrdealView {
  /** Only in a labyrinth. */
  readonly maze?: Maze;
  readonly torch: number;
  readonly rests: number;
  readonly entrance: readonly [number, number];
  readonly tribute: number;
  /** The shortest walk to the entrance by the doors seen so far. */
  readonly wayHome: readonly Direction[];
  /** The seen chambers that a wish for sight would reach from here. */
  readonly near: readonly ChamberView[];
  /** For each colour, how many cards of firepower 5, 6 and so on to 10 are not yet seen. */
  readonly unseen: Readonly<Record<Dragon["colour"], readonly number[]>>;
  readonly tookHint: boolean;
  readonly result: Result | null;
}

/**
 * What the hero can see. The optional fields are there in an ordeal, and only there.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const view: temple.View = temple.view(temple.startOrdeal(7));
 * assertEquals(view.entrance, view.chamber);
 * ```
 */
export interface View extends ChamberView, Partial<OrdealView> {
  readonly firepower: number;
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
  const { chamber, doors, dragon, item } = chamberView(state, state.at);
  const { firepower, turns } = state;
  const classic = { chamber, doors, firepower, dragon, item, pouch: itemsIn(state.pouch), turns };
  return isOrdeal(state) ? { ...classic, ...ordealView(state) } : classic;
}

/**
 * The same as `view`, with every chamber seen so far. It grows with the temple.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const { size, seen } = temple.fullView(temple.start(7));
 * assertEquals([size, seen.map(({ chamber }) => chamber)], [[6, 6], [[2, 6]]]);
 * ```
 */
export function fullView(state: State): View & {
  /** `[rows, columns]`. */
  readonly size: readonly [number, number];
  readonly itemsLeft: number;
  /** Row by row from the north-west. */
  readonly seen: readonly ChamberView[];
} {
  const { plan, chambers, itemsLeft } = state;
  const seen = chambers.flat().flatMap(({ seen }, at) => seen ? [chamberView(state, at)] : []);
  return { ...view(state), size: [plan.rows, plan.columns], itemsLeft, seen };
}

function chamberView(state: State, at: number): ChamberView {
  const { dragon, item } = chamberAt(state.chambers, at);
  const guard = dragon && {
    colour: dragon.colour,
    ...dragon.name && { name: dragon.name },
    ...dragon.isKnown && { firepower: dragon.firepower },
    ...isOrdeal(state) && { odds: oddsAt(state, at) },
  };
  return { chamber: placeOf(state.plan, at), doors: doorsOf(state.plan, at), dragon: guard, item };
}

function ordealView(state: OrdealState): OrdealView {
  const { plan, chambers, ordeal: { torch, rests, entrance, tribute, tookHint, maze } } = state;
  return {
    ...maze && { maze },
    torch,
    rests,
    entrance: placeOf(plan, entrance),
    tribute,
    wayHome: wayHome(state).map(({ door }) => door),
    near: withinSight(plan, state.at).filter((at) => chamberAt(chambers, at).seen)
      .map((at) => chamberView(state, at)),
    unseen: unseenCards(state),
    tookHint,
    result: resultOf(state),
  };
}

export function unseenCards({ ordeal: { unseen } }: OrdealState): OrdealView["unseen"] {
  const ranks = unseen.length / COLOURS.length;
  const [red, green, blue] = COLOURS.map((_, at) => unseen.slice(at * ranks, (at + 1) * ranks));
  return { red, green, blue };
}
