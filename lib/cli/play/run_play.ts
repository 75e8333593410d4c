// Plays one game in the front end that suits the call: piped lines, a prompt, or the whole terminal.
import { unpainted } from "../../engine/game.ts";
import type { LineMode, LineOptions, LineStep, Unplayed } from "../lines/model.ts";
import * as lineMode from "../lines/line_mode.ts";
import { DONE } from "../../play/program.ts";
import type { TerminalLoader } from "../../launcher/registration.ts";
import { painted } from "../../terminal/colour.ts";
import { beginReplay } from "../../play/replay.ts";
import type { UiTypes } from "../../screen/game_screen.ts";
import { ask, load, type Task } from "../effect.ts";
import { type Outcome, type PlaySetup, report } from "./outcome.ts";
import { run } from "./runtime.ts";
import { StdinLines } from "./stdin_lines.ts";
import { printNote } from "../output.ts";

/** How long a piped game that has ended waits to see if its script goes on. */
const MS_FOR_UNPLAYED = 20;

export function* runPlay(terminal: TerminalLoader<UiTypes>, setup: PlaySetup): Task<Outcome> {
  const { environment: { isTerminal, isDumb }, options: { json, strict, plain }, play } = setup;
  const readsKeys = isTerminal.stdin && isTerminal.stdout && !isDumb && !json;
  if (readsKeys || (play.config.save ?? play.config.record)) yield* ask("catchSignals");
  const screen = readsKeys && !strict && !plain ? yield* load(terminal) : undefined;
  if (screen === undefined || screen.drawing.canDraw?.(play.session.state) === false) {
    return yield* playLines(setup, readsKeys);
  }
  const { playOnScreen } = yield* load(() => import("./at_terminal.ts"));
  return yield* playOnScreen(screen, setup);
}

function* playLines(setup: PlaySetup, hasKeys: boolean): Task<Outcome> {
  const { play, replay, stdin = new StdinLines() } = setup;
  // Leave the launcher's screen. A replay reads no keys, so there Ctrl-C must stay a signal.
  if (hasKeys && replay === undefined) yield* ask("setTerminal", "line");
  const first = replay ? beginReplay(play) : play;
  const opening = lineMode.openLineMode(first, lineOptions(setup), replay?.source);
  const blocks = (replay?.blocks ?? [])[Symbol.iterator]();
  let model = yield* feedLines(setup, opening, function* ({ source }) {
    if (source.replay === undefined) return undefined;
    const { done, value } = blocks.next();
    return done ? { kind: "end" } : { kind: "lines", lines: value };
  });
  if (!model.stop && setup.mayBeRecording && (yield* stdin.isRecording())) {
    return { play, stop: DONE, status: 0, nextGame: "stdin" };
  }
  model = hasKeys && !model.stop
    ? yield* (yield* load(() => import("./at_terminal.ts"))).playAtPrompt(model, setup)
    : yield* feedLines(setup, [model, []], () => stdin.next());
  const outcome = yield* report(setup, model.play, model.stop);
  if (model.unplayed !== undefined) yield* noteUnplayed(model.unplayed, stdin);
  return outcome;
}

function lineOptions({ environment, options }: PlaySetup): LineOptions {
  const { isTerminal, isDumb, noColor } = environment;
  const paint = isTerminal.stdout && !noColor && !isDumb ? painted : unpainted;
  const isEchoed = isTerminal.stdin && isTerminal.stdout;
  return { ...options, paint, hasPlayer: isTerminal.stdin, isEchoed };
}

/** Runs line mode until it stops, or until `nextLines` has no more for it. */
function feedLines(
  { perform }: PlaySetup,
  first: LineStep,
  nextLines: (model: LineMode) => Task<lineMode.LineInput | undefined>,
): Task<LineMode> {
  return run<LineMode, lineMode.LineInput>(lineMode, first, {
    perform,
    *listen(model, ms) {
      const signal = yield* ask("pollSignal");
      if (signal !== undefined) return { kind: "stop", stop: signal };
      return ms === 0 ? { kind: "tick" } : yield* nextLines(model);
    },
  });
}

function* noteUnplayed({ name, line }: Unplayed, stdin: StdinLines): Task<void> {
  const first = line ?? (yield* stdin.nextCommandLine(MS_FOR_UNPLAYED));
  if (first === undefined) return;
  const message = "the game had ended, so the commands from here on were not played";
  yield* printNote(`${line === undefined ? "stdin" : name}:${first}: ${message}`);
}
