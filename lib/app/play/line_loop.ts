import * as E from "fp-ts/lib/Either.js";
import { answerJson, answerText } from "../../engine/answer.ts";
import { type Paint, type Stepped, unpainted } from "../../engine/game.ts";
import { LineCutter } from "../../text/line_cutter.ts";
import { isFileOrder, MAX_LINE_LENGTH, type Order, readOrders } from "../../engine/orders.ts";
import { describeProblems, quote } from "../../text/problem.ts";
import { wasAccepted } from "../../engine/session.ts";
import { type Line, splitLines } from "../../text/lines.ts";
import { grouped } from "../../text/text.ts";
import { paintFor } from "../colour.ts";
import { ask, type Environment, STDIN, type Task } from "../effect.ts";
import { describeFailure } from "../input.ts";
import { BATCH_SIZE } from "../output.ts";
import type { Beginning } from "./begin.ts";
import type { Sitting, Stop } from "./sitting.ts";

const DONE: Stop = { kind: "done" };
const MOST_REMEMBERED_LINES = 500;
/** No line within the limit takes more bytes than this in UTF-8. */
const MAX_LINE_BYTES = 4 * MAX_LINE_LENGTH;

/** Plays a game line by line, typed or piped, and ends the subcommand. */
export function* playLines<State extends Stepped, Command>(
  { sitting, lines }: Beginning<State, Command>,
  environment: Environment,
): Task<void> {
  const loop = new LineLoop(sitting, environment);
  loop.open();
  const stop = (yield* loop.replay(lines)) ?? (yield* loop.playStdin());
  yield* loop.finish();
  yield* sitting.close(stop);
}

/** Plays a recording without a word, for a front end that shows only where it ends. */
export function replaySilently<State extends Stepped, Command>(
  { sitting, lines }: Beginning<State, Command>,
  environment: Environment,
): Task<Stop | undefined> {
  return new LineLoop(sitting, environment, true).replay(lines);
}

class LineLoop<State extends Stepped, Command> {
  readonly #sitting: Sitting<State, Command>;
  readonly #paint: Paint;
  readonly #isSilent: boolean;
  /** A person at a terminal may undo an ending, so it does not stop the loop. */
  readonly #hasPlayer: boolean;
  readonly #terminalEchoes: boolean;
  /** Scripts repeat a few lines many times, and parsing would be most of their cost. */
  readonly #parsed = new Map<string, readonly Order<Command>[]>();
  #output = "";
  #isAtPrompt = false;
  #hasReader = true;

  constructor(sitting: Sitting<State, Command>, environment: Environment, isSilent = false) {
    this.#sitting = sitting;
    this.#paint = paintFor(environment);
    this.#isSilent = isSilent;
    this.#hasPlayer = environment.isTerminal.stdin;
    this.#terminalEchoes = environment.isTerminal.stdin && environment.isTerminal.stdout;
  }

