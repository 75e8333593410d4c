// Line mode: commands come a line at a time, typed, piped or replayed, and each is answered.
import { describeProblems, quote } from "../../text/problem.ts";
import { answerText } from "../answer.ts";
import { type Stepped, unpainted } from "../game.ts";
import { isFileOrder } from "../orders.ts";
import { wasAccepted } from "../session.ts";
import { isOpen, settle } from "./closing.ts";
import { finish, isOver, pause, replayed } from "./pauses.ts";
import {
  andThen,
  BATCH_SIZE,
  BUSY,
  DONE,
  type Input,
  type Step,
  type Stop,
  type Wait,
  within,
} from "./program.ts";
import {
  NO_SCRIPT,
  readScript,
  type Script,
  type Source,
  STDIN_SOURCE,
  TOO_LONG,
} from "./script.ts";
import { complaining, cutShort, hear, proceed, type Sitting, take } from "./sitting.ts";
import { answer, type Manner, promptOf } from "./voice.ts";

export interface Lines<State extends Stepped, Command> {
  readonly sitting: Sitting<State, Command>;
  readonly manner: Manner;
  readonly source: Source;
  /** The orders that have been read. The one `at` is in hand, or is the next. */
  readonly script: Script<Command>;
  readonly at: number;
  /** What is not printed yet. */
  readonly output: string;
  readonly isAtPrompt: boolean;
  /** Once an ending has stopped a script: its first line that was read and not played, if any. */
  readonly leftOver?: { readonly name: string; readonly line?: number };
}

export type LinesInput<State> =
  | Input<State>
  | { readonly kind: "lines"; readonly lines: readonly string[] }
  | { readonly kind: "end" };

export function openLines<State extends Stepped, Command>(
  opened: Sitting<State, Command>,
  manner: Manner,
  source: Source = STDIN_SOURCE,
): Step<Lines<State, Command>> {
  const { game, options, session, tape } = opened;
  const isHeld = source.replay !== undefined && tape.next === "record";
  const sitting: typeof opened = isHeld ? { ...opened, tape: { ...tape, next: "held" } } : opened;
  const greeting = manner.hasPlayer && !options.json && !manner.isSilent
    ? `${manner.paint("bold", game.aim(session.state))}\nType help for the commands.\n\n`
    : "";
  const output = greeting + answer(sitting, manner, null);
  return work({ sitting, manner, source, script: NO_SCRIPT, at: 0, output, isAtPrompt: false });
}

export function update<State extends Stepped, Command>(
  model: Lines<State, Command>,
  input: LinesInput<State>,
): Step<Lines<State, Command>> {
  const { sitting, source, manner } = model;
  const holding = (next: typeof sitting): typeof model => ({ ...model, sitting: next });
  switch (input.kind) {
    case "lines": {
      const isAtPrompt = model.isAtPrompt && !(manner.isEchoed && source.replay === undefined);
      return work({
        ...model,
        ...readScript(sitting.game, source, input.lines),
        at: 0,
        isAtPrompt,
      });
    }
    case "end":
      return source.replay === undefined ? finish(model, DONE) : andThen(replayed(model), work);
    case "stop": {
      const isCut = sitting.phase.kind === "unfolding";
      return finish(isCut ? responded(holding(cutShort(sitting))) : model, input.stop);
    }
    case "tick":
      if (!isOpen(sitting)) return within(settle(sitting), holding);
      return sitting.phase.kind === "unfolding" ? goOn(holding(proceed(sitting))) : work(model);
    default: {
      const heard = within(hear(sitting, input), holding);
      return sitting.phase.kind === "filing" ? andThen(heard, goOn) : heard;
    }
  }
}

export function awaiting<State extends Stepped, Command>(
  { sitting: { phase }, script: { cues }, at }: Lines<State, Command>,
): Wait {
  if (phase.kind === "closed") return { kind: "nothing" };
  return phase.kind !== "ready" || at < cues.length ? BUSY : { kind: "user" };
}

/** Takes orders until one needs care, or it is time to listen. This loop is a script's hot path. */
function work<State extends Stepped, Command>(
  model: Lines<State, Command>,
): Step<Lines<State, Command>> {
  const { manner, source: { name, replay }, script: { cues, lines } } = model;
  const { game, options } = model.sitting;
  let { sitting, at, output, isAtPrompt } = model;
  const now = (): typeof model => ({ ...model, sitting, at, output, isAtPrompt });
  if (!isOpen(sitting)) return [model, []];
  while (at < cues.length && output.length <= BATCH_SIZE) {
    const { order, sharesLine, grammar } = cues[at];
    if (order === undefined) return finish(now(), failed(name, lines[at], TOO_LONG));
    if (replay?.isStdin === false && isFileOrder(order)) {
      const message = `found ${quote(order.text)}, wanted a recording's own moves`;
      return finish(now(), failed(name, lines[at], message));
    }
    // Whoever replays a game at a terminal means to go on with it.
    if (replay && order.kind === "quit" && manner.hasPlayer) return andThen(replayed(now()), work);
    if ((replay || !manner.isEchoed || sharesLine) && !options.json && !manner.isSilent) {
      output += `${isAtPrompt ? "" : promptOf(sitting, manner)}${order.text}\n`;
      isAtPrompt = false;
    }
    const { tape } = sitting;
    const taken = take(sitting, order);
    sitting = taken[0];
    if (sitting.phase.kind !== "ready") return [now(), taken[1]];
    const isAccepted = wasAccepted(sitting.session);
    // Today's grammar might accept what the old one refused, so it is not recorded anew.
    if (grammar === 1 && !isAccepted) sitting = { ...sitting, tape };
    const isPlain = order.kind === "game"
      ? game.isSlow?.(order.command) !== true
      : order.kind === "undo" || order.kind === "unknown";
    if (!isPlain || options.strict && !isAccepted || isOver(sitting, manner, replay)) {
      return goOn(now());
    }
    output += answer(sitting, manner, order.text);
    at++;
  }
  return pause(now());
}

/** Answers the order in hand, if it is done, and stops play if that is what follows from it. */
function goOn<State extends Stepped, Command>(
  before: Lines<State, Command>,
): Step<Lines<State, Command>> {
  if (before.sitting.phase.kind !== "ready") return [before, []];
  const [{ order }, line] = [before.script.cues[before.at], before.script.lines[before.at]];
  const model = responded(before);
  const { sitting, manner, source } = model;
  const { game, options, session } = sitting;
  if (!wasAccepted(session) && (options.strict || order?.kind === "save" && !manner.hasPlayer)) {
    const reason = answerText(game, session, unpainted).trimEnd().replaceAll("\n", " ");
    const stop = failed(source.name, line, `${quote(order?.text ?? "")} was refused: ${reason}`);
    if (options.strict) return finish(model, stop);
    return pause({ ...model, sitting: complaining(sitting, stop.message) });
  }
  if (order?.kind !== "quit") return pause(model);
  if (source.replay === undefined) return finish(model, DONE);
  return andThen(
    replayed(model),
    (ended) => finish({ ...ended, source: model.source, script: model.script, at: model.at }, DONE),
  );
}

function responded<State extends Stepped, Command>(
  model: Lines<State, Command>,
): Lines<State, Command> {
  const { sitting, manner, script: { cues }, at, output } = model;
  return {
    ...model,
    at: at + 1,
    output: output + answer(sitting, manner, cues[at].order?.text ?? ""),
  };
}

function failed(file: string, line: number, message: string): Stop & { readonly kind: "failed" } {
  return { kind: "failed", message: describeProblems(file, [{ line, message }]) };
}
