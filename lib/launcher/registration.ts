// What a game's folder gives the rest of the program.
import type { Checker } from "../engine/checker.ts";
import type { Game, GameTypes } from "../engine/game.ts";
import type { GameScreen, UiTypes } from "../screen/game_screen.ts";
import type { Drawing } from "../terminal/drawing.ts";
import type { Parsed } from "../text/problem.ts";
import type { Source } from "../text/text.ts";

/** One way to start a game, as a menu lists it. */
export interface Mode<State> {
  /** It names the mode's files and links, so it never changes. */
  readonly id: string;
  readonly key: string;
  readonly group: "New every time" | "Park lessons" | "Classic games" | "Your own";
  /** Within a group, lower comes first. Equals keep the order of the list of games. */
  readonly order?: number;
  readonly title: string;
  readonly about: string;
  /** The shell command that plays the same game. */
  readonly command: (seed: number) => string;
  readonly start: (seed: number) => State;
  /** If so, only the first attempt at a seed counts. */
  readonly hidesFuture?: boolean;
}

/** A user's own file, ready to play on any seed. `mode` is the ID of the mode that is wanted. */
export interface Level<State> {
  readonly start: (seed: number, mode?: string) => State;
  /** The IDs of its modes, if there is a choice. */
  readonly modes?: readonly string[];
  readonly notes?: readonly string[];
}

/** A kind of file that starts a game, such as a layout. */
export interface LevelKind<State> {
  readonly name: string;
  readonly isJson?: boolean;
  readonly read: (source: Source) => Parsed<Level<State>>;
  /** Whether a file that no game reads was meant as this kind, judged by its first lines. */
  readonly resembles: (head: string) => boolean;
  /** The page's tool that opens it, unless the classic game is showing. */
  readonly tool?: string;
  /** A tool that opens it while that tool is showing. */
  readonly alsoIn?: string;
  /** Another reading of a file that no game reads, for the user to accept or not. */
  readonly guess?: (source: Source, showing?: State) => Parsed<Level<State>> | undefined;
}

/** A game's module for the whole terminal, which is loaded only when it is needed. */
export type TerminalLoader<G extends UiTypes> = () => Promise<
  { readonly gameScreen: GameScreen<G>; readonly drawing: Drawing<G> }
>;

type PlannerStep<Command> = Readonly<
  { effort: number; maxEffort: number; reason?: string; commands?: readonly Command[] }
>;

/** What the arena needs of a game, to play it many times. */
export interface Bots<G extends GameTypes> {
  /** The move that does least. Without one, the idle bot quits. */
  readonly idle?: (state: G["state"]) => G["command"];
  /** A whole game, played well. */
  readonly planner?: (start: G["state"]) => Iterable<G["command"]>;
  /** Whether one game of the planner's is worth a core of its own. */
  readonly isPlannerSlow?: boolean;
  /** The planner's game as it is worked out. A step with no `reason` is only thought. */
  readonly errands?: (start: G["state"]) => Iterable<PlannerStep<G["command"]>> | undefined;
  readonly checker?: Checker<G["state"], G["command"]>;
  readonly isHint?: (command: G["command"]) => boolean;
  readonly isLowerBetter?: (start: G["state"]) => boolean;
  /** In a game where one command may take many turns. */
  readonly turnOf?: (state: G["state"]) => number;
}

export interface Registration<G extends UiTypes = UiTypes> {
  readonly game: Game<G>;
  readonly gameScreen: GameScreen<G>;
  readonly modes: readonly Mode<G["state"]>[];
  /** The ID of the mode that a state is most like. */
  readonly modeOf: (state: G["state"]) => string;
  /** A user's own game may bring a title. */
  readonly titleOf?: (state: G["state"]) => string | undefined;
  readonly files?: readonly LevelKind<G["state"]>[];
  readonly bots?: Bots<G>;
  readonly terminal: TerminalLoader<G>;
}

/** Hides a game's types. The program only ever hands a game what that same game made. */
export function register<G extends UiTypes>(registration: Registration<G>): Registration {
  return registration as unknown as Registration;
}

/** A line of the list of games. */
export interface ListedGame {
  /** The name of the game, of its folder and of its subcommand. */
  readonly name: string;
  readonly load: () => Promise<{ readonly registration: Registration }>;
}
