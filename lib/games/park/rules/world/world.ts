import * as E from "fp-ts/lib/Either.js";
import type { Random } from "../../../../engine/random.ts";
import type { ReadonlyTyped } from "../../../../sort/readonly_typed.ts";
import type { Rules } from "../rules.ts";
import type { GroundWare } from "../wares.ts";
import type { Grid } from "../grid.ts";
import { failure, type Parsed } from "../../../../text/problem.ts";
import type { Species } from "../species.ts";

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
  readonly ware: GroundWare;
  readonly square: number;
  /** Turns on the ground. */
  readonly age: number;
}

/** One map and all that is on it. */
export interface Area {
  readonly terrain: ReadonlyTyped<Uint8Array>;
  /** Each packs a square and an age: see {@link packFish}. */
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

export type Place = Readonly<{ map: MapName; square: number }>;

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

export const FISH_AGE_BITS = 7;

/** A fish is one number: its square in the high bits, and its age in the low ones. */
export function packFish(square: number, age: number): number {
  return square << FISH_AGE_BITS | age;
}

export function fishSquare(fish: number): number {
  return fish >> FISH_AGE_BITS;
}

export function fishAge(fish: number): number {
  return fish & (1 << FISH_AGE_BITS) - 1;
}

/** A map may hold this many eggs and corpses, or one for each square if that is more. */
const MAX_ITEMS = 10_000;

/**
 * Fails if a map has too many eggs and corpses. Where nothing starves they pile up for ever and slow
 * every turn, so a long move or a simulation stops here.
 */
export function checkItemLimit({ areas, grid }: World): Parsed<void> {
  const most = Math.max(MAX_ITEMS, grid.width * grid.height);
  for (const map of MAP_NAMES) {
    const { items } = areas[map];
    if (items.length <= most) continue;
    const count = items.filter(({ ware }) => ware.kind !== "feed").length;
    if (count <= most) continue;
    return failure(`${count} eggs and corpses on the ${map} map, wanted at most ${most}`);
  }
  return E.right(undefined);
}

/** The oldest an item can be between turns: an egg may wait for room, but a corpse rots. */
export function oldestAge(ware: GroundWare, { corpseRotsIn }: Rules): number {
  return ware.kind === "egg" ? ware.species.hatchesIn : corpseRotsIn - 1;
}
