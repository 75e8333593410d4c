// Where line mode stops taking orders: to print, to leave a recording, or for good.
import type { Stepped } from "../game.ts";
import { digestOf } from "../recording.ts";
import { close, isOpen } from "./closing.ts";
import type { Lines } from "./lines.ts";
import { BATCH_SIZE, DONE, type Effect, type Step, type Stop } from "./program.ts";
import { NO_SCRIPT, type Source, STDIN_SOURCE } from "./script.ts";
import { flush, saving, type Sitting } from "./sitting.ts";
import { type Manner, promptOf } from "./voice.ts";

/** Writes what has gathered, if that is much, or if the user must see it before there is more. */
export function pause<State extends Stepped, Command>(
  model: Lines<State, Command>,
): Step<Lines<State, Command>> {
  const { sitting, manner, source: { replay }, script: { cues }, at } = model;
  const { options } = sitting;
  if (isOver(sitting, manner, replay)) return finish(model, DONE);
  const listens = at === cues.length && replay === undefined;
  if (!listens && !manner.hasPlayer && model.output.length <= BATCH_SIZE) return [model, []];
  const prompts = listens && !model.isAtPrompt && !options.json && !manner.isSilent;
  const text = model.output + (prompts ? promptOf(sitting, manner) : "");
  const [flushed, recording] = flush(sitting);
  const keeping = prompts && options.savesAlways && options.save !== undefined
    ? [saving(sitting, options.save, "routine")]
    : [];
  return [
    { ...model, sitting: flushed, output: "", isAtPrompt: model.isAtPrompt || prompts },
    [...recording, ...keeping, ...printing(text)],
  ];
}

/** Leaves a recording for stdin, and says so if it did not end where it did when it was made. */
export function replayed<State extends Stepped, Command>(
  model: Lines<State, Command>,
): Step<Lines<State, Command>> {
  const { sitting: { game, options, session, tape }, source: { name, replay, linesRead } } = model;
  const source = { ...STDIN_SOURCE, linesRead: replay?.isStdin ? linesRead : 0 };
  const isAstray = replay?.digest !== undefined && replay.digest !== digestOf(game, session.state);
  const message = `${name}: found a replay that ends in another state than the recorded game did`;
  if (isAstray && options.strict) return finish(model, { kind: "failed", message });
  const next = tape.next === "held" ? "record" : tape.next;
  const sitting: typeof model.sitting = { ...model.sitting, tape: { ...tape, next } };
  return [
    { ...model, sitting, source, script: NO_SCRIPT, at: 0 },
    isAstray ? [{ kind: "note", text: `${message}: it may have been edited\n` }] : [],
  ];
}

export function finish<State extends Stepped, Command>(
  model: Lines<State, Command>,
  stop: Stop,
): Step<Lines<State, Command>> {
  const { sitting, manner, source, script: { lines }, at, output, isAtPrompt } = model;
  const hasEnded = sitting.session.notice?.kind === "quit" || isOver(sitting, manner, undefined);
  const isCutOff = stop.kind === "done" && isOpen(sitting) && hasEnded && !manner.hasPlayer;
  const leftOver = isCutOff ? { name: source.name, line: lines[at] } : model.leftOver;
  const [closing, files] = close(sitting, stop);
  return [
    { ...model, sitting: closing, leftOver, at: lines.length, output: "", isAtPrompt: false },
    [...printing(output + (isAtPrompt ? "\n" : "")), ...files],
  ];
}

/** An ending ends a piped game. A recording plays on, as its player may have undone the ending. */
export function isOver<State extends Stepped, Command>(
  { game, session }: Sitting<State, Command>,
  { hasPlayer }: Manner,
  replay: Source["replay"],
): boolean {
  return !hasPlayer && replay === undefined && game.status(session.state) !== "playing";
}

function printing(text: string): readonly Effect[] {
  return text === "" ? [] : [{ kind: "print", text }];
}
