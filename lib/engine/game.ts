import type { Language } from "./grammar.ts";
import type { Result } from "./result.ts";
import type { Parsed } from "../text/problem.ts";

/**
 * Where a game stands. Quitting belongs to the play loop, so a reducer never reports it.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { type Status, temple } from "@threefold/threefold";
 *
 * const status: Status = temple.status(temple.start(7));
 * assertEquals(status, "playing");
 * ```
 */
export type Status = "playing" | "won" | "lost";

export type Colour = "red" | "green" | "yellow" | "blue" | "magenta" | "cyan" | "gray" | "bold";

/** How a text view marks a phrase. Off a terminal it is {@link unpainted}. */
export type Paint = (colour: Colour, text: string) => string;

export const unpainted: Paint = (_colour, text) => text;

/** Every state carries the events of its last step. A refusal is the only event of its step. */
export interface Stepped {
  readonly events: readonly { readonly kind: string }[];
}

export function wasRefused(state: Stepped): boolean {
  return state.events[0]?.kind === "refused";
}

/** A command part-way through, or at its end. */
export interface Progress<State> {
  readonly state: State;
  /** `soFar` is the command, as it is typed, that would have ended at this very state. */
  readonly unfinished?: { readonly soFar: string; readonly next: () => Progress<State> };
}

/** All that the play loop, undo, saves, recordings and JSON output need to know of a game. */
export interface Game<State extends Stepped, Command> {
  readonly name: string;
  readonly prompt: string;
  /** The aim, in one line, for a player at a terminal. */
  readonly aim: (state: State) => string;
  /** Each command as it is typed, with what it does. */
  readonly help: (state: State) => readonly (readonly [string, string])[];
  /** The command that describes the present situation; the loop shows it after an undo. */
  readonly look: Command;
  /** The words that the game understands. */
  readonly language: Language<Command>;
  readonly parse: (text: string) => Parsed<Command>;
  readonly reduce: (state: State, command: Command) => State;
  /** As `reduce`, but a long command comes in slices, between which the loop listens. */
  readonly unfold?: (state: State, command: Command) => Progress<State>;
  /** True for a command that may take milliseconds, after which the loop listens for a signal. */
  readonly isSlow?: (command: Command) => boolean;
  /** True in a mode whose every choice is final. */
  readonly forbidsUndo?: (state: State) => boolean;
  /** A mode's score and medal, once it has ended. */
  readonly result?: (state: State) => Result | null;
  /** False for a question, such as `look`, which undo passes over. */
  readonly isMove: (command: Command) => boolean;
  readonly status: (state: State) => Status;
  /** The single moves that would be accepted now, as they are typed. */
  readonly legal: (state: State) => readonly string[];
  /** The last step's events in words, each line ending in a newline. */
  readonly text: (state: State, paint: Paint) => string;
  /** The words for a player who quits. */
  readonly farewell: (state: State) => string;
  /** What the player can see, ready for JSON. */
  readonly view: (state: State) => object;
  /** The newest version of `encode`'s format. `decode` must go on reading every older one. */
  readonly saveVersion: number;
  /** The oldest version that can hold a state, so that an older release opens what it can. */
  readonly saveVersionOf?: (state: State) => number;
  readonly encode: (state: State) => object;
  /** The state that was encoded, with the events of an opening. */
  readonly decode: (encoded: unknown, version: number) => Parsed<State>;
  /** Roughly how many bytes one more step of undo history keeps alive. */
  readonly weight: (state: State) => number;
}
