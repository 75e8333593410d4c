import type { Reaction as AnyReaction, Scene as AnyScene } from "../../ui/skin.ts";
import type { Direction } from "../rules/grid.ts";
import type { Ware } from "../rules/wares.ts";
import type { MapName, Place } from "../rules/world/world.ts";
import type { State } from "../state.ts";
import type { Sample } from "./history.ts";

/** What the keys mean at the moment. */
export type Mode = { readonly kind: "play" } | Cursor | Sketch | Dropping | Trading;

export interface Cursor {
  readonly kind: "cursor";
  readonly place: Place;
}

/** A fence being drawn: from `anchor`, once that is set, to the cursor. */
export interface Sketch {
  readonly kind: "sketch";
  readonly place: Place;
  readonly anchor?: number;
  readonly isPen: boolean;
}

export interface Dropping {
  readonly kind: "dropping";
  readonly ware: Ware;
}

export interface Trading {
  readonly kind: "trading";
  readonly deal: "buy" | "sell";
  readonly ware: Ware;
  readonly count: number;
  /** Until a digit is typed, the count is only a suggestion, which a digit replaces. */
  readonly isTyped: boolean;
}

/** A job of several commands, each chosen when the one before it has been played. */
export type Errand =
  | {
    readonly kind: "fence" | "unfence";
    readonly map: MapName;
    readonly squares: readonly number[];
  }
  | { readonly kind: "fetch"; readonly thing: string }
  | { readonly kind: "drop"; readonly ware: Ware; readonly direction?: Direction }
  | { readonly kind: "travel"; readonly place: Place }
  | { readonly kind: "visit" }
  | Trading;

/** An errand in hand: its next command, and the turn at which it is given up. */
export interface Task {
  readonly errand: Errand;
  readonly line: string;
  readonly until: number;
}

/** All that the park's screen keeps beyond the game's own state. */
export interface Own {
  readonly mode: Mode;
  readonly isRunning: boolean;
  /** An index into {@link SPEEDS}. */
  readonly speed: number;
  readonly task?: Task;
  /** What `r` repeats. */
  readonly lastErrand?: Errand;
  /** The species that was last chased. */
  readonly quarry?: string;
  /** Why the last key did nothing, or an errand stopped. It shows until the next key. */
  readonly note?: string;
  /** The map's column and row at the top left of the view, from 0. */
  readonly camera: readonly [number, number];
  /** The herd has news nearly every turn, so it gets one line and does not crowd the messages. */
  readonly herdNews: string;
  readonly samples: readonly Sample[];
}

export type Scene = AnyScene<State, Own>;
export type Reaction = AnyReaction<Own>;

/** Turns a second, while the park runs. */
export const SPEEDS: readonly number[] = [1, 2, 4, 8, 20, 60, 200];

export const PLAY: Mode = { kind: "play" };

/** The answer to a key that only changes the mode. */
export function into(own: Own, mode: Mode): Reaction {
  return { own: { ...own, mode } };
}
