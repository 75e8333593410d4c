import * as E from "fp-ts/lib/Either.js";
import type { Game, Stepped } from "../../engine/game.ts";
import { type Source, STDIN_SOURCE } from "../../engine/play/script.ts";
import { parseRecording } from "../../engine/recording.ts";
import { joinBytes } from "../../text/line_cutter.ts";
import type { Skin } from "../../ui/skin.ts";
import type { Call } from "../call.ts";
import type { Task } from "../effect.ts";
import { nameOf, readParsed } from "../input.ts";
import { fail } from "../output.ts";
import type { PlayOptions } from "./options.ts";
import { load } from "./runtime.ts";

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

/** Where a game starts: in a recording, whose `head` may have come from stdin; in a save; or afresh. */
export function* begin<State extends Stepped, Command, Own>(
  { game, startAfresh }: Playable<State, Command, Own>,
  call: Call,
  options: PlayOptions,
  head: Uint8Array | undefined,
): Task<Beginning<State>> {
  const path = head === undefined ? options.replay : "-";
  if (path !== undefined) {
    const { digest, ...recording } = yield* readParsed(
      path,
      (bytes) => parseRecording(game, head === undefined ? bytes : joinBytes([head, bytes])),
    );
    const replay = { digest, mayFile: path === "-" };
    return { ...recording, source: { ...STDIN_SOURCE, name: nameOf(path), replay } };
  }
  if (options.load === undefined) return { ...yield* startAfresh(call), source: STDIN_SOURCE };
  const loaded = yield* load(game, options.load);
  return E.isLeft(loaded)
    ? yield* fail(loaded.left)
    : { start: loaded.right.state, source: STDIN_SOURCE };
}
