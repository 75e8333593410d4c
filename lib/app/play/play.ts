import type { Stepped } from "../../engine/game.ts";
import { STDIN_SOURCE } from "../../engine/play/script.ts";
import { type Call, usageError } from "../call.ts";
import { ask, exit, type Task } from "../effect.ts";
import { valueOrFail } from "../output.ts";
import { checkOwnFile } from "../own_file.ts";
import { begin, beginPiped, type Playable } from "./begin.ts";
import { recordingKind, saveKind } from "./carry_out.ts";
import { Feed } from "./feed.ts";
import { commandFor, type PlayOptions, playOptions, SAME_FILE, withSeed } from "./options.ts";
import { sit } from "./sit.ts";

/** How long the opening waits to see if stdin is a recording. A program may be waiting for it. */
const MS_FOR_RECORDING = 200;

/** A game's subcommand. It plays for as long as the player asks for another game. */
export function* play<State extends Stepped, Command, Own>(
  playable: Playable<State, Command, Own>,
  first: Call,
): Task<void> {
  const options = yield* playOptions(first);
  const { game } = playable;
  yield* checkFiles(game.name, first, options);
  const isAfresh = (options.load ?? options.replay) === undefined;
  const mayBeRecording = isAfresh && !first.environment.isTerminal.stdin &&
    !first.values.has("seed") &&
    !playable.isFixed?.(first);
  const feed = new Feed();
  const isRecording = mayBeRecording && (yield* feed.isRecording(MS_FOR_RECORDING));
  let beginning = yield* isRecording ? beginPiped(game, feed) : begin(playable, first, options);
  for (let call = first, isUndecided = isRecording === undefined;; isUndecided = false) {
    const origin = {
      command: isAfresh ? commandFor(call, beginning.seed) : undefined,
      file: options.load,
    };
    const { sitting: { phase }, again } = yield* sit(playable, {
      call,
      options,
      beginning,
      origin,
      feed,
      isUndecided,
    });
    const status = phase.kind === "closed" ? phase.status : 0;
    if (again === undefined || status !== 0) return yield* exit(status);
    switch (again) {
      case "recording":
        yield* ask(
          "printError",
          "stdin: found a recording after all, whose game replaces this one\n",
        );
        beginning = yield* beginPiped(game, feed);
        break;
      case "new":
        call = withSeed(call, yield* ask("freshSeed"));
        beginning = yield* begin(playable, call, options);
        break;
      case "same":
        beginning = { ...beginning, source: STDIN_SOURCE, lines: [] };
    }
  }
}

/** Finds any trouble with the files now, before there is a game to lose. */
function* checkFiles(game: string, call: Call, { save, record }: PlayOptions): Task<void> {
  const savePath = save && (yield* valueOrFail(yield* checkOwnFile(save, saveKind(game))));
  const recordPath = record &&
    (yield* valueOrFail(yield* checkOwnFile(record, recordingKind(game))));
  if (savePath !== undefined && savePath === recordPath) yield* usageError(call.name, SAME_FILE);
}
