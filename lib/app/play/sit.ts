import { type Stepped, unpainted } from "../../engine/game.ts";
import { isOpen } from "../../engine/play/closing.ts";
import {
  awaiting,
  type Lines,
  type LinesInput,
  openLines,
  update,
} from "../../engine/play/lines.ts";
import type { Wait } from "../../engine/play/program.ts";
import { openSitting, type Sitting } from "../../engine/play/sitting.ts";
import type { Medal } from "../../engine/result.ts";
import { describeProblems } from "../../text/problem.ts";
import { painted } from "../../ui/colour.ts";
import type { Origin } from "../../ui/screen.ts";
import type { Call } from "../call.ts";
import { ask, load, type Task } from "../effect.ts";
import type { Beginning, Playable } from "./begin.ts";
import { carryOut } from "./carry_out.ts";
import { Feed } from "./feed.ts";
import type { PlayOptions } from "./options.ts";
import { run } from "./runtime.ts";

/** How long a piped game that has ended waits to see if its script goes on. */
const MS_FOR_LEFTOVERS = 20;

export interface Setting<State> {
  readonly call: Call;
  readonly options: PlayOptions;
  readonly beginning: Beginning<State>;
  readonly origin: Origin;
  readonly feed?: Feed;
  /** Whether stdin may yet turn out to be a recording. */
  readonly isUndecided?: boolean;
  /** Keeps a medal, as soon as a screen shows it. */
  readonly award?: (medal: Medal) => Task<void>;
}

/** How a sitting ended, and what comes next: another game, or the recording that came on stdin. */
export interface Outcome<State extends Stepped, Command> {
  readonly sitting: Sitting<State, Command>;
  readonly again?: "same" | "new" | "recording";
}

/** One sitting. It starts line by line, and a front end with keys takes over after any replay. */
export function* sit<State extends Stepped, Command, Own>(
  { game, skinFor }: Playable<State, Command, Own>,
  setting: Setting<State>,
): Task<Outcome<State, Command>> {
  const { call: { environment, switches }, options, beginning, feed = new Feed() } = setting;
  const { start, seed, source, lines = [] } = beginning;
  const { isTerminal, isDumb, noColor } = environment;
  const isEchoed = isTerminal.stdin && isTerminal.stdout;
  const takesKeys = isEchoed && !isDumb && !options.json;
  const skin = takesKeys && !options.strict && !switches.has("plain")
    ? skinFor?.(start)
    : undefined;
  const paint = isTerminal.stdout && !noColor && !isDumb ? painted : unpainted;
  const manner = { paint, hasPlayer: isTerminal.stdin, isEchoed, isSilent: skin !== undefined };
  if (takesKeys || (options.save ?? options.record) !== undefined) yield* ask("catchSignals");
  // This leaves a launcher's screen. A replay reads no keys, so there Ctrl-C must stay a signal.
  if (takesKeys && skin === undefined && !source.replay) yield* ask("setTerminal", "line");

  const recorded = lines[Symbol.iterator]();
  let isRecording = setting.isUndecided ? undefined : false;
  function* listen(model: Lines<State, Command>, ms?: number): Task<LinesInput<State>> {
    if (!isOpen(model.sitting)) return { kind: "tick" };
    const signal = yield* ask("pollSignal");
    if (signal !== undefined) return { kind: "stop", stop: signal };
    if (ms !== undefined || (isRecording ??= yield* feed.isRecording())) return { kind: "tick" };
    if (model.source.replay === undefined) return yield* feed.next();
    const { done, value } = recorded.next();
    return done ? { kind: "end" } : { kind: "lines", lines: value };
  }
  function untilHandover(model: Lines<State, Command>): Wait {
    const wait = awaiting(model);
    const isIdle = wait.kind === "user" && wait.ms === undefined && !model.source.replay;
    return isIdle && (takesKeys || isRecording) ? { kind: "nothing" } : wait;
  }
  const model = yield* run(
    { update, awaiting: untilHandover },
    openLines(openSitting(game, { ...options, seed }, start), manner, source),
    { listen, carryOut: (effect) => carryOut(game, effect) },
  );

  const { sitting, leftOver } = model;
  if (isRecording) return { sitting, again: "recording" };
  if (leftOver !== undefined) yield* noteLeftovers(leftOver, feed);
  if (!isOpen(sitting)) return { sitting };
  const { playAtPrompt, playOnScreen } = yield* load(() => import("./at_terminal.ts"));
  if (skin === undefined) return { sitting: yield* playAtPrompt(model) };
  return yield* playOnScreen(sitting, (yield* load(skin)).skin, setting);
}

function* noteLeftovers(
  { name, line }: { readonly name: string; readonly line?: number },
  feed: Feed,
): Task<void> {
  const first = line ?? (yield* feed.nextCommandLine(MS_FOR_LEFTOVERS));
  if (first === undefined) return;
  const message = "the game had ended, so the commands from here on were not played";
  yield* ask(
    "printError",
    `${describeProblems(line === undefined ? "stdin" : name, [{ line: first, message }])}\n`,
  );
}
