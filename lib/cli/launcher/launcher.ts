// A bare `threefold` at a terminal: a menu of every game, which keeps each game that is played.
import * as E from "fp-ts/lib/Either.js";
import { listEntries, ownEntries } from "../../launcher/entries.ts";
import { deleteGame, type OpenGame, openGame } from "../../launcher/kept_game.ts";
import { type Choice, type Return, rowsOf } from "../../launcher/menu.ts";
import { newRecord } from "../../launcher/moves.ts";
import type { Progress } from "../../launcher/progress.ts";
import { newId, noProgress, readProgress, unfinishedOf } from "../../launcher/progress.ts";
import { ask, type Environment, exit, loadGames, type Task } from "../effect.ts";
import { exitOnSignal } from "../output.ts";
import { run } from "../play/runtime.ts";
import { terminalPort, windowSize } from "../play/terminal_port.ts";
import { findFolder, inFolder } from "./folder.ts";
import * as menu from "./menu.ts";
import { type Played, playEntry } from "./play_entry.ts";

export function* launcher(environment: Environment): Task<void> {
  const games = yield* loadGames(environment);
  const entries = [...listEntries(games), ...ownEntries(games)];
  const { folder, trouble } = yield* findFolder(environment.os);
  function* read(): Task<Progress> {
    if (folder) return yield* inFolder(folder, readProgress(entries));
    return noProgress(entries, yield* ask("now"));
  }

  let notices: readonly string[] = trouble ? [`Nothing will be kept: ${trouble}.`] : [];
  let choice: Choice | Return | undefined;
  yield* ask("catchSignals");
  while (true) {
    if (choice === undefined) {
      const progress = yield* read();
      const rows = rowsOf(entries, progress);
      const first = { entries, progress, rows, row: 0, size: yield* windowSize() };
      choice = yield* choose({ ...first, notices: [...notices, ...progress.notices] }, environment);
    }
    const discards = choice.kind === "open" ? undefined : choice.discards;
    const deleted = folder && discards && (yield* inFolder(folder, deleteGame(entries, discards)));
    if (choice.kind === "menu") {
      notices = deleted ? [E.isLeft(deleted) ? deleted.left : "The game is deleted."] : [];
      choice = undefined;
      continue;
    }
    // The menu may have been open since yesterday, or while another window played.
    const opened = yield* openChoice(choice, yield* read());
    const played: Played = E.isLeft(opened)
      ? { notices: [opened.left] }
      : yield* playEntry(opened.right, { entries, folder, environment });
    notices = played.notices;
    choice = played.next;
  }
}

function* openChoice(choice: Choice, progress: Progress): Task<E.Either<string, OpenGame>> {
  if (choice.kind === "open") {
    const { record } = choice.game;
    const latest = progress.records.find(({ id, moves }) => id === record.id && moves !== null);
    return openGame(progress, choice.game, latest ?? record);
  }
  const launch = choice.kind === "today"
    ? progress.today
    : { entry: choice.entry, seed: choice.seed ?? (yield* ask("freshSeed")) };
  const [begun] = choice.kind === "today" ? unfinishedOf(progress, launch) : [];
  const record = begun ?? newRecord(newId(progress, yield* ask("freshSeed")), launch);
  return openGame(progress, launch, record);
}

/** Shows the menu until a game is chosen. Quitting it ends the program. */
function* choose(first: menu.LauncherMenu, { noColor }: Environment): Task<Choice | Return> {
  const screen = { mode: "screen", hasColour: !noColor, frameOf: menu.frameOf } as const;
  const port = terminalPort<menu.LauncherMenu>(screen);
  const last = yield* run(menu, [first, []], port);
  const { choice, stop } = last;
  return choice ?? (yield* stop?.kind === "interrupted" ? exitOnSignal(stop) : exit(0));
}
