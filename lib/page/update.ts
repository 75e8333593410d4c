// The page's one reducer.
import type { Send } from "../widgets/effect.ts";
import type { ToolEffect, ToolStep } from "../widgets/tool.ts";
import { attemptIn } from "../launcher/attempts.ts";
import { ownRecord } from "../launcher/kept_game.ts";
import type { Progress } from "../launcher/progress.ts";
import { isSameGame } from "../launcher/record.ts";
import { saveText, wholeRecording } from "../play/writes.ts";
import { andThen, type Step } from "../play/step.ts";
import { afterKeep, keyInGame, pauseGame, updateGame } from "./game_update.ts";
import { entryOf, type Games } from "./games.ts";
import { gameHash, linksOf, linkTo, reachWarning, seedHash } from "./links.ts";
import type { GamePage, Host, Job, Message, Model, Page, PageEffect, PageStep } from "./model.ts";
import { type MessageOf, onStore } from "./model.ts";
import { arrive, follow, navigate, open, REFRESH_SOON, withToast } from "./navigate.ts";
import { isForTool } from "./open_file.ts";
import { updateReplay } from "./replay_update.ts";
import { pageHtml } from "./html.ts";
import { think } from "./thinking.ts";

const NOT_KEPT = "This browser's storage is full or refused. " +
  "What you do from here on lasts only while this tab is open.";

const SENT = {
  copied: "Copied.",
  shared: "Shared.",
  refused: "The browser would not copy it. Select it here, and copy that.",
};

const STOP_THINKING: PageEffect = { kind: "cancel", lane: "planner" };

export function init(host: Host, games: Games): Model {
  return {
    host,
    games,
    visit: { hash: "", random: 0 },
    page: { kind: "blank" },
    tools: new Map(),
    listPages: 1,
    hasWarnedOfStorage: false,
    persistence: "unasked",
  };
}

