// The shape of a rules file. docs/park.md says what each key means.
import type { Habitat } from "./terrain.ts";

export const FOODS = [
  "grass",
  "trees",
  "fish",
  "eggs",
  "corpses",
  "herbivore feed",
  "carnivore feed",
  "marine feed",
] as const;

export type Food = (typeof FOODS)[number];
export type Feed = Extract<Food, `${string} feed`>;

type Numbers<Key extends string> = Readonly<Record<Key, number>>;

export interface SpeciesRow
  extends
    Numbers<"speed" | "sight" | "hitChance" | "snapChance" | "wound">,
    Numbers<"holds" | "burns" | "startsWith" | "hatchesWith" | "hungryBelow" | "starvingBelow">,
    Numbers<"laysAbove" | "layChance" | "layCost" | "hatchesIn" | "eggPrice" | "taggedPrice"> {
  readonly glyph: string;
  readonly aliases: readonly string[];
  readonly habitat: Habitat;
  readonly eats: readonly Food[];
  /** Names of species, habitats, and `player`. */
  readonly attacks: readonly string[];
  /** Whether it attacks only with no other food in sight. */
  readonly attacksLast: boolean;
  readonly isPrey: boolean;
  readonly lifespan: number | null;
  /** It lays only while its map has fewer of its kind than this, eggs included. */
  readonly laysBelow: number | null;
  readonly wins: boolean;
}

export interface RuleValues {
  readonly terrain:
    & Numbers<"grassChance" | "treeChance" | "shoreReedChance" | "openReedChance">
    & Numbers<"reedCrowding" | "youngTreeAge" | "grownTreeAge">;
  readonly fish: Numbers<"chance" | "lifespan">;
  readonly nourishment: Numbers<Exclude<Food, Feed>>;
  readonly adultAge: number;
  readonly corpseRotsIn: number;
  readonly player: Numbers<"health" | "money" | "healsEvery">;
  readonly shop:
    & Numbers<"herbivoreFeed" | "carnivoreFeed" | "marineFeed" | "tag" | "boat" | "fence">
    & Numbers<"eggResale" | "corpseResale">;
  readonly species: Readonly<Record<string, SpeciesRow>>;
}
