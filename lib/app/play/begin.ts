import type { Game, Stepped } from "../../engine/game.ts";
import { parseRecording } from "../../engine/recording.ts";
import { decodeSave } from "../../engine/save.ts";
import type { Line } from "../../text/lines.ts";
import type { Call } from "../call.ts";
import type { Task } from "../effect.ts";
import { readParsed } from "../input.ts";
import { playOptions } from "./options.ts";
import { Sitting } from "./sitting.ts";

/** A game's first state, with the seed that it came from, if any. */
export interface Start<State> {
  readonly start: State;
  readonly seed?: number;
}

export interface Beginning<State extends Stepped, Command> {
  readonly sitting: Sitting<State, Command>;
  /** The lines of `--replay`, to be played before any others. */
  readonly lines: Iterable<Line>;
}

/** Opens a sitting from a recording, from a save, or else from `startAfresh`. */
export function* begin<State extends Stepped, Command>(
  game: Game<State, Command>,
  call: Call,
  startAfresh: (call: Call) => Task<Start<State>>,
): Task<Beginning<State, Command>> {
  const options = yield* playOptions(call);
  const { start, seed, lines = [] }: Start<State> & { readonly lines?: Iterable<Line> } =
    options.replay !== undefined
      ? yield* readParsed(options.replay, (bytes) => parseRecording(game, bytes))
      : options.load !== undefined
      ? { start: yield* readParsed(options.load, (bytes) => decodeSave(game, bytes)) }
      : yield* startAfresh(call);
  const sitting = new Sitting(game, options, start);
  yield* sitting.open(seed);
  return { sitting, lines };
}
