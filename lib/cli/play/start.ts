// Where a subcommand's game starts: afresh, in a save, or in a recording.
import type { Game } from "../../engine/game.ts";
import { parseRecording, type Recording } from "../../engine/recording.ts";
import type { TerminalLoader } from "../../launcher/registration.ts";
import { type LineSource, STDIN_SOURCE } from "../../play/script.ts";
import type { UiTypes } from "../../screen/game_screen.ts";
import type { Call } from "../call.ts";
import type { Task } from "../effect.ts";
import { readFileOrFail } from "../input.ts";
import { orFail, valueOrFail } from "../output.ts";
import type { PlayOptions } from "./options.ts";
import { loadSave } from "./perform.ts";
import type { StdinLines } from "./stdin_lines.ts";

/** A recording's lines, which are played before any others. */
export type Replay = Readonly<{ source: LineSource; blocks: Iterable<readonly string[]> }>;

/** A game's first state, with the seed that it came from, if any. */
export interface Start<State = UiTypes["state"]> {
  readonly start: State;
  readonly seed?: number;
  readonly replay?: Replay;
  readonly notes?: readonly string[];
  /** What led to a kept game's save. */
  readonly recording?: string;
}

export type SeededStart<State> = Start<State> & { readonly seed: number };

/** A game as the command line plays it. */
export interface Playable<G extends UiTypes = UiTypes> {
  readonly game: Game<G>;
  readonly startAfresh: (call: Call) => Task<Start<G["state"]>>;
  /** Whether a call names one game even without `--seed`. A piped recording is then just a script. */
  readonly isFixed?: (call: Call) => boolean;
  readonly terminal: TerminalLoader<G>;
}

export function* startOf(playable: Playable, call: Call, options: PlayOptions): Task<Start> {
  const [{ game, startAfresh }, { replay, load }] = [playable, options];
  if (replay !== undefined) {
    return replayOf(yield* readFileOrFail(replay, (bytes) => parseRecording(game, bytes)), replay);
  }
  if (load === undefined) return yield* startAfresh(call);
  const { state, recording } = yield* valueOrFail(yield* loadSave(game, load));
  return { start: state, recording };
}

/** The start of the recording that stdin opens with. */
export function* startOfStdin(game: Game<UiTypes>, stdin: StdinLines): Task<Start> {
  return replayOf(yield* orFail("stdin", parseRecording(game, yield* stdin.takeRecording())));
}

function replayOf(recording: Recording<UiTypes["state"]>, file?: string): Start {
  const { start, seed, lines, digest } = recording;
  const replay = { digest, isStdin: file === undefined };
  const source = { ...STDIN_SOURCE, name: file ?? STDIN_SOURCE.name, replay };
  return { start, seed, replay: { source, blocks: lines } };
}
