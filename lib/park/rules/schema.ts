import * as D from "io-ts/lib/Decoder.js";
import { type Decoder, listOf, oneOf, satisfying, wholeNumber } from "../../text/schema.ts";
import { HABITATS, OLDEST_TREE } from "./terrain.ts";
import { type Feed, type Food, FOODS, type Numbers, type SpeciesRow } from "./species.ts";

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

/** A fish packs its age into seven bits. */
const LONGEST_FISH_LIFE = 100;

const share = satisfying(
  "a number from 0 to 1",
  (value): value is number => typeof value === "number" && value >= 0 && value <= 1,
);
const amount = wholeNumber(0, 1_000_000);
const positive = wholeNumber(1, 1_000_000);
const price = wholeNumber(0, 1_000_000_000);
const limit = (least: number): Decoder<number | null> =>
  satisfying(
    `a whole number from ${least}, or null for no limit`,
    (value): value is number | null =>
      value === null || typeof value === "number" && Number.isSafeInteger(value) && value >= least,
  );
const text = (wanted: string, pattern: RegExp): Decoder<string> =>
  satisfying(wanted, (value): value is string => typeof value === "string" && pattern.test(value));
const words = listOf(text("lower-case words", /^[a-z][a-z ]{0,39}$/), 30);

const speciesRow = D.struct({
  glyph: text("one lower-case letter, not o or t", /^[a-np-su-z]$/),
  aliases: words,
  habitat: oneOf(HABITATS),
  speed: wholeNumber(1, 10),
  sight: wholeNumber(1, 50),
  eats: listOf(oneOf(FOODS), FOODS.length),
  attacks: words,
  attacksLast: D.boolean,
  hitChance: share,
  snapChance: share,
  wound: amount,
  isPrey: D.boolean,
  holds: positive,
  burns: amount,
  startsWith: positive,
  hatchesWith: positive,
  hungryBelow: amount,
  starvingBelow: amount,
  laysAbove: amount,
  layChance: share,
  layCost: amount,
  hatchesIn: positive,
  lifespan: limit(1),
  laysBelow: limit(0),
  eggPrice: wholeNumber(0, 10_000_000_000),
  taggedPrice: wholeNumber(0, 10_000_000_000),
  wins: D.boolean,
});

/** The rules file, once the prices that the assignment fixes as ratios have been filled in. */
export const rulesSchema: Decoder<RuleValues> = D.struct({
  terrain: D.struct({
    grassChance: share,
    treeChance: share,
    shoreReedChance: share,
    openReedChance: share,
    reedCrowding: wholeNumber(0, 8),
    youngTreeAge: wholeNumber(0, OLDEST_TREE),
    grownTreeAge: wholeNumber(0, OLDEST_TREE),
  }),
  fish: D.struct({ chance: share, lifespan: wholeNumber(1, LONGEST_FISH_LIFE) }),
  nourishment: D.struct({
    grass: amount,
    trees: amount,
    fish: amount,
    eggs: amount,
    corpses: amount,
  }),
  adultAge: positive,
  corpseRotsIn: positive,
  player: D.struct({ health: positive, money: price, healsEvery: positive }),
  shop: D.struct({
    herbivoreFeed: price,
    carnivoreFeed: price,
    marineFeed: price,
    tag: price,
    boat: price,
    fence: price,
    eggResale: share,
    corpseResale: share,
  }),
  species: D.record(speciesRow),
});