  open(): void {
    const { game, options } = this.#sitting;
    if (this.#hasPlayer && !options.json) {
      this.#output += `${
        this.#paint("bold", game.aim(this.#sitting.session.state))
      }\nType help for the commands.\n\n`;
    }
    this.#answer(null);
  }

  *replay(lines: Iterable<Line>): Task<Stop | undefined> {
    const stop = yield* this.#playRecorded(lines);
    if (stop?.kind !== "failed") yield* this.#sitting.finishReplay();
    return stop;
  }

  *#playRecorded(lines: Iterable<Line>): Task<Stop | undefined> {
    const file = this.#sitting.options.replay ?? "";
    for (const { number, text } of lines) {
      if (text.length > MAX_LINE_LENGTH) return tooLong(file, number);
      for (const order of this.#ordersOf(text)) {
        if (isFileOrder(order)) {
          return failed(file, number, `found ${quote(order.text)}, wanted a recording's own moves`);
        }
        // Whoever replays a game at a terminal means to go on with it.
        if (order.kind === "quit" && this.#hasPlayer) return undefined;
        this.#sitting.obey(order);
        const stop = this.#respond(order, file, number, true);
        if (stop !== undefined) return stop;
        if (this.#output.length > BATCH_SIZE) yield* this.#flush();
      }
    }
    return undefined;
  }

  *playStdin(): Task<Stop> {
    const cutter = new LineCutter();
    for (let number = 1; !this.#isOver;) {
      this.#prompt();
      yield* this.#flush();
      if (!this.#hasReader) break;
      const read = yield* ask("read", STDIN);
      if (E.isLeft(read)) return failed("stdin", number, describeFailure("read", read.left));
      const chunk = read.right;
      if (chunk.kind === "interrupted") return chunk;
      const block = chunk.kind === "end" ? cutter.finish() : cutter.cut(chunk.bytes);
      const lines = splitLines(block);
      const stop = yield* this.#playBlock(lines, number);
      if (stop !== undefined) return stop;
      if (chunk.kind === "end") {
        // A script prints the same bytes with or without its last newline.
        this.#prompt();
        return DONE;
      }
      number += lines.length;
      if (cutter.waiting > MAX_LINE_BYTES) return tooLong("stdin", number);
    }
    return DONE;
  }

  *finish(): Task<void> {
    if (this.#isAtPrompt) this.#output += "\n";
    yield* this.#flush();
  }

  *#playBlock(lines: readonly string[], firstNumber: number): Task<Stop | undefined> {
    for (let at = 0; at < lines.length; at++) {
      if (lines[at].length > MAX_LINE_LENGTH) return tooLong("stdin", firstNumber + at);
      if (this.#terminalEchoes) this.#isAtPrompt = false;
      const orders = this.#ordersOf(lines[at]);
      for (const order of orders) {
        if (isFileOrder(order)) yield* this.#sitting.obeyFileOrder(order);
        else this.#sitting.obey(order);
        const echoes = !this.#terminalEchoes || orders.length > 1;
        const stop = this.#respond(order, "stdin", firstNumber + at, echoes);
        if (stop !== undefined || this.#isOver) return stop ?? DONE;
        if (this.#output.length > BATCH_SIZE) yield* this.#flush();
      }
    }
    return undefined;
  }

  get #hasEnded(): boolean {
    return this.#sitting.game.status(this.#sitting.session.state) !== "playing";
  }

  get #isOver(): boolean {
    return !this.#hasReader || !this.#hasPlayer && this.#hasEnded;
  }

  #ordersOf(line: string): readonly Order<Command>[] {
    const known = this.#parsed.get(line);
    if (known !== undefined) return known;
    if (this.#parsed.size === MOST_REMEMBERED_LINES) this.#parsed.clear();
    const orders = readOrders(this.#sitting.game, line);
    this.#parsed.set(line, orders);
    return orders;
  }

  /** Writes the answer to an order that was just obeyed, and says whether it stops play. */
  #respond(order: Order<Command>, file: string, line: number, echoes: boolean): Stop | undefined {
    const { game, options, session } = this.#sitting;
    if (echoes && !options.json && !this.#isSilent) {
      this.#prompt();
      this.#output += `${order.text}\n`;
      this.#isAtPrompt = false;
    }
    this.#answer(order.text);
    if (options.strict && !wasAccepted(session)) {
      const reason = answerText(game, session, unpainted).trimEnd().replaceAll("\n", " ");
      return failed(file, line, `${quote(order.text)} was refused: ${reason}`);
    }
    return order.kind === "quit" ? DONE : undefined;
  }

  #answer(command: string | null): void {
    if (this.#isSilent) return;
    const { game, options, session } = this.#sitting;
    if (options.json) {
      this.#output += answerJson(game, session, command);
      return;
    }
    this.#output += answerText(game, session, this.#paint);
    if (this.#hasPlayer && this.#hasEnded && session.notice === undefined) {
      this.#output += `${this.#paint("gray", "Type quit to leave, or undo to play on.")}\n`;
    }
  }

  #prompt(): void {
    if (this.#isAtPrompt || this.#sitting.options.json) return;
    this.#output += this.#sitting.game.prompt;
    this.#isAtPrompt = true;
  }

  *#flush(): Task<void> {
    yield* this.#sitting.flush();
    if (this.#output !== "" && this.#hasReader) {
      this.#hasReader = yield* ask("tryPrint", this.#output);
    }
    this.#output = "";
  }
}

function failed(file: string, line: number, message: string): Stop {
  return { kind: "failed", message: describeProblems(file, [{ line, message }]) };
}

function tooLong(file: string, line: number): Stop {
  const limit = grouped(MAX_LINE_LENGTH);
  return failed(file, line, `found a line of more than ${limit} characters, wanted a command`);
}
