// Runs the two front ends that read keys. Only a game at a terminal loads this.
import type { LineMode } from "../lines/model.ts";
import type { FrontStep, Stop } from "../../play/program.ts";
import { frameOf } from "../../terminal/frame.ts";
import { openTerminal, summaryOf, type Terminal } from "../../terminal/model.ts";
import * as linePrompt from "../lines/prompt.ts";
import * as terminal from "../../terminal/terminal.ts";
import type { TerminalLoader } from "../../launcher/registration.ts";
import { hasEnded, type Play } from "../../play/model.ts";
import * as replay from "../../play/replay.ts";
import { flushRecording } from "../../play/writes.ts";
import { describeProblems } from "../../text/problem.ts";
import type { UiTypes } from "../../screen/game_screen.ts";
import { openScreen } from "../../screen/screen.ts";
import { ask, type Task } from "../effect.ts";
import { type Outcome, type PlaySetup, report } from "./outcome.ts";
import { printOrStop, printSafely } from "./perform.ts";
import { run } from "./runtime.ts";
import type { Replay } from "./start.ts";
import { terminalPort, windowSize } from "./terminal_port.ts";

export function* playAtPrompt(lines: LineMode, { perform }: PlaySetup): Task<LineMode> {
  const prompt = linePrompt.openPrompt(lines, (yield* windowSize()).columns);
  const port = terminalPort<linePrompt.Prompt>({ mode: "line", perform });
  const last = yield* run(linePrompt, [prompt, []], port);
  yield* ask("setTerminal", "usual");
  return last.lines;
}

export function* playOnScreen(
  { gameScreen, drawing }: Awaited<ReturnType<TerminalLoader<UiTypes>>>,
  setup: PlaySetup,
): Task<Outcome> {
  const { origin, perform, environment: { noColor, os } } = setup;
  const replayed = setup.replay && (yield* replayUnseen(setup.play, setup.replay));
  const [play, effects] = flushRecording(replayed?.play ?? setup.play);
  const screen = openScreen(play, gameScreen, origin, setup.kept);
  const model = openTerminal(screen, drawing, yield* windowSize());
  const first: FrontStep<Terminal> = replayed?.stop
    ? terminal.update(model, { kind: "stop", stop: replayed.stop })
    : [model, effects];
  const abilities = { hasColour: !noColor, endIsKey: os === "windows" };
  const port = terminalPort<Terminal>({ mode: "screen", ...abilities, frameOf, perform });
  const last = yield* run(terminal, first, port);
  const { nextGame } = last.screen;
  const outcome = yield* report(setup, last.screen.play, last.stop);
  if (nextGame === undefined && !origin.hasLauncher) {
    yield* ask("setTerminal", "usual");
    yield* printOrStop(closingText(last));
  }
  return { ...outcome, nextGame };
}

/** Plays a recording before the screen opens. A signal or a bad line gives a `stop`. */
function* replayUnseen(
  start: Play<UiTypes>,
  { source, blocks }: Replay,
): Task<{ readonly play: Play<UiTypes>; readonly stop?: Stop }> {
  let playback = replay.openPlayback(replay.beginReplay(start), source, []);
  for (const lines of blocks) {
    playback = replay.openPlayback(playback.play, playback.source, lines);
    while (!replay.isOver(playback)) {
      playback = replay.stepPlayback(playback);
      const signal = yield* ask("pollSignal");
      if (signal !== undefined) return { play: playback.play, stop: signal };
    }
    if (playback.hasQuit || playback.problem) break;
  }
  const { play, problem } = playback;
  if (problem !== undefined) {
    return { play, stop: { kind: "failed", message: describeProblems(source.name, [problem]) } };
  }
  const warning = replay.driftWarning(play, source);
  if (warning !== undefined) yield* printSafely(`${warning}: it may have been edited\n`);
  return { play: replay.endReplay(play) };
}

/** The screen vanishes when the game closes, so what is worth keeping is printed after it. */
function closingText(model: Terminal): string {
  const { play, origin: { file } } = model.screen;
  const { game, session: { state, notice }, config } = play;
  const saved = file !== undefined && config.save === undefined ? `Last saved in ${file}\n` : "";
  if (!hasEnded(play)) return saved + (notice?.kind === "quit" ? game.farewell(state) : "");
  const { title, lines } = summaryOf(model);
  return saved +
    [title, ...lines].map((line) => `${typeof line === "string" ? line : line[0]}\n`).join("");
}
