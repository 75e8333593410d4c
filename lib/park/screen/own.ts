import type { Reaction as AnyReaction, Scene as AnyScene } from "../../ui/skin.ts";
import type { Census } from "../rules/world/census.ts";
import type { Place } from "../rules/world/world.ts";
import type { State } from "../state.ts";

/** What the keys mean at the moment. */
export type Mode =
  | { readonly kind: "play" }
  | { readonly kind: "cursor"; readonly place: Place }
  | { readonly kind: "fence" };

export interface Sample {
  readonly turn: number;
  readonly census: Census;
}

/** All that the park's screen keeps beyond the game's own state. */
export interface Own {
  readonly mode: Mode;
  readonly isRunning: boolean;
  /** The map's column and row at the top left of the view, from 0. */
  readonly camera: readonly [number, number];
  /** The herd has news nearly every turn, so it gets one line and does not crowd the messages. */
  readonly herdNews: string;
  readonly samples: readonly Sample[];
}

export type Scene = AnyScene<State, Own>;
export type Reaction = AnyReaction<Own>;

export const PLAY: Mode = { kind: "play" };

/** The answer to a key that only changes the mode. */
export function into(own: Own, mode: Mode): Reaction {
  return { own: { ...own, mode } };
}
