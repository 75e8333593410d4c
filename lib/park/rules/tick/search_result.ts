import { STEP_X, STEP_Y } from "../grid.ts";
import type { Species } from "../species.ts";
import type { MutableArea } from "./mutable_area.ts";

/** The way to a meal or to prey. */
export interface SearchResult {
  readonly kind: "food" | "prey";
  readonly square: number;
  /** The length of the way, which ends on the food, or beside what is taken from a square away. */
  readonly steps: number;
  /** How far along it the animal gets this turn. */
  readonly stop: number;
}

/** For one axis, a bit for each of the ways that go back, stay level and go forward along it. */
export type Axis = Readonly<Record<"back" | "level" | "forward", number>>;

/** The eight steps, in the order in which a search tries them. */
export interface Ways {
  readonly inOrder: readonly { readonly east: number; readonly south: number }[];
  readonly byEast: Axis;
  readonly bySouth: Axis;
}

/** Straight ways before diagonal ones, in each rotation and mirror image, so ties favour none. */
export const WAY_ORDERS: readonly Ways[] = [0, 1, 2, 3, 4, 5, 6, 7].map((order) => {
  const ways = [0, 2, 4, 6, 1, 3, 5, 7].map((way) => ((order < 4 ? way : 8 - way) + 2 * order) & 7);
  const axis = (steps: ArrayLike<number>): Axis => {
    const going = (step: number): number =>
      ways.reduce((bits, way, turn) => bits | Number(steps[way] === step) << turn, 0);
    return { back: going(-1), level: going(0), forward: going(1) };
  };
  const inOrder = ways.map((way) => ({ east: STEP_X[way], south: STEP_Y[way] }));
  return { inOrder, byEast: axis(STEP_X), bySouth: axis(STEP_Y) };
});

/** The quarry on `square`, given a way of `steps` that ends beside it, and this turn's `stop` on it. */
export function resultAt(
  field: MutableArea,
  species: Species,
  square: number,
  steps: number,
  stop: number,
): SearchResult {
  if (field.isFreeFor(species, square)) {
    return { kind: "food", square, steps: steps + 1, stop: steps < species.speed ? square : stop };
  }
  return { kind: field.occupants[square] === 0 ? "food" : "prey", square, steps, stop };
}
