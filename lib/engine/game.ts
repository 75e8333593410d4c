import type { Language } from "../language/grammar.ts";
import type { Review } from "./review.ts";
import type { Parsed } from "../text/problem.ts";
import { DEFAULT_JSON_LIMITS } from "../text/json.ts";
import type { JsonLimits } from "../text/json_scan.ts";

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

/** From worst to best. */
export const MEDALS = ["bronze", "silver", "gold"] as const;

export type Medal = (typeof MEDALS)[number];

/** How a mode's game ended. A loss has no medal, nor has a win that took advice. */
export interface Result {
  readonly score: number;
  readonly medal: Medal | null;
  readonly par?: number;
}

/** How well a game was won, for a player's best. The text gives nothing of the seed away. */
export interface Figure {
  /** Higher is better. */
  readonly rank: number;
  readonly text: string;
}

export type Colour = "red" | "green" | "yellow" | "blue" | "magenta" | "cyan" | "gray" | "bold";

/** How a text view colours a phrase. Where there is no colour, it is {@link unpainted}. */
export type Paint = (colour: Colour, text: string) => string;

export const unpainted: Paint = (_colour, text) => text;

/** Every state carries the events of its last step. A refusal is the only event of its step. */
interface HasEvents {
  readonly events: readonly { readonly kind: string }[];
  /** What has happened so far, as JSON. No rule reads it, and it is kept only after `withLog`. */
  readonly log?: object;
}

/** The types that make up one game, gathered so that generic code needs one type parameter. */
export type GameTypes = Readonly<{ state: HasEvents; command: unknown }>;

export function wasRefused(state: HasEvents): boolean {
  return state.events[0]?.kind === "refused";
}

/** The state part-way through a long command, or at its end. */
export interface Slice<State, Command> {
  readonly state: State;
  /** `soFar` is a shorter command that ends at this state, such as `wait 40`. */
  readonly unfinished?: { readonly soFar: Command; readonly next: () => Slice<State, Command> };
  /** Only in a chore: the ordinary commands of this slice, which are recorded in its place. */
  readonly moves?: readonly { readonly before: State; readonly command: Command }[];
}

/** Plays the rest of a long command. */
export function lastState<State, Command>(first: Slice<State, Command>): State {
  let progress = first;
  while (progress.unfinished !== undefined) progress = progress.unfinished.next();
  return progress.state;
}

/** What every game must give. */
interface Essentials<G extends GameTypes> {
  readonly name: string;
  /** The aim, in one line, for a player at a terminal. */
  readonly aim: (state: G["state"]) => string;
  /** Each command as it is typed, with what it does. */
  readonly help: (state: G["state"]) => readonly (readonly [string, string])[];
  readonly language: Language<G["command"]>;
  readonly reduce: (state: G["state"], command: G["command"]) => G["state"];
  readonly status: (state: G["state"]) => Status;
  /** The single moves that would be accepted now, as they are typed. */
  readonly legal: (state: G["state"]) => readonly string[];
  /** The last step's events in words, each line ending in a newline. */
  readonly text: (state: G["state"], paint: Paint) => string;
  /** What the player can see, ready for JSON. */
  readonly view: (state: G["state"]) => object;
  readonly encode: (state: G["state"]) => object;
  /** The state that was encoded, with the events of an opening. */
  readonly decode: (encoded: unknown, version: number) => Parsed<G["state"]>;
}

/** What {@link defineGame} gives a game that does not. */
interface Defaults<G extends GameTypes> {
  readonly prompt: string;
  /** The same state, with events that describe it. The loop shows it after an undo. */
  readonly look: (state: G["state"]) => G["state"];
  /** False for a question, such as `look`, which undo passes over. */
  readonly isMove: (command: G["command"]) => boolean;
  /** Of a game that has been won. */
  readonly figure: (state: G["state"]) => Figure;
  /** Undefined while it would give the game away. */
  readonly review: (state: G["state"]) => Review | undefined;
  /** The words for a player who quits. */
  readonly farewell: (state: G["state"]) => string;
  /** The newest version of `encode`'s format. `decode` must go on reading every older one. */
  readonly saveVersion: number;
  /** Above the game's largest save, so that a larger file is refused before it is parsed. */
  readonly saveLimits: JsonLimits;
  /** Roughly how many bytes one more step of undo history keeps alive. */
  readonly weight: (state: G["state"]) => number;
}

interface Extras<G extends GameTypes> {
  /** As `reduce`, but in slices, so that a long command can be drawn and interrupted. */
  readonly unfold?: (state: G["state"], command: G["command"]) => Slice<G["state"], G["command"]>;
  /** True for a command that may take milliseconds. A script checks for a signal after it. */
  readonly isSlow?: (command: G["command"]) => boolean;
  /** True in a mode whose every choice is final. */
  readonly forbidsUndo?: (state: G["state"]) => boolean;
  /** The verbs of the language that this mode lacks, which no refusal may advise. */
  readonly missingVerbs?: (state: G["state"]) => readonly string[];
  /** A mode's score and medal, once it has ended. */
  readonly result?: (state: G["state"]) => Result | null;
  /** Starts the state's log, or goes on with a `saved` one if that is whole. */
  readonly withLog?: (state: G["state"], saved?: unknown) => G["state"];
  /** `view` with the large parts that it leaves out, if there are any. */
  readonly fullView?: (state: G["state"]) => object;
}

/** All that the play loop, undo, saves, recordings and JSON output need to know of a game. */
export interface Game<G extends GameTypes> extends Essentials<G>, Defaults<G>, Extras<G> {}

export function defineGame<G extends GameTypes>(
  own: Essentials<G> & Partial<Defaults<G>> & Extras<G>,
): Game<G> {
  return {
    prompt: `${own.name}> `,
    look: (state) => state,
    isMove: () => true,
    figure: () => ({ rank: 0, text: "a win" }),
    review(state) {
      const status = own.status(state);
      return status === "playing" ? undefined : { findings: [`You ${status}.`], tables: [] };
    },
    farewell: () => "Goodbye.\n",
    saveVersion: 1,
    saveLimits: DEFAULT_JSON_LIMITS,
    weight: () => 1024,
    ...own,
  };
}
