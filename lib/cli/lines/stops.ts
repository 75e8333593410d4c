// Where line mode stops playing commands: to print, at the end of a recording, or for good.
import { hasEnded, type Play } from "../../play/model.ts";
import { driftWarning, endReplay } from "../../play/replay.ts";
import { EMPTY_SCRIPT, STDIN_SOURCE } from "../../play/script.ts";
import { review, wasAccepted } from "../../play/session.ts";
import { update as updatePlay } from "../../play/update.ts";
import { BATCH_SIZE, DONE, type FrontEffect, laterStop, type Stop } from "../../play/program.ts";
import type { LineMode, LineOptions, LineStep } from "./model.ts";
import { answerOf, isScriptOver, promptOf } from "./model.ts";
import type { UiTypes } from "../../screen/game_screen.ts";

/** Prints the output if it is long, or if the user must see it before more is read. */
export function flushOutput(model: LineMode): LineStep {
  const { options, source, script, at, output, isAtPrompt } = model;
  if (isScriptOver(model.play, options, source)) return stopPlay(model, DONE);
  const needsInput = at === script.entries.length && source.replay === undefined;
  if (!needsInput && !options.hasPlayer && output.length <= BATCH_SIZE) return [model, []];
  const prompt = needsInput && !isAtPrompt && !options.json ? promptOf(model.play, options) : "";
  const [play, effects] = updatePlay(model.play, { kind: "idle" });
  const flushed = { ...model, play, output: "", isAtPrompt: isAtPrompt || prompt !== "" };
  return [flushed, [...effects, ...print(output + prompt)]];
}

/** Goes on from a recording to stdin. */
export function leaveRecording(model: LineMode): LineStep {
  const { replay, linesRead } = model.source;
  const message = driftWarning(model.play, model.source);
  if (message && model.options.strict) return stopPlay(model, { kind: "failed", message });
  const source = { ...STDIN_SOURCE, linesRead: replay?.isStdin ? linesRead : 0 };
  return [
    { ...model, play: endReplay(model.play), source, script: EMPTY_SCRIPT, at: 0 },
    message ? [{ kind: "printError", text: `${message}: it may have been edited\n` }] : [],
  ];
}

export function stopPlay(model: LineMode, stop: Stop): LineStep {
  if (model.stop !== undefined) return [{ ...model, stop: laterStop(model.stop, stop) }, []];
  const { options, source, script, at, output, isAtPrompt } = model;
  const isOver = model.play.session.notice?.kind === "quit" || hasEnded(model.play);
  const isCutShort = stop.kind === "done" && isOver && !options.hasPlayer;
  const unplayed = isCutShort ? { name: source.name, line: script.lineNumbers[at] } : undefined;
  const [play, effects] = updatePlay(model.play, { kind: "close" });
  const last = options.review && stop.kind === "done" ? reviewText(play, options) : "";
  const stopped = { ...model, play, stop, unplayed, output: "", isAtPrompt: false };
  return [stopped, [...print(output + (isAtPrompt ? "\n" : "") + last), ...effects]];
}

function reviewText(play: Play<UiTypes>, options: LineOptions): string {
  const session = review(play.game, play.session);
  return wasAccepted(session) ? answerOf({ ...play, session }, options, "review") : "";
}

function print(text: string): readonly FrontEffect[] {
  return text === "" ? [] : [{ kind: "print", text }];
}
