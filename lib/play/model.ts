// The model of play, with the inputs that its reducer takes and the effects that it asks for.
import type { Either } from "fp-ts/lib/Either.js";
import type { Game, GameTypes, Slice } from "../engine/game.ts";
import { recordingHeader } from "../engine/recording.ts";
import type { GameCommand, SessionCommand } from "./command.ts";
import type { Saved } from "./history.ts";
import { openSession, type Session } from "./session.ts";

export interface PlayConfig {
  /** The seed that the game came from, if it is known. */
  readonly seed?: number;
  /** The file to record to. */
  readonly record?: string;
  /** The file that is saved on closing, and that a bare `save` or `load` means. */
  readonly save?: string;
  /** Whether a launcher keeps this game. It then holds its whole recording, and asks to be kept. */
  readonly isKept?: boolean;
  /** How many steps of undo to keep while commands come `isFast`. */
  readonly fastUndoDepth?: number;
}

/** The part of the recording that has not been written yet. A kept game holds all of it. */
export interface RecordingBuffer {
  readonly text: string;
  /** How to write it. A replay must `hold` it, as it may replace the file that is being replayed. */
  readonly mode: "hold" | "create" | "append" | "off";
}

export type Phase<G extends GameTypes> =
  | { readonly kind: "ready" | "closed" }
  /** A long command is part-way through. Each tick plays one more slice of it. */
  | {
    readonly kind: "running";
    readonly command: GameCommand<G>;
    readonly state: G["state"];
    readonly isChore: boolean;
  } & Required<Slice<G["state"], G["command"]>>["unfinished"]
  /** A `save` or `load` command waits for the result of its effect. */
  | { readonly kind: "waiting"; readonly command: SessionCommand<G> };

export interface Play<G extends GameTypes> {
  readonly game: Game<G>;
  readonly config: PlayConfig;
  readonly session: Session<G>;
  readonly phase: Phase<G>;
  /** The commands that have not been started. */
  readonly queue: readonly SessionCommand<G>[];
  /** The command that the last update finished, if any. The session holds its answer. */
  readonly finished: SessionCommand<G> | undefined;
  /** What `again` repeats. */
  readonly lastGameCommand: GameCommand<G> | undefined;
  readonly recording: RecordingBuffer;
  /** The recording that a loaded save held, with the moves since. A kept game has `recording`. */
  readonly history: string | undefined;
  readonly firsts: Firsts;
  /** How many commands have been recorded since the game was last kept, or saved on closing. */
  readonly unsaved: number;
  /** A message for each write that failed without stopping play. */
  readonly failures: readonly string[];
}

/** What the player of a kept game has done since it was opened. */
export type Firsts = Readonly<{ hasMoved: boolean; hasUndone: boolean }>;

/** A kept game as it stands. */
export interface Snapshot extends Firsts {
  readonly state: GameTypes["state"];
  readonly recording: string;
}

/** A save is asked for by a `command`, or is made on `closing`. */
export type SaveReason = "command" | "closing";

type FileText = { readonly path: string; readonly text: string };

export type PlayEffect =
  | { readonly kind: "save"; readonly reason: SaveReason } & FileText
  | { readonly kind: "load"; readonly path: string }
  | { readonly kind: "record"; readonly mode: "create" | "append" } & FileText
  | { readonly kind: "keep"; readonly snapshot: Snapshot };

/** The answer to `keep`: why it failed, or something to tell the player, if there is either. */
export type KeepResult = Readonly<{ kind: "kept"; failure?: string; news?: string }>;

export type LoadedSave<G extends GameTypes> = Saved<G["state"]> & { readonly file: string };

/** What became of an effect. A `Left` is a message that names the file. */
export type EffectResult<G extends GameTypes> =
  | { readonly kind: "saved"; readonly reason: SaveReason; readonly file: Either<string, string> }
  | { readonly kind: "loaded"; readonly save: Either<string, LoadedSave<G>> }
  | { readonly kind: "record-failed"; readonly message: string }
  | KeepResult;

export type PlayInput<G extends GameTypes> =
  /** Replaces the queue, and starts on its first command. */
  | Readonly<{ kind: "commands"; commands: readonly SessionCommand<G>[]; isFast?: boolean }>
  /** Plays the next slice of a long command, or else the next command in the queue. */
  | { readonly kind: "tick" }
  /** Ends a long command where it stands, and empties the queue. */
  | { readonly kind: "interrupt" }
  /** The player has paused, so this is a good time to write. */
  | { readonly kind: "idle" }
  | { readonly kind: "close" }
  | EffectResult<G>;

export const READY: Phase<never> = Object.freeze({ kind: "ready" });

export function openPlay<G extends GameTypes>(
  game: Game<G>,
  config: PlayConfig,
  start: G["state"],
  recording?: string,
): Play<G> {
  return {
    game,
    config,
    session: openSession(start.log ? start : game.withLog?.(start) ?? start),
    phase: READY,
    queue: [],
    finished: undefined,
    lastGameCommand: undefined,
    recording: config.record === undefined && !config.isKept
      ? { text: "", mode: "off" }
      : { text: recording ?? recordingHeader(game, start, config.seed), mode: "create" },
    history: config.isKept ? undefined : recording,
    firsts: { hasMoved: false, hasUndone: false },
    unsaved: config.isKept ? 0 : 1,
    failures: [],
  };
}

/** The state to draw. During a long command it is ahead of the session's. */
export function latestState<G extends GameTypes>({ phase, session }: Play<G>): G["state"] {
  return phase.kind === "running" ? phase.state : session.state;
}

export function hasEnded<G extends GameTypes>({ game, session }: Play<G>): boolean {
  return game.status(session.state) !== "playing";
}

/** Whether a tick has work to do. */
export function isBusy<G extends GameTypes>({ phase, queue }: Play<G>): boolean {
  return phase.kind === "running" || phase.kind === "ready" && queue.length > 0;
}

export function withFailure<G extends GameTypes>(play: Play<G>, message: string): Play<G> {
  const { failures } = play;
  return failures.includes(message) ? play : { ...play, failures: [...failures, message] };
}

/** The warning to show if this input brings news of a kept game, or a failure that is new. */
export function keepWarning<G extends GameTypes>(
  { failures }: Play<G>,
  input: PlayInput<G>,
): string | undefined {
  if (input.kind !== "kept") return undefined;
  const { failure, news } = input;
  return failure === undefined || failures.includes(failure) ? news : `Not saved: ${failure}`;
}
