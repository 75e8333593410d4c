// Plays the game that was chosen in the launcher.
import { type Entry, isOwn } from "../../launcher/entries.ts";
import { keepGame, type OpenGame } from "../../launcher/kept_game.ts";
import type { Choice } from "../../launcher/menu.ts";
import { hasEnded } from "../../play/model.ts";
import type { Environment, Task } from "../effect.ts";
import { exitOnSignal } from "../output.ts";
import { GameFiles } from "../play/game_files.ts";
import { perform } from "../play/perform.ts";
import { runPlay } from "../play/run_play.ts";
import { inFolder } from "./folder.ts";

interface EntrySetup {
  readonly entries: readonly Entry[];
  /** Without a folder, nothing is kept. */
  readonly folder: string | undefined;
  readonly environment: Environment;
}

/** What to tell the player back in the menu, and the next game if one was asked for. */
export type Played = Readonly<{ notices: readonly string[]; next?: Choice }>;

export function* playEntry(opened: OpenGame, setup: EntrySetup): Task<Played> {
  const { entries, folder, environment } = setup;
  const { launch: { entry, seed }, play: first } = opened;
  const files = new GameFiles();
  let { record } = opened;
  const command = isOwn(entry) ? undefined : entry.command(seed);
  const { play, stop, nextGame } = yield* runPlay(entry.terminal, {
    environment,
    options: { json: false, strict: false, plain: false },
    play: folder ? first : { ...first, config: { seed } },
    origin: { command, hasLauncher: true },
    kept: folder ? opened : undefined,
    *perform(effect) {
      if (!folder || effect.kind !== "keep") return yield* perform(entry.game, files, effect);
      const kept = yield* inFolder(folder, keepGame(entries, record, effect.snapshot));
      record = kept.record;
      return kept.input;
    },
  });
  if (stop.kind === "interrupted") return yield* exitOnSignal(stop);
  const unfinished = record.moves !== null && play.failures.length === 0 ? "saved" : "left";
  const status = hasEnded(play) ? entry.game.status(play.session.state) : unfinished;
  const again = command ? ` The same game: ${command}` : "";
  const notices = [`${record.title}: ${status}.${again}`, ...play.failures];
  if (!nextGame || !command) return { notices };
  return { notices, next: { kind: "new", entry, seed: nextGame === "restart" ? seed : undefined } };
}