export function update(model: Model, message: Message): PageStep {
  const { page, games } = model;
  const onPage = ([page, todo]: Step<Page, PageEffect>): PageStep => [{ ...model, page }, todo];
  const pause = (next: Model): PageStep => update(next, { kind: "hidden" });
  switch (message.kind) {
    case "navigated":
      return navigate(model, message.visit);
    case "progress":
      return andThen(withProgress(model, message.progress), askToPersist);
    case "persisted":
      return [{ ...model, persistence: message.isGranted ? "granted" : "denied" }, []];
    case "refresh": {
      if (page.kind === "tool" && games.tools.get(page.name)!.shelfMessage) {
        return [model, [onStore({ kind: "read-tool", name: page.name, path: "" })]];
      }
      const mayBeStale = "progress" in page || page.kind === "game" && !page.isLooking;
      return [model, mayBeStale ? [onStore({ kind: "read" })] : []];
    }
    case "launch": {
      const { choice } = message;
      if (choice.kind === "open") return follow(model, gameHash(choice.game.record));
      const deleted = choice.discards ? [onStore({ kind: "delete", id: choice.discards })] : [];
      const hash = choice.kind === "today" ? "#today" : `#${choice.entry.id}`;
      return [model, [...deleted, { kind: "go", hash }]];
    }
    case "delete":
      return [{ ...model, sheet: undefined }, [onStore(message), onStore({ kind: "read" })]];
    case "dismiss-offer":
      return [model, [onStore({ kind: "dismiss-offer" }), onStore({ kind: "read" })]];
    case "list-more":
      return [{ ...model, listPages: model.listPages + 1 }, []];
    case "kept":
      if (page.kind !== "game") return [model, []];
      return andThen(onPage(afterKeep(page, message.record, message.input)), askToPersist);
    case "game": {
      const { input } = message;
      if (page.kind !== "game") return [model, []];
      if (input.kind === "choose" && input.reaction.request === "save") {
        return download(model, page, "save");
      }
      const [next, effects] = updateGame(page, input);
      const sheet = input.kind === "choose" ? undefined : model.sheet;
      return [{ ...model, page: next, sheet }, effects];
    }
    case "local":
      if (page.kind !== "game") return [model, []];
      return onPage(pauseGame({ ...page, stage: { ...page.stage, local: message.local } }));
    case "replay":
      return page.kind === "replay" ? onPage(updateReplay(page, message.message)) : [model, []];
    case "watch":
      return page.kind === "game" ? follow(model, linksOf(page, message.script)[1]) : [model, []];
    case "think": {
      if (page.kind !== "game") return [model, []];
      const [{ task }, { entry, screen }] = [message, page.stage];
      const job = { task, entry: entry.id, recording: screen.play.recording.text };
      const sheet = { kind: "thinking", task, done: 0 } as const;
      return [{ ...model, sheet }, [{ kind: "work", lane: "planner", job }]];
    }
    case "thought":
      if (model.sheet?.kind !== "thinking") return [model, [STOP_THINKING]];
      return [{ ...model, sheet: { ...model.sheet, ...message, kind: "thinking" } }, []];
    case "forfeit": {
      if (page.kind !== "replay" || page.launch === undefined) return [model, []];
      const [{ entry, seed }, { random }] = [page.launch, model.visit];
      const effect = onStore({ kind: "forfeit", entry: entry.id, seed, random });
      return onPage([{ ...page, forfeit: undefined }, [effect]]);
    }
    case "play-on": {
      if (page.kind !== "replay" && page.kind !== "game") return [model, []];
      const { title, screen: { play: { game, session: { state }, recording } } } = page.stage;
      const entry = entryOf(games, `my${game.name}`)!;
      const record = page.kind === "game"
        ? ownRecord(entry, { state, recording: recording.text }, title)
        : ownRecord(entry, { state }, `${title}, from a replay`);
      return [model, [onStore({ kind: "add", record, random: model.visit.random })]];
    }
    case "hidden":
      if (page.kind === "game") return onPage(pauseGame(page));
      return update(model, { kind: "replay", message: { kind: "play", isPlaying: false } });
    case "tool-opened":
      return openTool(model, message);
    case "tool": {
      const { name } = message;
      const step = games.tools.get(name)!.update(model.tools.get(name), message.message);
      return withTool(model, name, step);
    }
    case "file": {
      const told = page.kind === "tool" && games.tools.get(page.name)?.fileMessage?.(message.file);
      if (told && !message.isProgress && isForTool(games, message.file, page.name)) {
        return update(model, { kind: "tool", name: page.name, message: told });
      }
      return open({ ...model, sheet: undefined }, message);
    }
    case "sheet":
      return andThen([{ ...model, sheet: message.sheet }, [STOP_THINKING]], pause);
    case "toast":
      return withToast(model, message);
    case "dismiss":
      return withToast(model, undefined);
    case "sent": {
      const { outcome, text } = message;
      const rest = outcome === "refused" ? { toCopy: text, stays: true } : {};
      const warning = text.startsWith(model.host.base) && reachWarning(model.host.base);
      return withToast(model, { text: `${SENT[outcome]} ${warning || ""}`.trim(), ...rest });
    }
    case "storage-failed": {
      const toast = { text: NOT_KEPT, stays: true, offersSave: true };
      if (model.hasWarnedOfStorage) return [model, []];
      return withToast({ ...model, hasWarnedOfStorage: true }, toast);
    }
    case "download":
      return page.kind === "game" && message.what !== "progress"
        ? download(model, page, message.what)
        : [model, [onStore({ kind: "export" })]];
    case "download-page":
      return [model, page.kind === "game" ? [handoutOf(model, page, message)] : []];
    case "ask": {
      const sheet = model.sheet?.kind === "menu" ? undefined : model.sheet;
      return [{ ...model, sheet }, [message.effect]];
    }
  }
}

/** Shows what the store now holds. A game that another tab has played on is opened again. */
function withProgress(model: Model, progress: Progress): PageStep {
  const { page } = model;
  if (page.kind === "blank") return arrive(model, progress);
  if ("progress" in page) return [{ ...model, page: { ...page, progress } }, [REFRESH_SOON]];
  if (page.kind !== "game") return [model, []];
  const { launch, record } = page;
  // Another tab has begun this seed, so a first move here would start practice unannounced.
  const wasFirst = !record.attempt.hasBegun && !record.attempt.isPractice;
  if (wasFirst && attemptIn(progress, launch, record).isPractice) {
    return [model, [{ kind: "go", hash: seedHash(launch), replaces: true }]];
  }
  const stored = progress.records.find(({ id }) => id === record.id);
  return stored?.moves && stored.length > record.length && isSameGame(stored, record)
    ? [model, [{ kind: "go", hash: gameHash(stored), replaces: true }]]
    : [model, []];
}

