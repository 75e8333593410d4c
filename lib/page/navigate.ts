// What the page shows for an address or a file.
import * as E from "fp-ts/lib/Either.js";
import type { GameTypes } from "../engine/game.ts";
import { recordingHeader } from "../engine/recording.ts";
import { forfeitByWatching } from "../launcher/attempts.ts";
import { type Entry, isOwn, type Launch } from "../launcher/entries.ts";
import { openGame, ownRecord } from "../launcher/kept_game.ts";
import { newRecord } from "../launcher/moves.ts";
import { newId, type Progress, recordsOf, unfinishedOf } from "../launcher/progress.ts";
import type { GameRecord } from "../launcher/record.ts";
import type { Saved } from "../play/history.ts";
import { looksSame, playbackOf } from "../play/replay.ts";
import { andThen } from "../play/step.ts";
import { describeProblems } from "../text/problem.ts";
import { decodeText } from "../text/text.ts";
import { leaveGame, showGame } from "./game_update.ts";
import { entryOf } from "./games.ts";
import { type Address, gameHash, linkTo, readAddress, restartHash, seedHash } from "./links.ts";
import type { MessageOf, Model, PageEffect, PageStep, Toast, Visit } from "./model.ts";
import { onStore, timer } from "./model.ts";
import { openFile, openProgress } from "./open_file.ts";
import { openReplay } from "./replay_update.ts";

type FileAddress = Address & { readonly kind: "file" };

const BAD_LINK = "That link cannot be opened";
const BAD_GAME = "That game cannot be opened";
/** A seed that the page draws is short enough to say aloud. */
const SEEDS = 1_000_000;

/** Home counts down to the next challenge. */
export const REFRESH_SOON: PageEffect = timer("clock", 60_000, { kind: "refresh" });

/** Leaves the page that is open. The next is shown once the store has been read. */
export function navigate(before: Model, visit: Visit): PageStep {
  const left = before.page.kind === "game" ? leaveGame(before.page) : [];
  const [, name, path] = /^#?([^/?]*)[/?]?(.*)/s.exec(visit.hash)!;
  const isTool = before.games.tools.has(name);
  const read = onStore(isTool ? { kind: "read-tool", name, path } : { kind: "read" });
  const model: Model = { ...before, visit, page: { kind: "blank" }, sheet: undefined };
  const effects: readonly PageEffect[] = [{ kind: "cancel-all" }, ...left, read];
  // An import leads Home with its report, which must not go on to cover a game.
  const isStale = name !== "" && model.toast?.stays && !model.toast.offersSave;
  return andThen([model, effects], (next) => withToast(next, isStale ? undefined : next.toast));
}

export function withToast(model: Model, toast: Toast | undefined): PageStep {
  const ms = toast === undefined || toast.stays ? undefined : 8000;
  return [{ ...model, toast }, [timer("toast", ms, { kind: "dismiss" })]];
}

export function arrive(model: Model, progress: Progress): PageStep {
  const read = readAddress(model.games, model.visit.hash);
  if (E.isLeft(read)) return notice(model, BAD_LINK, read.left);
  const address = read.right;
  switch (address.kind) {
    case "home":
    case "my-games": {
      const page = { kind: address.kind, progress };
      return [{ ...model, opener: undefined, page }, [REFRESH_SOON]];
    }
    case "today":
      return playSeed(model, progress, progress.today);
    case "game": {
      const { entry, seed = model.visit.random % SEEDS, id } = address;
      return playSeed(model, progress, { entry, seed }, id);
    }
    case "replay": {
      const { launch: { entry, seed }, script } = address;
      const header = recordingHeader(entry.game, entry.start(seed), seed);
      return watch(model, progress, entry, header + script);
    }
    case "file":
      return openLink(model, progress, address);
  }
}

function notice(model: Model, title: string, text: string): PageStep {
  return [{ ...model, page: { kind: "notice", title, text } }, []];
}

function playSeed(model: Model, progress: Progress, launch: Launch, id?: string): PageStep {
  const records = recordsOf(progress, launch);
  const unfinished = unfinishedOf(progress, launch).at(0);
  const found = id === undefined ? unfinished : records.find((each) => each.id === id);
  if (found?.moves === null) return notice(model, BAD_GAME, "It has been deleted.");
  if (found === undefined && isOwn(launch.entry)) {
    const why = "It came from a file, and this browser does not keep it. Open the file again.";
    return notice(model, BAD_GAME, why);
  }
  const hash = found ? gameHash(found) : unfinished ? restartHash(launch) : seedHash(launch);
  const record = found ?? newRecord(newId(progress, model.visit.random), launch);
  return andThen([model, [{ kind: "address", hash }]], () => play(model, progress, launch, record));
}

