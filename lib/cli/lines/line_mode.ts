// Line mode: commands come a line at a time, typed, piped or replayed, and each answer is printed.
import { unpainted } from "../../engine/game.ts";
import { answerText } from "../../play/answer.ts";
import type { SessionCommand } from "../../play/command.ts";
import { hasEnded, keepWarning, type Play, type PlayInput, withFailure } from "../../play/model.ts";
import { driftWarning, endReplay, runEntry } from "../../play/replay.ts";
import { EMPTY_SCRIPT, type LineSource, readScript, STDIN_SOURCE } from "../../play/script.ts";
import { review, wasAccepted } from "../../play/session.ts";
import { andThen } from "../../play/step.ts";
import { update as updatePlay } from "../../play/update.ts";
import { describeProblems, quote } from "../../text/problem.ts";
import type { FrontEffect, FrontInput, Stop } from "../../play/program.ts";
import { BATCH_SIZE, DONE, laterStop } from "../../play/program.ts";
import type { LineMode, LineOptions, LineStep } from "./model.ts";
import { answerOf, endsLine, isScriptOver, promptOf } from "./model.ts";
import type { UiTypes } from "../../screen/game_screen.ts";

export type LineInput =
  | FrontInput<UiTypes>
  | { readonly kind: "lines"; readonly lines: readonly string[] }
  | { readonly kind: "end" };

export function openLineMode(
  play: Play<UiTypes>,
  options: LineOptions,
  source: LineSource = STDIN_SOURCE,
): LineStep {
  const greeting = options.hasPlayer && !options.json
    ? `${options.paint("bold", play.game.aim(play.session.state))}\nType help for the commands.\n\n`
    : "";
  const output = greeting + answerOf(play, options, null);
  const script = EMPTY_SCRIPT;
  return runScript({ play, options, source, script, at: 0, output, isAtPrompt: false });
}

export function update(model: LineMode, input: LineInput): LineStep {
  const { play, source, options } = model;
  switch (input.kind) {
    case "lines": {
      // The Enter that the terminal echoed has moved the cursor off the prompt.
      const isAtPrompt = model.isAtPrompt && !(options.isEchoed && source.replay === undefined);
      const read = readScript(play.game, source, input.lines);
      return runScript({ ...model, ...read, at: 0, isAtPrompt });
    }
    case "end":
      return source.replay ? andThen(leaveRecording(model), runScript) : stopPlay(model, DONE);
    case "stop":
      return andThen(interrupt(model), (next) => stopPlay(next, input.stop));
    case "tick":
      return play.phase.kind === "running" ? sendToPlay(model, input) : runScript(model);
    default:
      return sendToPlay(model, input);
  }
}

export function timeout({ play, script, at }: LineMode): 0 | undefined {
  return play.phase.kind !== "ready" || at < script.entries.length ? 0 : undefined;
}

/** Plays entries until one needs more than its answer printed. This is a script's hot loop. */
function runScript(model: LineMode): LineStep {
  if (model.stop !== undefined) return [model, []];
  const { options, source, script: { entries } } = model;
  let { play, at, output, isAtPrompt } = model;
  const current = (): LineMode => ({ ...model, play, at, output, isAtPrompt });
  for (; at < entries.length && output.length <= BATCH_SIZE; at++) {
    const entry = entries[at];
    if (entry.kind === "problem") return stopPlay(current(), failure(current(), entry.message));
    const { command, sharesLine } = entry;
    // Someone who replays a game at a terminal wants to go on with it.
    if (source.replay && command.kind === "quit" && options.hasPlayer) {
      return andThen(leaveRecording(current()), runScript);
    }
    if ((source.replay || !options.isEchoed || sharesLine) && !options.json) {
      output += `${isAtPrompt ? "" : promptOf(play, options)}${command.text}\n`;
      isAtPrompt = false;
    }
    const step = runEntry(play, entry);
    play = step[0];
    const isRoutine = play.finished !== undefined && step[1].length === 0 &&
      isQuick(play, command) && (!options.strict || wasAccepted(play.session)) &&
      !isScriptOver(play, options, source);
    if (!isRoutine) return andThen([current(), step[1]], afterUpdate);
    output += answerOf(play, options, command.text, endsLine(model.script, at));
  }
  return flushOutput(current());
}

function isQuick({ game }: Play<UiTypes>, command: SessionCommand<UiTypes>): boolean {
  if (command.kind === "game") return game.isSlow?.(command.command) !== true;
  return command.kind === "undo" || command.kind === "unknown";
}

function sendToPlay(model: LineMode, input: PlayInput<UiTypes>): LineStep {
  const warning = keepWarning(model.play, input);
  const warnings: FrontEffect[] = warning ? [{ kind: "printError", text: `${warning}\n` }] : [];
  const [play, effects] = updatePlay(model.play, input);
  return andThen([{ ...model, play }, [...effects, ...warnings]], afterUpdate);
}

/** A long command that is cut short is still answered. */
function interrupt(model: LineMode): LineStep {
  const [play, effects] = updatePlay(model.play, { kind: "interrupt" });
  return [play.finished ? withAnswer({ ...model, play }) : model, effects];
}

/** If the current entry has finished, answers it, and stops if it was `quit` or a fatal refusal. */
function afterUpdate(model: LineMode): LineStep {
  const { play, options, source } = model;
  if (play.finished === undefined) return [model, []];
  const next = withAnswer(model);
  const isLostSave = play.finished.kind === "save" && !options.hasPlayer;
  if (!wasAccepted(play.session) && (options.strict || isLostSave)) {
    const reason = answerText(play.game, play.session, unpainted).trimEnd().replaceAll("\n", " ");
    const stop = failure(model, `${quote(typedText(model))} was refused: ${reason}`);
    if (options.strict) return stopPlay(next, stop);
    return flushOutput({ ...next, play: withFailure(play, stop.message) });
  }
  if (play.finished.kind !== "quit") return flushOutput(next);
  if (source.replay === undefined) return stopPlay(next, DONE);
  const finish = ({ play, stop, output }: LineMode): LineStep =>
    stopPlay({ ...next, play, stop, output }, DONE);
  return andThen(leaveRecording(next), finish);
}

function withAnswer(model: LineMode): LineMode {
  const { play, options, at, output } = model;
  const answer = answerOf(play, options, typedText(model), endsLine(model.script, at));
  return { ...model, at: at + 1, output: output + answer };
}

function typedText({ script, at }: LineMode): string {
  const entry = script.entries[at];
  return entry.kind === "command" ? entry.command.text : "";
}

/** A failure at the current entry's line. */
function failure(model: LineMode, message: string): Stop & { readonly kind: "failed" } {
  const { source, script, at } = model;
  const line = script.lineNumbers[at];
  return { kind: "failed", message: describeProblems(source.name, [{ line, message }]) };
}

/** Prints the output if it is long, or if the user must see it before more is read. */
function flushOutput(model: LineMode): LineStep {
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
function leaveRecording(model: LineMode): LineStep {
  const { replay, linesRead } = model.source;
  const message = driftWarning(model.play, model.source);
  if (message && model.options.strict) return stopPlay(model, { kind: "failed", message });
  const source = { ...STDIN_SOURCE, linesRead: replay?.isStdin ? linesRead : 0 };
  return [
    { ...model, play: endReplay(model.play), source, script: EMPTY_SCRIPT, at: 0 },
    message ? [{ kind: "printError", text: `${message}: it may have been edited\n` }] : [],
  ];
}

function stopPlay(model: LineMode, stop: Stop): LineStep {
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
