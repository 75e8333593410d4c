// The one reducer of play. Each update finishes at most one command, so a front end sees every answer.
import * as E from "fp-ts/lib/Either.js";
import type { GameTypes, Progress } from "../engine/game.ts";
import { quote } from "../text/problem.ts";
import type { FileCommand, GameCommand, SessionCommand } from "./commands.ts";
import {
  type EffectResult,
  hasEnded,
  openPlay,
  type Play,
  type PlayInput,
  READY,
  withFailure,
} from "./model.ts";
import { type Session, undo, wasAccepted, withNotice, withRefusal, withState } from "./session.ts";
import { andThen } from "./step.ts";
import {
  autosave,
  awardMedal,
  close,
  flushRecording,
  type PlayStep,
  saveEffect,
} from "./writes.ts";

/** A kept game is autosaved after this many commands, even if the player never pauses. */
const MOST_UNSAVED = 25;

export function update<G extends GameTypes>(before: Play<G>, input: PlayInput<G>): PlayStep<G> {
  const play: Play<G> = { ...before, finished: undefined };
  switch (input.kind) {
    case "commands":
      return advance({ ...play, queue: input.commands });
    case "tick":
      return advance(play);
    case "interrupt":
      return interrupt(play);
    case "idle":
      return andThen(flushRecording(play), autosave);
    case "close":
      return andThen(interrupt(play), close);
    case "saved":
    case "loaded":
    case "record-failed":
      return applyResult(play, input);
  }
}

function advance<G extends GameTypes>(play: Play<G>): PlayStep<G> {
  const { phase, queue: [command, ...queue] } = play;
  if (phase.kind === "running") {
    return andThen(
      applySlice(play, phase.command, phase.progress.unfinished.next()),
      flushRecording,
    );
  }
  if (phase.kind !== "ready" || command === undefined) return [play, []];
  return andThen(runCommand({ ...play, queue }, command), flushRecording);
}

/** A long command that is cut short is recorded as the shorter command that it has become. */
function interrupt<G extends GameTypes>(play: Play<G>): PlayStep<G> {
  const { phase } = play;
  if (phase.kind !== "running") return [{ ...play, queue: [] }, []];
  const { state, unfinished: { soFar } } = phase.progress;
  return applySlice(
    { ...play, queue: [] },
    { ...phase.command, text: soFar },
    { state },
    phase.command,
  );
}

/** Starts one command when play is ready. A piped script calls this directly, for speed. */
export function runCommand<G extends GameTypes>(
  play: Play<G>,
  command: SessionCommand<G>,
): PlayStep<G> {
  const { game, session, lastGameCommand } = play;
  switch (command.kind) {
    case "game": {
      const progress = game.unfold?.(session.state, command.command) ??
        { state: game.reduce(session.state, command.command) };
      return applySlice(play, command, progress);
    }
    case "again": {
      if (lastGameCommand !== undefined) return runCommand(play, lastGameCommand);
      const message = "There is no command to repeat yet.";
      return finish(play, command, withRefusal(session, "unknown-command", message));
    }
    case "undo":
      return finish(play, command, undo(game, session));
    case "help":
    case "quit":
      return finish(play, command, withNotice(session, { kind: command.kind }));
    case "unknown":
      return finish(play, command, withRefusal(session, "unknown-command", command.message));
    case "save":
    case "load":
      return runFileCommand(play, command);
  }
}

function applySlice<G extends GameTypes>(
  play: Play<G>,
  command: GameCommand<G>,
  { state, unfinished }: Progress<G["state"]>,
  toRepeat: GameCommand<G> = command,
): PlayStep<G> {
  if (unfinished === undefined) {
    return finish(play, command, withState(play.game, play.session, command, state), toRepeat);
  }
  const phase = { kind: "running", command, progress: { state, unfinished } } as const;
  return [{ ...play, phase, finished: undefined }, []];
}

function runFileCommand<G extends GameTypes>(play: Play<G>, command: FileCommand): PlayStep<G> {
  const { game, config, session } = play;
  const { kind } = command;
  const refuse = (message: string): PlayStep<G> =>
    finish(play, command, withRefusal(session, `${kind}-failed`, message));
  const path = command.path || config.save;
  if (path === undefined) return refuse(`Name a file, as in "${kind} ${game.name}.json".`);
  if (kind === "load" && config.isKept) {
    return refuse(`That would replace the game in hand. Quit, and use --load ${quote(path)}.`);
  }
  return [
    { ...play, phase: { kind: "waiting", command }, finished: undefined },
    [kind === "save" ? saveEffect(play, path, "command") : { kind, path }],
  ];
}

function applyResult<G extends GameTypes>(play: Play<G>, result: EffectResult<G>): PlayStep<G> {
  const { game, config, session, phase, queue, failures } = play;
  if (result.kind === "record-failed") {
    return [{ ...withFailure(play, result.message), recording: { text: "", mode: "off" } }, []];
  }
  if (result.kind === "saved" && result.reason !== "command") {
    if (E.isLeft(result.file)) return [withFailure(play, result.file.left), []];
    return [result.reason === "closing" ? { ...play, unsaved: 0 } : play, []];
  }
  if (phase.kind !== "waiting") return [play, []];
  if (result.kind === "saved") {
    const answered = E.isLeft(result.file)
      ? withRefusal(session, "save-failed", result.file.left)
      : withNotice(session, { kind: "saved", file: result.file.right });
    return finish(play, phase.command, answered);
  }
  if (E.isLeft(result.save)) {
    return finish(play, phase.command, withRefusal(session, "load-failed", result.save.left));
  }
  const { file, state } = result.save.right;
  const loaded = { ...openPlay(game, { ...config, seed: undefined }, state), queue, failures };
  return finish(loaded, phase.command, withNotice(loaded.session, { kind: "loaded", file }));
}

/** Ends a command whose answer is in `session`. A refusal or an ending empties the queue. */
function finish<G extends GameTypes>(
  play: Play<G>,
  command: SessionCommand<G>,
  session: Session<G>,
  lastGameCommand: GameCommand<G> | undefined = play.lastGameCommand,
): PlayStep<G> {
  const { game, config, queue, recording, unsaved, failures } = play;
  const isRecorded = recording.mode !== "off" && command.kind !== "save" && command.kind !== "load";
  const dropsQueue = queue.length > 0 &&
    (!wasAccepted(session) || command.kind === "game" && game.status(session.state) !== "playing");
  // Every field is named, as a spread here would take much of a long script's time.
  const next: Play<G> = {
    game,
    config,
    session,
    phase: READY,
    queue: dropsQueue ? [] : queue,
    finished: command,
    lastGameCommand,
    recording: isRecorded
      ? { ...recording, text: `${recording.text}${command.text}\n` }
      : recording,
    unsaved: unsaved + 1,
    failures,
  };
  if (!config.isKept) return [next, []];
  if (hasEnded(next) && !hasEnded(play)) return awardMedal(next);
  return next.unsaved >= MOST_UNSAVED ? autosave(next) : [next, []];
}
