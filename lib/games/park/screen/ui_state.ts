// What the park's screen remembers beside the game's state.
import type { Action, Reaction } from "../../../screen/game_screen.ts";
import type { Building } from "../errands/errand.ts";
import { USUAL_LEVEL } from "../errands/feeding.ts";
import { fenceSquares } from "../errands/pens.ts";
import type { ParkTypes } from "../game.ts";
import type { Direction } from "../rules/grid.ts";
import type { Species } from "../rules/species.ts";
import type { Ware } from "../rules/wares.ts";
import type { Place } from "../rules/world/world.ts";
import type { State } from "../state.ts";
import type { Medium } from "../views/tips.ts";

/** What the player is in the middle of, which decides the actions on offer. */
export type Mode =
  | { readonly kind: "play" | "tending" }
  | { readonly kind: "cursor"; readonly place: Place }
  | Sketch
  | Dropping
  | Trading;

/** A fence being drawn: from `anchor`, once that is set, to the cursor at `place`. */
export type Sketch = Readonly<{ kind: "sketch"; place: Place; anchor?: number; isPen: boolean }>;

/** A ware about to be put down: at `place`, once that is chosen, or else underfoot. */
export type Dropping = Readonly<{ kind: "dropping"; ware: Ware; count: number; place?: Place }>;

/** One ware put down beside the player, or with no direction underfoot. */
export type Drop = Readonly<{ kind: "drop"; ware: Ware; direction?: Direction }>;

export type Deal =
  | { readonly kind: "buy" | "sell"; readonly ware: Ware }
  | { readonly kind: "tag"; readonly species: Species };

/** A deal whose count is being chosen. */
export interface Trading {
  readonly kind: "trading";
  readonly deal: Deal;
  readonly count: number;
  /** Until a digit is typed, the count is only a suggestion, which a digit replaces. */
  readonly isTyped?: boolean;
}

export interface UiState {
  /** Whether the words speak of keys or of taps. */
  readonly medium: Exclude<Medium, "commands">;
  readonly mode: Mode;
  readonly isRunning: boolean;
  /** An index into {@link SPEEDS}. */
  readonly speed: number;
  /** Whether an errand is under way, which any key stops. */
  readonly isWorking?: boolean;
  /** What the `repeat` action starts again. */
  readonly again?: Drop | Building | { readonly kind: "fetch"; readonly ware: Ware };
  /** The species that was last chased. */
  readonly chased?: string;
  /** Why the last action did nothing. It shows until the next action. */
  readonly note?: string;
  /** The herd has news nearly every turn, so it gets a line of its own, apart from the messages. */
  readonly herdNews: string;
  /** The percentage of a full stomach at which `tend` feeds. */
  readonly level: number;
}

export interface ParkUiTypes extends ParkTypes {
  readonly ui: UiState;
}

export type ParkAction = Action<ParkUiTypes>;
export type ParkReaction = Reaction<ParkUiTypes>;

/** Turns a second, while the park runs. */
export const SPEEDS: readonly number[] = [1, 2, 4, 10, 20, 60, 200];

export const PLAY: Mode = { kind: "play" };

export const FIRST_UI_STATE: UiState = {
  medium: "keys",
  mode: PLAY,
  isRunning: false,
  speed: SPEEDS.indexOf(10),
  herdNews: "",
  level: USUAL_LEVEL,
};

export function enterMode(ui: UiState, mode: Mode): ParkReaction {
  return { ui: { ...ui, mode } };
}

export function sketchSquares({ grid }: State, sketch: Sketch): readonly number[] {
  const { place, anchor, isPen } = sketch;
  return fenceSquares(grid, { from: anchor ?? place.square, to: place.square, isPen });
}

/** The screen with nothing going on by itself. */
export function paused(ui: UiState): UiState {
  return { ...ui, isRunning: false, isWorking: false, note: undefined };
}
