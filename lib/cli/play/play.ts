import { openPlay } from "../../play/model.ts";
import type { UiTypes } from "../../screen/game_screen.ts";
import { type Call, usageError } from "../call.ts";
import { ask, exit, type Task } from "../effect.ts";
import { printNote, valueOrFail } from "../output.ts";
import { checkOwnFile } from "../own_file.ts";
import { GameFiles } from "./game_files.ts";
import { commandFor, type PlayOptions, playOptions, SAME_FILE, withSeed } from "./options.ts";
import { perform, recordingKind, saveKind } from "./perform.ts";
import { runPlay } from "./run_play.ts";
import { type Playable, startOf, startOfStdin } from "./start.ts";
import { StdinLines } from "./stdin_lines.ts";

/** How long to wait to see if stdin is a recording. A program may be waiting for the opening. */
const MS_FOR_RECORDING = 200;

/** A game's subcommand. It plays for as long as the player asks for another game. */
export function* play<G extends UiTypes>(typed: Playable<G>, first: Call): Task<void> {
  // No front end looks into a state or a command, so the game's types are hidden from here on.
  const playable = typed as unknown as Playable;
  const options = yield* playOptions(first);
  const { game, isFixed } = playable;
  const { environment } = first;
  const { save, record } = options;
  yield* checkFiles(game.name, first, options);
  const isAfresh = (options.load ?? options.replay) === undefined;
  const leavesGameOpen = isAfresh && !first.values.has("seed") && !isFixed?.(first);
  const stdin = new StdinLines();
  const isRecording = leavesGameOpen && !environment.isTerminal.stdin &&
    (yield* stdin.isRecording(MS_FOR_RECORDING));
  let call = first;
  let start = yield* isRecording ? startOfStdin(game, stdin) : startOf(playable, call, options);
  const files = new GameFiles();
  yield* files.startFrom(options.load ?? (record && options.replay));
  for (let mayBeRecording = isRecording === undefined;; mayBeRecording = false) {
    const { seed, replay, recording, notes } = start;
    const { status, nextGame } = yield* runPlay(playable.terminal, {
      environment,
      options,
      play: openPlay(game, { seed, save, record }, start.start, recording),
      replay,
      origin: { command: isAfresh ? commandFor(call, seed) : undefined, file: options.load, notes },
      perform: (effect) => perform(game, files, effect),
      stdin,
      mayBeRecording,
    });
    if (nextGame === undefined || status !== 0) {
      yield* files.printNotes();
      return yield* exit(status);
    }
    if (nextGame !== "stdin") yield* files.startFrom(undefined);
    switch (nextGame) {
      case "stdin":
        yield* printNote("stdin: found a recording after all, whose game replaces this one");
        start = yield* startOfStdin(game, stdin);
        break;
      case "new-seed":
        call = withSeed(call, yield* ask("freshSeed"));
        start = yield* startOf(playable, call, options);
        break;
      case "restart":
        start = { ...start, replay: undefined };
    }
  }
}

/** Finds any trouble with the files now, before there is a game to lose. */
function* checkFiles(game: string, call: Call, { save, record }: PlayOptions): Task<void> {
  const savePath = save && (yield* valueOrFail(yield* checkOwnFile(save, saveKind(game))));
  const recordPath = record &&
    (yield* valueOrFail(yield* checkOwnFile(record, recordingKind(game))));
  if (savePath !== undefined && savePath === recordPath) yield* usageError(call, SAME_FILE);
}
