import type { Random } from "../../../engine/random.ts";
import type { ReadonlyTyped } from "../../../sort/readonly_typed.ts";
import type { Rules } from "../rules.ts";
import type { Species } from "../species.ts";
import type { Litter } from "../wares.ts";
import type { Grid } from "../grid.ts";

export const MAP_NAMES = ["north", "south"] as const;

export type MapName = (typeof MAP_NAMES)[number];

export interface Dinosaur {
  readonly species: Species;
  readonly square: number;
  readonly age: number;
  readonly food: number;
  /** From an egg that was laid in the park. */
  readonly isCaptiveBred: boolean;
}

/** An egg, a corpse or some feed on the ground. */
export interface Item {
  readonly ware: Litter;
  readonly square: number;
  /** Turns on the ground. */
  readonly age: number;
}

/** One map and all that is on it. */
export interface Area {
  readonly terrain: ReadonlyTyped<Uint8Array>;
  /** Each packs a square and an age: see `fish.ts`. */
  readonly fish: ReadonlyTyped<Int32Array>;
  readonly dinosaurs: readonly Dinosaur[];
  readonly items: readonly Item[];
}

/** The living park, which needs no player. */
export interface World {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly areas: Readonly<Record<MapName, Area>>;
  readonly turn: number;
  readonly random: Random;
}

export interface Place {
  readonly map: MapName;
  readonly square: number;
}

export function isAdult(dinosaur: Dinosaur, rules: Rules): boolean {
  return dinosaur.age >= rules.adultAge;
}

export function isStarving({ food, species }: Dinosaur): boolean {
  return food < species.starvingBelow;
}

export function dinosaurOn(area: Area, square: number): Dinosaur | undefined {
  return area.dinosaurs.find((dinosaur) => dinosaur.square === square);
}

export function withArea<Whole extends World>(
  world: Whole,
  map: MapName,
  change: Partial<Area>,
): Whole {
  return { ...world, areas: { ...world.areas, [map]: { ...world.areas[map], ...change } } };
}
