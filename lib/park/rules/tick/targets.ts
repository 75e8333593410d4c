import type { Species } from "../species.ts";
import { eatsWare } from "../wares.ts";
import { GONE, type MutableArea } from "./mutable_area.ts";
import { SquareSet } from "./square_set.ts";
import { fishSquare } from "../world/world.ts";

export type Sought = "food" | "prey" | "either";

/** The squares of a field that hold what one species seeks. Its animals share them for a turn. */
export class Targets {
  readonly #field: MutableArea;
  readonly #species: Species;
  readonly #sought: Sought;
  readonly #squares: SquareSet;
  #changesSeen = 0;

  constructor(field: MutableArea, species: Species, sought: Sought) {
    this.#field = field;
    this.#species = species;
    this.#sought = sought;
    this.#squares = sought === "prey" ? new SquareSet(field.memory, field.terrain) : this.#food();
    for (let at = 0; at < field.animals.length; at++) {
      const { square } = field.animals[at];
      if (square !== GONE) this.#squares.put(square, this.#isGoal(square));
    }
  }

  /** The squares as they are now, after a look at each one where something has come or gone. */
  current(): SquareSet {
    const { changes } = this.#field;
    while (this.#changesSeen < changes.length) {
      const square = changes[this.#changesSeen++];
      this.#squares.put(square, this.#isGoal(square));
    }
    return this.#squares;
  }

  /** Where there is food, even under an animal. */
  #food(): SquareSet {
    const { terrain, fish, items, memory } = this.#field;
    const species = this.#species;
    const squares = new SquareSet(memory, terrain, species.grazing);
    for (let at = 0; species.eatsFish && at < fish.length; at++) {
      if (this.#reaches(fishSquare(fish[at]))) squares.put(fishSquare(fish[at]), true);
    }
    for (let at = 0; at < items.length; at++) {
      const { ware, square } = items[at];
      if (square !== GONE && eatsWare(species, ware) && this.#reaches(square)) {
        squares.put(square, true);
      }
    }
    return squares;
  }

  #isGoal(square: number): boolean {
    const field = this.#field;
    return field.occupants[square] === 0
      ? this.#sought !== "prey" && field.offersFood(this.#species, square) && this.#reaches(square)
      : this.#sought !== "food" && field.holdsPreyOf(this.#species, square);
  }

  /** A swimmer takes food from the shore too. Plants grow only where every other habitat can go. */
  #reaches(square: number): boolean {
    const { ground, habitat } = this.#species;
    return ground[this.#field.terrain[square]] === 1 || habitat === "water";
  }
}
