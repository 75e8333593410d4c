import type { Dice } from "../../../engine/random.ts";
import type { Rules } from "../rules.ts";
import { OPEN, type Species } from "../species.ts";
import { eatsLitter, type Litter } from "../wares.ts";
import { countFish, uneaten } from "./fish.ts";
import type { Grid } from "../grid.ts";
import type { Happening, News } from "./news.ts";
import type { Area, Dinosaur, Item, World } from "./world.ts";

type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

export type Animal = Mutable<Dinosaur>;

/** The square of whatever has died or been eaten this turn. It is in the border. */
export const GONE = 0;
/** In {@link Field.occupants}, where 0 is nobody and a dinosaur is its index plus 1. */
export const PLAYER = -1;

/** One map's private working copy for one turn. The area that it was made from never changes. */
export class Field {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly dice: Dice;
  readonly news: News[] = [];
  readonly terrain: Uint8Array;
  readonly occupants: Int32Array;
  /** The dead keep their places until the turn ends, so that no one's index shifts. */
  readonly animals: Animal[] = [];
  readonly items: Mutable<Item>[] = [];
  /** For each square, its newest item's index plus 1; `#itemBelow` chains the older ones. */
  readonly topItems: Int32Array;
  /** For each species' index, its living animals and its eggs on the ground. */
  readonly kin: number[];
  readonly #itemBelow: number[] = [];
  /** Each square where something has come or gone, from the filling of the field on. */
  readonly changes: number[] = [];
  readonly fish: Area["fish"];
  #fishCounts: Int32Array | undefined;

  constructor(world: World, area: Area, player: number | undefined, dice: Dice) {
    this.rules = world.rules;
    this.grid = world.grid;
    this.dice = dice;
    this.kin = new Array<number>(world.rules.species.length).fill(0);
    // One allocation, as each costs about as much as a search.
    const { length } = world.grid;
    const memory = new ArrayBuffer(9 * length);
    this.occupants = new Int32Array(memory, 0, length);
    this.topItems = new Int32Array(memory, 4 * length, length);
    this.terrain = new Uint8Array(memory, 8 * length, length);
    this.terrain.set(area.terrain);
    this.fish = area.fish;
    if (player !== undefined) this.#occupy(player, PLAYER);
    area.dinosaurs.forEach((dinosaur) => this.addAnimal(dinosaur));
    area.items.forEach(({ ware, square, age }) => this.addItem(ware, square, age));
  }

  /** Counted on first use, as a map without fish-eaters never asks. */
  get fishCounts(): Int32Array {
    return this.#fishCounts ??= countFish(this.fish, this.grid);
  }

  addAnimal({ species, square, age, food, isCaptiveBred }: Dinosaur): void {
    this.#occupy(square, this.animals.push({ species, square, age, food, isCaptiveBred }));
    this.kin[species.index]++;
  }

  addItem(ware: Litter, square: number, age = 0): void {
    this.#itemBelow.push(this.topItems[square]);
    this.topItems[square] = this.items.push({ ware, square, age });
    this.changes.push(square);
    if (ware.kind === "egg") this.kin[ware.species.index]++;
  }

  removeItem(item: Mutable<Item>): void {
    this.changes.push(item.square);
    item.square = GONE;
    if (item.ware.kind === "egg") this.kin[item.ware.species.index]--;
  }

  tell(kind: Happening, { name: species }: Species, killer?: Species): void {
    const tally = { kind, species, count: 1 };
    this.news.push(killer === undefined ? tally : { ...tally, by: killer.name });
  }

  isFreeFor(species: Species, square: number): boolean {
    return this.occupants[square] === 0 && (species.ground[this.terrain[square]] & OPEN) !== 0;
  }

  move(animal: Animal, to: number): void {
    this.#occupy(to, this.occupants[animal.square]);
    this.#occupy(animal.square, 0);
    animal.square = to;
  }

  kill(animal: Animal): void {
    this.addItem(this.rules.wares.corpses[animal.species.index], animal.square);
    this.#occupy(animal.square, 0);
    animal.square = GONE;
    this.kin[animal.species.index]--;
  }

  edibleItem(species: Species, square: number): Mutable<Item> | undefined {
    for (let link = this.topItems[square]; link !== 0; link = this.#itemBelow[link - 1]) {
      const item = this.items[link - 1];
      if (item.square !== GONE && eatsLitter(species, item.ware)) return item;
    }
    return undefined;
  }

  holdsPreyOf(species: Species, square: number): boolean {
    const occupant = this.occupants[square];
    if (occupant === PLAYER) return species.attacksPlayer;
    return occupant !== 0 && species.preysOn[this.animals[occupant - 1].species.index];
  }

  /** One of the neighbouring squares that pass `test`, each as likely as the others. */
  anyNeighbour(square: number, test: (square: number) => boolean): number | undefined {
    const passing: number[] = [];
    for (let way = 0; way < 8; way++) {
      if (test(square + this.grid.steps[way])) passing.push(square + this.grid.steps[way]);
    }
    return passing.length === 0 ? undefined : this.dice.pick(passing);
  }

  #occupy(square: number, occupant: number): void {
    this.occupants[square] = occupant;
    this.changes.push(square);
  }

  toArea(): Area {
    return {
      terrain: this.terrain,
      fish: this.#fishCounts === undefined ? this.fish : uneaten(this.fish, this.#fishCounts),
      dinosaurs: this.animals.filter(({ square }) => square !== GONE),
      items: this.items.filter(({ square }) => square !== GONE),
    };
  }
}
