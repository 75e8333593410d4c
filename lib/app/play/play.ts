import { type Stepped, unpainted } from "../../engine/game.ts";
import { isOpen } from "../../engine/play/closing.ts";
import { awaiting, type Lines, openLines, update } from "../../engine/play/lines.ts";
import type { Wait } from "../../engine/play/program.ts";
import { STDIN_SOURCE } from "../../engine/play/script.ts";
import { openSitting, type Sitting } from "../../engine/play/sitting.ts";
import { painted } from "../../ui/colour.ts";
import type { Origin } from "../../ui/screen.ts";
import type { Call } from "../call.ts";
import { ask, exit, load, type Task } from "../effect.ts";
import { fail } from "../output.ts";
import { objectionTo } from "../own_file.ts";
import { begin, type Beginning, type Playable } from "./begin.ts";
import { Feed, linePort } from "./line_port.ts";
import { commandFor, type PlayOptions, playOptions, withSeed } from "./options.ts";
import { recordingKind, run, saveKind } from "./runtime.ts";

/** How long the opening waits to see if stdin is a recording. A program may be waiting for it. */
const MS_FOR_RECORDING = 200;

/** How a sitting ended, and what the player asked for next. */
export interface Outcome<State extends Stepped, Command> {
  readonly sitting: Sitting<State, Command>;
  /** Each ending that a screen has shown, undone or not. */
  readonly endings?: readonly State[];
  readonly again?: "same" | "new";
}

/** A game's subcommand. It plays for as long as the player asks for another game. */
export function* play<State extends Stepped, Command, Own>(
  playable: Playable<State, Command, Own>,
  first: Call,
): Task<void> {
  const options = yield* playOptions(first);
  yield* checkFiles(playable.game.name, options);
  const isAfresh = (options.load ?? options.replay) === undefined;
  const feed = new Feed(
    isAfresh && !first.environment.isTerminal.stdin && !first.values.has("seed") &&
      !playable.isFixed?.(first),
  );
  yield* feed.lookAhead(MS_FOR_RECORDING);
  let call = first;
  for (let beginning = yield* begin(playable, call, options, feed.takeRecording());;) {
    const origin = {
      command: isAfresh ? commandFor(call, beginning.seed) : undefined,
      file: options.load,
    };
    const { sitting: { phase }, again } = yield* sit(
      playable,
      call,
      options,
      beginning,
      origin,
      feed,
    );
    if (phase.kind !== "closed") {
      yield* ask(
        "note",
        "stdin: found a recording after all, so its game takes the place of this one\n",
      );
    } else if (again === undefined || phase.status !== 0) return yield* exit(phase.status);
    if (again === "new") call = withSeed(call, yield* ask("freshSeed"));
    beginning = again === "same"
      ? { ...beginning, source: STDIN_SOURCE, lines: [] }
      : yield* begin(playable, call, options, feed.takeRecording());
  }
}

/** Finds any trouble with the files now, before there is a game to lose. */
function* checkFiles(game: string, { save, record }: PlayOptions): Task<void> {
  for (const [path, kind] of [[save, saveKind(game)], [record, recordingKind(game)]] as const) {
    const objection = path === undefined ? undefined : yield* objectionTo(path, kind);
    if (objection !== undefined) return yield* fail(objection);
  }
}

/** One sitting. It starts line by line, and a front end with keys takes over after any replay. */
export function* sit<State extends Stepped, Command, Own>(
  { game, skinFor }: Playable<State, Command, Own>,
  { environment, switches }: Call,
  options: PlayOptions,
  { start, seed, source, lines }: Beginning<State>,
  origin: Origin,
  feed: Feed = new Feed(false),
): Task<Outcome<State, Command>> {
  const { isTerminal, isDumb, noColor } = environment;
  const isEchoed = isTerminal.stdin && isTerminal.stdout;
  const takesKeys = isEchoed && !isDumb && !options.json;
  const skin = takesKeys && !options.strict && !switches.has("plain")
    ? skinFor?.(start)
    : undefined;
  const paint = isTerminal.stdout && !noColor && !isDumb ? painted : unpainted;
  const manner = { paint, hasPlayer: isTerminal.stdin, isEchoed, isSilent: skin !== undefined };
  if (takesKeys || (options.save ?? options.record) !== undefined) yield* ask("catchSignals");

  function untilHandover(model: Lines<State, Command>): Wait {
    const wait = awaiting(model);
    const isIdle = wait.kind === "user" && wait.ms === undefined &&
      model.source.replay === undefined;
    return isIdle && (takesKeys || feed.hasRecording) ? { kind: "nothing" } : wait;
  }
  if (takesKeys && skin === undefined) yield* ask("setTerminal", "line");
  const opened = openLines(openSitting(game, { ...options, seed }, start), manner, source);
  const model = yield* run(
    { update, awaiting: untilHandover },
    opened,
    linePort<State, Command>(feed, lines),
  );
  if (!takesKeys || !isOpen(model.sitting)) return model;
  const { playAtPrompt, playOnScreen } = yield* load(() => import("./at_terminal.ts"));
  if (skin === undefined) return { sitting: yield* playAtPrompt(model) };
  return yield* playOnScreen(model.sitting, (yield* load(skin)).skin, origin, environment);
}
