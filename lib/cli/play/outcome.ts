// What one game is given by the command line or the launcher, and what it gives back.
import { DONE, type FrontEffect, type FrontInput, type Stop } from "../../play/program.ts";
import type { Play } from "../../play/model.ts";
import { statusOf } from "../../play/session.ts";
import type { Kept, Origin } from "../../screen/screen.ts";
import { ask, type Environment, type Task } from "../effect.ts";
import { SIGNAL_STATUS } from "../output.ts";
import type { OutputOptions } from "./options.ts";
import { printSafely } from "./perform.ts";
import type { Replay } from "./start.ts";
import type { StdinLines } from "./stdin_lines.ts";
import type { UiTypes } from "../../screen/game_screen.ts";

export interface PlaySetup {
  readonly environment: Environment;
  readonly options: OutputOptions;
  readonly play: Play<UiTypes>;
  readonly replay?: Replay;
  readonly origin: Origin;
  readonly kept?: Kept<UiTypes>;
  readonly perform: (effect: FrontEffect) => Task<FrontInput<UiTypes> | undefined>;
  readonly stdin?: StdinLines;
  /** Whether stdin, which has been silent so far, may still turn out to be a recording. */
  readonly mayBeRecording?: boolean;
}

export interface Outcome {
  readonly play: Play<UiTypes>;
  readonly stop: Stop;
  /** The exit status. */
  readonly status: number;
  /** Another game to play: the same one, a new seed, or the recording that has come on stdin. */
  readonly nextGame?: "restart" | "new-seed" | "stdin";
}

/** Prints where a closed game was saved and all that went wrong, and works out the exit status. */
export function* report(
  { environment: { isTerminal }, options: { expect } }: PlaySetup,
  play: Play<UiTypes>,
  stop: Stop = DONE,
): Task<Outcome> {
  const { game, session, config: { save }, unsaved } = play;
  const found = statusOf(game, session);
  const isUnexpected = stop.kind === "done" && expect !== undefined && expect !== found;
  const failures = [...stop.kind === "failed" ? [stop.message] : [], ...play.failures];
  if (isUnexpected) failures.push(`--expect: found the status ${found}, wanted ${expect}`);
  const lines = save && unsaved === 0 ? [`Saved to ${save}`, ...failures] : failures;
  if (lines.length > 0) {
    if (isTerminal.stdin && isTerminal.stdout) yield* ask("setTerminal", "usual");
    yield* printSafely(`${lines.join("\n")}\n`);
  }
  const usual = stop.kind === "interrupted" ? SIGNAL_STATUS[stop.signal] : 0;
  return { play, stop, status: failures.length > 0 ? 1 : usual };
}
