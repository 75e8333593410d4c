// A bare `threefold` at a terminal: a menu of every game, which keeps medals and unfinished games.
import * as E from "fp-ts/lib/Either.js";
import type { TerminalInput } from "../../front/terminal/model.ts";
import { challengeOf, type Launch, listEntries } from "../../launcher/entries.ts";
import { type Choice, rowsOf } from "../../launcher/menu.ts";
import { NO_PROGRESS, readProgress, saveName } from "../../launcher/progress.ts";
import { askStore } from "../../launcher/store.ts";
import { ask, type Environment, exit, type Task } from "../effect.ts";
import { exitOnSignal } from "../output.ts";
import { run } from "../play/runtime.ts";
import { terminalPort, windowSize } from "../play/terminal_port.ts";
import { findFolder, inFolder } from "./folder.ts";
import * as menu from "./menu.ts";
import { playEntry } from "./play_entry.ts";

export function* launcher(environment: Environment): Task<void> {
  const entries = listEntries();
  const found = yield* findFolder(environment.os);
  const folder = E.isRight(found) ? found.right : undefined;
  let notices: readonly string[] = E.isLeft(found) ? [`Nothing will be kept: ${found.left}.`] : [];
  let choice: Choice | undefined;
  yield* ask("catchSignals");
  while (true) {
    const today = challengeOf(yield* ask("today"), entries);
    if (choice === undefined) {
      const progress = folder ? yield* inFolder(folder, readProgress(entries, today)) : NO_PROGRESS;
      const rows = rowsOf(entries, today, progress);
      const size = yield* windowSize();
      choice = yield* choose(
        { rows, row: 0, size, notices: [...notices, ...progress.notices] },
        environment,
      );
    }
    if (folder && choice.kind === "new" && choice.discards) {
      yield* inFolder(folder, askStore("remove", saveName(choice.discards)));
    }
    const launch: Launch = choice.kind === "continue"
      ? choice.launch
      : { entry: choice.entry, seed: choice.seed ?? (yield* ask("freshSeed")) };
    const continues = choice.kind === "continue";
    const played = yield* playEntry({ launch, today, continues, folder, environment });
    notices = played.notices;
    choice = played.next;
  }
}

/** Shows the menu until a game is chosen. Quitting it ends the program. */
function* choose(first: menu.LauncherMenu, { noColor }: Environment): Task<Choice> {
  const { choice, stop } = yield* run<menu.LauncherMenu, TerminalInput<never>>(
    menu,
    [first, []],
    terminalPort({ mode: "screen", hasColour: !noColor, frameOf: menu.frameOf }),
  );
  return choice ?? (yield* stop?.kind === "interrupted" ? exitOnSignal(stop) : exit(0));
}
