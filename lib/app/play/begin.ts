import * as E from "fp-ts/lib/Either.js";
import type { Game, Stepped } from "../../engine/game.ts";
import { type Source, STDIN_SOURCE } from "../../engine/play/script.ts";
import { parseRecording, type Recording } from "../../engine/recording.ts";
import type { Skin } from "../../ui/skin.ts";
import type { Call } from "../call.ts";
import type { Task } from "../effect.ts";
import { readFileOrFail } from "../input.ts";
import { fail, orFail } from "../output.ts";
import { load } from "./carry_out.ts";
import type { Feed } from "./feed.ts";
import type { PlayOptions } from "./options.ts";

/** A game's first state, with the seed that it came from, if any. */
export interface Start<State> {
  readonly start: State;
  readonly seed?: number;
}

/** A game as the command line and the launcher play it. */
export interface Playable<State extends Stepped, Command, Own = never> {
  readonly game: Game<State, Command>;
  readonly startAfresh: (call: Call) => Task<Start<State>>;
  /** Whether a call names one game even with no `--seed`, so that a piped recording is a script. */
  readonly isFixed?: (call: Call) => boolean;
  /** How to load the screen for a state, where its game has one. */
  readonly skinFor?: (
    state: State,
  ) => (() => Promise<{ readonly skin: Skin<State, Own> }>) | undefined;
}

export interface Beginning<State> extends Start<State> {
  readonly source: Source;
  /** The lines of a recording, to be played before any others. */
  readonly lines?: Iterable<readonly string[]>;
}

function replaying<State>(
  { digest, ...recording }: Recording<State>,
  file: string | undefined,
): Beginning<State> {
  const replay = { digest, isStdin: file === undefined };
  return { ...recording, source: { ...STDIN_SOURCE, name: file ?? STDIN_SOURCE.name, replay } };
}

/** The game of the recording that stdin opens with. */
export function* beginPiped<State extends Stepped, Command>(
  game: Game<State, Command>,
  feed: Feed,
): Task<Beginning<State>> {
  return replaying(
    yield* orFail("stdin", parseRecording(game, yield* feed.takeRecording())),
    undefined,
  );
}

/** Where a call's game starts: in a recording, in a save, or afresh. */
export function* begin<State extends Stepped, Command, Own>(
  { game, startAfresh }: Playable<State, Command, Own>,
  call: Call,
  options: PlayOptions,
): Task<Beginning<State>> {
  const { replay } = options;
  if (replay !== undefined) {
    return replaying(yield* readFileOrFail(replay, (bytes) => parseRecording(game, bytes)), replay);
  }
  if (options.load === undefined) return { ...yield* startAfresh(call), source: STDIN_SOURCE };
  const loaded = yield* load(game, options.load);
  return E.isLeft(loaded)
    ? yield* fail(loaded.left)
    : { start: loaded.right.state, source: STDIN_SOURCE };
}
