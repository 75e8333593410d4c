// Watching a recording. Each update plays only a little of it, so the page never freezes.
import { isComment } from "../engine/recording.ts";
import type { Entry } from "../launcher/entries.ts";
import { hasEnded } from "../play/model.ts";
import { driftWarning, isOver, type Playback, stepPlayback, stepsInTick } from "../play/replay.ts";
import type { Step } from "../play/step.ts";
import { EMPTY_STACK } from "../play/undo.ts";
import type { UiTypes } from "../screen/game_screen.ts";
import { withPlay } from "../screen/update.ts";
import { describeProblems } from "../text/problem.ts";
import { drawingOf } from "./games.ts";
import type { PageEffect, ReplayMessage, ReplayPage, ReplayPoint } from "./model.ts";
import { timer } from "./model.ts";
import { openStage, withScreen } from "./stage.ts";

type ReplayStep = Step<ReplayPage, PageEffect>;

const CHECKPOINTS = 20;
const MS_A_COMMAND = 450;

export function openReplay(entry: Entry, playback: Playback<UiTypes>): ReplayPage {
  const { lines, play } = playback;
  const stops = [0, ...lines.flatMap((line, at) => isComment(line) ? [] : [at + 1])];
  const title = entry.titleOf?.(play.session.state) ?? entry.title;
  const stage = openStage(entry, title, play);
  // The drawing may have readied the game, as the park does to show each turn.
  const readied = { ...playback, play: stage.screen.play };
  const start = { at: 0, playback: readied, stage, isFromCheckpoint: false };
  const controls = { wanted: 0, isPlaying: false, showsResult: false };
  return { kind: "replay", ...start, stops, checkpoints: [start], ...controls };
}

export function commandsIn({ stops }: ReplayPage): number {
  return stops.length - 1;
}

export function isAtEnd(page: ReplayPage): boolean {
  return page.at === commandsIn(page) && !isMidway(page);
}

function isMidway({ playback, stops, at }: ReplayPage): boolean {
  return !isOver(playback, stops[at]);
}

export function updateReplay(page: ReplayPage, message: ReplayMessage): ReplayStep {
  if (page.forfeit !== undefined) return [page, []];
  const moved = approach(withRequest(page, message));
  const next = isAtEnd(moved) && !isAtEnd(page) ? withEnding(moved) : moved;
  const isPlaying = next.isPlaying && !isAtEnd(next);
  const { stepMs } = drawingOf(next.stage.entry);
  const isQuick = isMidway(next) || commandsIn(next) > 100;
  const pause = isQuick ? stepMs : Math.max(MS_A_COMMAND, 2 * stepMs);
  const ms = isPlaying ? pause : next.at < next.wanted || isMidway(next) ? 0 : undefined;
  const tick = timer("replay", ms, { kind: "replay", message: { kind: "tick" } });
  return [{ ...next, isPlaying }, [tick]];
}

function withEnding(page: ReplayPage): ReplayPage {
  const { play, source, problem } = page.playback;
  const drift = driftWarning(play, source);
  const warning = problem
    ? describeProblems(source.name, [{ message: problem.message }])
    : drift && `${drift}: it may have been edited`;
  return { ...page, warning, showsResult: hasEnded(play) };
}

function withRequest(page: ReplayPage, message: ReplayMessage): ReplayPage {
  const { at, wanted, isPlaying } = page;
  switch (message.kind) {
    case "seek": {
      const sought = Math.max(0, Math.min(message.at, commandsIn(page)));
      return { ...page, wanted: sought, isPlaying: false, showsResult: false };
    }
    case "play": {
      const from = message.isPlaying && isAtEnd(page) ? 0 : at;
      return { ...page, isPlaying: message.isPlaying, wanted: from };
    }
    case "result":
      return { ...page, showsResult: message.shows };
    case "tick":
      return isPlaying && at === wanted && !isMidway(page) ? { ...page, wanted: at + 1 } : page;
  }
}

/** Moves towards the wanted command, from the nearest checkpoint if that is quicker. */
function approach(from: ReplayPage): ReplayPage {
  const { wanted, isPlaying } = from;
  const nearest = from.checkpoints.findLast(({ at }) => at <= wanted)!;
  let page = wanted < from.at || nearest.at > from.at ? { ...from, ...nearest } : from;
  const { play } = page.playback;
  for (let left = stepsInTick(play); left > 0 && (page.at < wanted || isMidway(page)); left--) {
    page = step(page);
    if (isPlaying && page.playback.play !== play) break;
  }
  return page;
}

function step(page: ReplayPage): ReplayPage {
  const { stops, checkpoints, stage: { screen } } = page;
  if (!isMidway(page)) {
    const isDue = page.at >= checkpoints.at(-1)!.at + Math.max(10, stops.length / CHECKPOINTS);
    const kept = isDue ? [...checkpoints, checkpointOf(page)] : checkpoints;
    return { ...page, at: page.at + 1, checkpoints: kept };
  }
  const playback = stepPlayback(page.playback, stops[page.at]);
  if (playback.play === page.playback.play) return { ...page, playback };
  const { notice } = playback.play.session;
  // An undo has reached behind the checkpoint that this run began at, so begin at the start.
  if (page.isFromCheckpoint && notice?.kind === "refused" && notice.code === "nothing-to-undo") {
    return { ...page, ...checkpoints[0], checkpoints: [checkpoints[0]] };
  }
  const [next] = withPlay(screen, playback.play);
  const stage = withScreen(page.stage, { ...next, dialog: undefined });
  return { ...page, playback, stage: { ...stage, read: screen.messages } };
}

/** It holds no undo, or a long replay would keep every state alive. */
function checkpointOf({ at, playback, stage }: ReplayPoint): ReplayPoint {
  const play = { ...playback.play, session: { ...playback.play.session, undoStack: EMPTY_STACK } };
  const lighter = { ...stage, screen: { ...stage.screen, play } };
  return { at, playback: { ...playback, play }, stage: lighter, isFromCheckpoint: true };
}
