import type { Status } from "../../engine/game.ts";
import type { Random } from "../../engine/random.ts";
import { type Chamber, chamberAt, type Chambers, type Dragon } from "./model/chambers.ts";
import type { Pages } from "./model/pages.ts";
import type { Direction, Plan } from "./model/plan.ts";
import type { Item, Pouch } from "./model/pouch.ts";

export const MIN_FIREPOWER = 5;
export const STARTING_FIREPOWER = 7;
export const MAX_FIREPOWER = 10;
export const MAX_VALUE = 20;

export const WISHES = ["light", "might", "home", "sight"] as const;

export type Wish = (typeof WISHES)[number];

export const MAZES = ["galleries", "ring", "hub", "warren"] as const;

export type Maze = (typeof MAZES)[number];

/** A command that takes a turn. A `noun` is what the player called the dragon or the item. */
export type Move =
  | { readonly kind: "go"; readonly direction: Direction }
  | { readonly kind: "fight" | "take"; readonly noun?: string }
  | { readonly kind: "rest" };

/** A move in the ordeal, which adds two that take no turn. */
export type OrdealMove =
  | Move
  | { readonly kind: "leave" }
  | { readonly kind: "wish"; readonly wish: Wish };

/**
 * A move, or a question that takes no turn.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const rest: temple.Command = { kind: "rest" };
 * assertEquals(temple.view(temple.reduce(temple.start(7), rest)).firepower, 8);
 * ```
 */
export type Command =
  | OrdealMove
  | { readonly kind: "inventory" | "look" | "map" | "hint" }
  | { readonly kind: "examine"; readonly noun: string };

export type Refusal =
  | "no-door"
  | "no-dragon"
  | "no-item"
  | "guarded"
  | "over"
  | "no-rests"
  | "rested"
  | "needless-wish"
  | "empty-pouch"
  | "not-at-entrance"
  | "short-of-tribute";

/**
 * One thing that the last command did. A refusal is the only event of its step.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const events: readonly temple.Event[] = temple.start(7).events;
 * assertEquals(events, [{ kind: "opened" }]);
 * ```
 */
export type Event =
  | { readonly kind: "opened" | "looked" | "inventory" | "map" | "won" | "lost" }
  | { readonly kind: "moved"; readonly direction: Direction }
  | { readonly kind: "fought"; readonly won: boolean; readonly firepower: number }
  | { readonly kind: "taken"; readonly item: Item }
  | { readonly kind: "rested"; readonly firepower: number }
  | { readonly kind: "revealed"; readonly colour: Dragon["colour"]; readonly firepower: number }
  | { readonly kind: "wished"; readonly wish: Wish; readonly price: Item }
  | { readonly kind: "hint"; readonly command: string }
  | { readonly kind: "examined"; readonly thing: Item | Pick<Dragon, "colour" | "name"> }
  | { readonly kind: "refused"; readonly code: Refusal; readonly noun?: string }
  | { readonly kind: "refused"; readonly code: "unknown-command"; readonly message: string };

/**
 * A game in progress. Read `events`, and the rest through `view`: other fields are private.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const state: temple.State = temple.reduce(temple.start(7), { kind: "rest" });
 * assertEquals(state.events, [{ kind: "rested", firepower: 8 }]);
 * ```
 */
export interface State {
  readonly plan: Plan;
  readonly chambers: Chambers;
  /** The index of the hero's chamber. */
  readonly at: number;
  readonly firepower: number;
  readonly pouch: Pouch;
  readonly itemsLeft: number;
  readonly turns: number;
  readonly random: Random;
  readonly events: readonly Event[];
  /** Absent from a classic game. */
  readonly ordeal?: Ordeal;
  /** Each move of an ordeal, for its review. */
  readonly log?: Pages<LoggedMove>;
}

export const DEEDS = ["explore", "retrace", "win", "lose", "take", "rest", "wish"] as const;

export interface LoggedMove {
  /** A step explores if it leads to a chamber not seen before, and retraces if not. */
  readonly deed: (typeof DEEDS)[number];
  /** The hero's chamber afterwards. */
  readonly at: number;
  /** The odds of a fight, or the value of what was taken or spent. */
  readonly figure: number;
}

export interface Ordeal {
  /** Kept so that the planner can play the same temple, to set par. */
  readonly seed: number;
  /** Only a labyrinth has one. */
  readonly maze?: Maze;
  readonly entrance: number;
  readonly tribute: number;
  readonly torch: number;
  readonly rests: number;
  /** How many copies of each card of the pack the hero has not seen. */
  readonly unseen: readonly number[];
  /** The steps from each chamber to the entrance, by the doors seen so far. */
  readonly homeward: Pages<number>;
  readonly tookHint: boolean;
  readonly hasLeft: boolean;
  /** Worked out when the game ends. */
  readonly par?: number;
}

export type OrdealState = State & { readonly ordeal: Ordeal };

export function isOrdeal(state: State): state is OrdealState {
  return state.ordeal !== undefined;
}

/** The ID of a game's mode, which is also its name in a sentence. */
export function modeOf({ ordeal }: State): "temple" | "ordeal" | "labyrinth" {
  return ordeal === undefined ? "temple" : ordeal.maze ? "labyrinth" : "ordeal";
}

export function currentChamber(state: State): Chamber {
  return chamberAt(state.chambers, state.at);
}

/**
 * A classic game is `won` once every item is taken, and cannot be lost. An ordeal is won by
 * leaving, and `lost` when the torch goes out.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * assertEquals(temple.status(temple.start(7)), "playing");
 * ```
 */
export function status({ itemsLeft, ordeal }: State): Status {
  if (ordeal === undefined) return itemsLeft === 0 ? "won" : "playing";
  return ordeal.hasLeft ? "won" : ordeal.torch === 0 ? "lost" : "playing";
}