function play(
  model: Model,
  progress: Progress,
  launch: Launch,
  record: GameRecord,
  isLooking = false,
): PageStep {
  const opened = openGame(progress, launch, record);
  if (E.isLeft(opened)) return notice(model, BAD_GAME, opened.left);
  const [page, effects] = showGame(opened.right, isLooking);
  return [{ ...model, page }, effects];
}

function watch(model: Model, progress: Progress, own: Entry, recording: string): PageStep {
  const read = playbackOf(own.game, recording);
  if (E.isLeft(read)) return notice(model, BAD_LINK, describeProblems("The link", read.left));
  const { game, config: { seed }, session: { state } } = read.right.play;
  const entry = entryOf(model.games, own.modeOf(state));
  const isListed = entry !== undefined && seed !== undefined &&
    looksSame(game, entry.start(seed), state);
  const launch = isListed ? { entry, seed } : undefined;
  const forfeit = launch && forfeitByWatching(progress, launch);
  const page = { ...openReplay(launch?.entry ?? own, read.right), launch, forfeit };
  return [{ ...model, page }, []];
}

/** A link's game is not stored before its first move. After that, the link goes on with it. */
function openLink(model: Model, progress: Progress, address: FileAddress): PageStep {
  const { text, isLooking } = address;
  const file = { name: "The link", bytes: new TextEncoder().encode(text) };
  const read = openFile(model.games, file);
  if (E.isLeft(read)) return notice(model, BAD_LINK, describeProblems(file.name, read.left));
  const opened = read.right;
  switch (opened.kind) {
    case "tool": {
      const go = { kind: "go", hash: `#${opened.name}`, replaces: true } as const;
      return [{ ...model, pending: file }, [go]];
    }
    case "progress":
      return notice(model, BAD_LINK, "It holds someone's progress, which only a file may add.");
    case "recording":
      return watch(model, progress, opened.entry, text);
    case "save":
    case "level": {
      const [{ entry }, { random }] = [opened, model.visit];
      const saved = "saved" in opened
        ? opened.saved
        : { state: opened.level.start(random % SEEDS) };
      const { handout } = model.host;
      const unnamed = isLooking ? `A ${entry.game.name}` : `A ${entry.game.name} from a link`;
      const title = handout?.hash === model.visit.hash ? handout.title : unnamed;
      const record = { ...ownRecord(entry, saved, title), id: newId(progress, random) };
      const launch = { entry, seed: record.seed };
      const begun = !isLooking &&
        unfinishedOf(progress, launch).find(({ moves }) => moves?.header === record.moves?.header);
      if (begun) return playSeed(model, progress, launch, begun.id);
      return play(model, progress, launch, record, isLooking);
    }
  }
}

/** Opens a file that the user chose. One that cannot be opened leaves the page as it is. */
export function open(model: Model, { file, isProgress, mode }: MessageOf<"file">): PageStep {
  const { page, games, visit: { random } } = model;
  const stage = page.kind === "game" ? page.stage : undefined;
  const state = stage?.screen.play.session.state;
  const showing = state && { name: stage.entry.game.name, state, mode: stage.entry.modeOf(state) };
  const read = isProgress ? openProgress(file.bytes) : openFile(games, file, showing);
  if (E.isLeft(read)) {
    return withToast(model, { text: describeProblems(file.name, read.left), stays: true });
  }
  const opened = read.right;
  const add = (entry: Entry, saved: Saved<GameTypes["state"]>): PageEffect =>
    onStore({ kind: "add", record: ownRecord(entry, saved, file.name), random });
  switch (opened.kind) {
    case "tool":
      return [{ ...model, pending: file }, [{ kind: "go", hash: `#${opened.name}` }]];
    case "progress":
      return [model, [onStore({ kind: "import", files: opened.files }), { kind: "go", hash: "#" }]];
    case "recording":
      return follow(model, linkTo("#open", decodeText(file.bytes)));
    case "save":
      return [{ ...model, toast: undefined }, [add(opened.entry, opened.saved)]];
    case "level": {
      const { entry, level: { start, modes, notes = [] } } = opened;
      if (modes && mode === undefined) {
        const entries = modes.map((id) => entryOf(games, id)!);
        return [{ ...model, toast: undefined, sheet: { kind: "modes", file, entries, notes } }, []];
      }
      const text = modes || notes.length === 0 ? "" : `${file.name}: ${notes.join("\n")}`;
      const toast = text ? { text } : undefined;
      return [{ ...model, toast }, [add(entry, { state: start(random % SEEDS, mode) })]];
    }
  }
}

/** Goes to an address that carries a game, if there is one. */
export function follow(model: Model, hash: string | undefined): PageStep {
  if (hash !== undefined) return [model, [{ kind: "go", hash }]];
  const text = "That is too large for the page to show. The command can open it.";
  return withToast(model, { text, stays: true });
}