/** Firefox puts the question to the user, so it waits until there is a game to lose. */
function askToPersist(model: Model): PageStep {
  const { page, persistence } = model;
  const hasGame = "progress" in page
    ? page.progress.records.length > 0
    : page.kind === "game" && !page.isLooking && page.record.length > 0;
  if (persistence !== "unasked" || !hasGame) return [model, []];
  return [{ ...model, persistence: "asked" }, [{ kind: "persist" }]];
}

/** The message for a key, if the page has a use for it. */
export function keyMessage(model: Model, key: string, isHeld = false): Message | undefined {
  const { page, sheet } = model;
  if (sheet !== undefined) return undefined;
  if (page.kind === "game") return keyInGame(page, key, isHeld);
  if (page.kind !== "replay") return undefined;
  const { isPlaying, wanted } = page;
  if (key === "space") return { kind: "replay", message: { kind: "play", isPlaying: !isPlaying } };
  const step = Number(key === "right") - Number(key === "left");
  return step === 0 ? undefined : { kind: "replay", message: { kind: "seek", at: wanted + step } };
}

export function work(games: Games, order: Job, report: Send<Message>): Message {
  if ("task" in order) return think(games, order, report);
  const { tool: name, job } = order;
  const wrap = (message: unknown): Message => ({ kind: "tool", name, message });
  return wrap(games.tools.get(name)!.work(job, (message) => report(wrap(message))));
}

function download(model: Model, page: GamePage, what: "save" | "recording"): PageStep {
  const { launch, stage: { screen: { play } } } = page;
  const name = `${launch.entry.id}-${launch.seed}.${what === "save" ? "json" : "txt"}`;
  const text = what === "save" ? saveText(play) : wholeRecording(play);
  return [{ ...model, sheet: undefined }, [{ kind: "download", name, text }]];
}

function handoutOf({ host }: Model, page: GamePage, ask: MessageOf<"download-page">): PageEffect {
  const [{ title }, { hash, isReplay }] = [page.stage, ask];
  const stem = title.replace(/\.(txt|csv|json|md)$/i, "").slice(0, 50).toLowerCase();
  const words = [...stem.match(/[\p{L}\p{N}]+/gu) ?? ["threefold"], ...isReplay ? ["replay"] : []];
  const name = `${words.join("-")}.html`;
  return { kind: "download", name, text: pageHtml(host.parts, { title, hash }) };
}

function openTool(before: Model, { name, path, kept }: MessageOf<"tool-opened">): PageStep {
  const [tool, { host, tools, pending }] = [before.games.tools.get(name)!, before];
  const model: Model = { ...before, page: { kind: "tool", name }, pending: undefined };
  const visit = { ...host, path, kept, previous: tools.get(name) };
  const opened = withTool(model, name, tool.open(visit));
  const message = pending && tool.fileMessage?.(pending);
  if (!message) return opened;
  return andThen(opened, (next) => update(next, { kind: "tool", name, message }));
}

function withTool(model: Model, name: string, step: ToolStep<unknown, unknown, unknown>): PageStep {
  const [own, effects] = step;
  const opener = effects.some(({ kind }) => kind === "look") ? name : undefined;
  const tools = new Map([...model.tools, [name, own]]);
  return [{ ...model, opener, tools }, effects.map((effect) => pageEffectOf(name, effect))];
}

function pageEffectOf(name: string, effect: ToolEffect<unknown, unknown>): PageEffect {
  switch (effect.kind) {
    case "keep":
      return onStore({ kind: "write-tool", name, text: effect.text });
    case "shelf":
      return { ...effect, tool: name };
    case "look":
      return { kind: "go", hash: linkTo("#look", effect.save) ?? "#look" };
    case "work":
      return { ...effect, job: { tool: name, job: effect.job } };
    case "timer":
      return { ...effect, message: { kind: "tool", name, message: effect.message } };
    default:
      return effect;
  }
}
