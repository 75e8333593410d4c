import { EDIBLE, OPEN, type Species } from "../species.ts";
import type { Field } from "./field.ts";

/** The way to a meal or to prey. */
export interface Quarry {
  readonly kind: "food" | "prey";
  readonly square: number;
  /** The squares to walk. They end on the food, or beside what is taken from a square away. */
  readonly path: readonly number[];
}

export type Sought = "food" | "prey" | "either";

/** Straight ways before diagonal ones, in each rotation and mirror image, so ties favour none. */
export const WAY_ORDERS: readonly (readonly number[])[] = [0, 1, 2, 3, 4, 5, 6, 7].map((order) =>
  [0, 2, 4, 6, 1, 3, 5, 7].map((way) => ((order < 4 ? way : 8 - way) + 2 * order) & 7)
);

/** Whether there is anything on a square that this species eats. */
export function offersFood(field: Field, species: Species, square: number): boolean {
  return (species.ground[field.terrain[square]] & EDIBLE) !== 0 ||
    species.eatsFish && field.fishCounts[square] > 0 ||
    field.topItems[square] !== 0 && field.edibleItem(species, square) !== undefined;
}

/** Whether a square holds what is sought. A swimmer takes food from the shore too. */
export function isGoal(field: Field, species: Species, sought: Sought, square: number): boolean {
  if (field.occupants[square] !== 0) return sought !== "food" && field.holdsPreyOf(species, square);
  return sought !== "prey" && offersFood(field, species, square) &&
    ((species.ground[field.terrain[square]] & OPEN) !== 0 || species.habitat === "water");
}

/** The quarry on `square`, given a path that ends beside it. */
export function quarryAt(field: Field, species: Species, square: number, path: number[]): Quarry {
  if (field.isFreeFor(species, square)) path.push(square);
  return { kind: field.occupants[square] === 0 ? "food" : "prey", square, path };
}
