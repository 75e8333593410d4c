// An errand is a job of several turns, such as building a fence. It is played as ordinary moves.
import type { MapName, Place } from "../rules/world/world.ts";

/** The animal that now stands on a place. An errand follows it from there. */
export interface ChosenAnimal extends Place {
  readonly species: string;
}

/** A ware that lies on a place. */
export interface ChosenItem extends Place {
  readonly thing: string;
}

/** Feeds animals from the bag. It feeds one that is `level` percent full or less. */
export type Tend = Readonly<{ kind: "tend"; turns?: number; level?: number }>;

/** Goes to the shop and trades, unless the price changes on the way. */
export type Trade = Readonly<{ kind: "buy" | "sell"; thing: string; count: number }>;

/** Builds on the squares, in their order from either end. It buys the fences that it lacks. */
export interface Building {
  readonly kind: "fence" | "unfence";
  readonly map: MapName;
  readonly squares: readonly number[];
}

/** Each `thing` and `species` is a full name. */
export type Errand =
  | { readonly kind: "go"; readonly to: Place }
  /** `feed` gives its feed by hand, or else throws it a corpse. `tag` fetches a tag if need be. */
  | { readonly kind: "feed" | "tag"; readonly animal: ChosenAnimal }
  /** Sells so many of a species, the nearest first. It fetches the tags that it lacks. */
  | { readonly kind: "tag-many"; readonly species: string; readonly count: number }
  | { readonly kind: "take"; readonly item: ChosenItem }
  | { readonly kind: "drop"; readonly thing: string; readonly count: number; readonly at: Place }
  | { readonly kind: "wait"; readonly until: number }
  | Trade
  | Building
  | Tend;

/** Why an errand cannot go on. */
export type Setback =
  | { readonly reason: "no-way" | "no-shop" | "game-over" | "interrupted" | "nothing-to-tend" }
  /** A warning or a change, which stops only `wait` and `tend`. */
  | { readonly reason: "news" }
  | { readonly reason: "needs-boat"; readonly price: number }
  | {
    readonly reason: "cannot-afford";
    readonly thing: string;
    readonly count: number;
    readonly price: number;
    readonly money: number;
  }
  | { readonly reason: "price-changed"; readonly thing: string; readonly price: number }
  | { readonly reason: "rots-first"; readonly thing: string; readonly turns: number }
  | { readonly reason: ThingReason; readonly thing: string }
  | { readonly reason: AnimalReason; readonly species: string }
  /** A tree has grown on a square that was to be fenced. */
  | { readonly reason: "overgrown"; readonly square: number }
  /** It has taken all the turns that its estimate allowed. */
  | { readonly reason: "out-of-time" };

type ThingReason =
  | "not-in-bag"
  | "not-traded"
  | "cannot-lie-there"
  | "rotted"
  | "hatched"
  | "eaten"
  | "not-there";

type AnimalReason =
  | "bitten"
  | "unsafe"
  | "in-the-way"
  | "died"
  | "moved-on"
  | "too-young"
  | "starving"
  | "none-to-sell"
  | "no-food"
  | "not-penned"
  | "pen-too-small";

/** What an errand did. It is done unless it has a `stop`. */
export interface Outcome {
  readonly errand: Errand;
  readonly turns: number;
  /** The meals given, animals sold, fences built, or wares taken, dropped or traded. */
  readonly count: number;
  /** The change in the player's money. */
  readonly money: number;
  readonly stop?: Setback;
}
