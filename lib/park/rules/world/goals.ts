import type { Species } from "../species.ts";
import type { Field } from "./field.ts";
import { fishSquare } from "./fish.ts";
import { isGoal, type Sought } from "./quarry.ts";
import { SquareSet } from "./square_set.ts";

/** The squares of a field that hold what one species seeks. Its animals share them for a turn. */
export class Goals {
  readonly #field: Field;
  readonly #species: Species;
  readonly #sought: Sought;
  readonly #squares: SquareSet;
  #changesSeen = 0;

  constructor(field: Field, species: Species, sought: Sought) {
    this.#field = field;
    this.#species = species;
    this.#sought = sought;
    const { terrain, fish } = field;
    const wantsFood = sought !== "prey";
    this.#squares = wantsFood && species.grazing !== undefined
      ? SquareSet.of(terrain, species.grazing)
      : new SquareSet(terrain.length);
    if (!wantsFood || !species.eatsFish || species.habitat === "land") return;
    for (let at = 0; at < fish.length; at++) this.#squares.put(fishSquare(fish[at]), true);
  }

  /** The squares as they are now, after a look at each one where something has come or gone. */
  current(): SquareSet {
    const { changes } = this.#field;
    while (this.#changesSeen < changes.length) {
      const square = changes[this.#changesSeen++];
      this.#squares.put(square, isGoal(this.#field, this.#species, this.#sought, square));
    }
    return this.#squares;
  }
}
