import * as E from "fp-ts/lib/Either.js";
import { MAX_LINE_LENGTH } from "../../language/grammar.ts";
import type { LineInput } from "../lines/line_mode.ts";
import { LINE_TOO_LONG } from "../../play/script.ts";
import { isComment, isFooter, titleOf } from "../../engine/recording.ts";
import { LineCutter } from "../../text/line_cutter.ts";
import { splitLines } from "../../text/lines.ts";
import { describeProblems, MAX_FILE_BYTES } from "../../text/problem.ts";
import { ask, STDIN, type Task } from "../effect.ts";
import { describeFailure } from "../input.ts";

/** No line within the limit takes more bytes than this in UTF-8. */
const MAX_LINE_BYTES = 4 * MAX_LINE_LENGTH;
/** How far a recording's title is looked for, among the comments above it. */
const MAX_COMMENTS = 1000;

type LastInput = LineInput & { readonly kind: "end" | "stop" };

/** Stdin, cut into lines, which can be looked at before they are taken. */
export class StdinLines {
  readonly #cutter = new LineCutter();
  #waiting: readonly string[] = [];
  #taken = 0;
  /** What follows the waiting lines, once no more will come. */
  #last: LastInput | undefined;

  /** Whether stdin opens as a recording. It is undefined if that is not clear within `ms`. */
  *isRecording(ms?: number): Task<boolean | undefined> {
    while (true) {
      const first = this.#waiting.find((line) => titleOf(line) !== undefined || !isComment(line));
      if (first !== undefined) return isComment(first);
      if (this.#last !== undefined || this.#waiting.length > MAX_COMMENTS) return false;
      if (!(yield* this.#read(ms))) return undefined;
    }
  }

  /** The text up to a recording's last line. What follows that is an ordinary script. */
  *takeRecording(): Task<string> {
    let text = "";
    while (text.length <= MAX_FILE_BYTES) {
      const footer = this.#waiting.findIndex(isFooter);
      for (const line of this.#take(footer < 0 ? Infinity : footer + 1)) text += `${line}\n`;
      if (footer >= 0 || this.#last !== undefined) break;
      yield* this.#read();
    }
    return text;
  }

  /** The number of the next line that holds a command, if one comes within `ms`. */
  *nextCommandLine(ms: number): Task<number | undefined> {
    if (this.#waiting.every(isComment) && this.#last === undefined) yield* this.#read(ms);
    const at = this.#waiting.findIndex((line) => !isComment(line));
    return at < 0 ? undefined : this.#taken + at + 1;
  }

  *next(): Task<LineInput> {
    while (this.#waiting.length === 0) {
      if (this.#last !== undefined) return this.#last;
      yield* this.#read();
    }
    return { kind: "lines", lines: this.#take(Infinity) };
  }

  #take(count: number): readonly string[] {
    const lines = this.#waiting.slice(0, count);
    this.#waiting = this.#waiting.slice(count);
    this.#taken += lines.length;
    return lines;
  }

  /** Gives false if nothing came in time. */
  *#read(ms?: number): Task<boolean> {
    const read = yield* ask("read", STDIN, ms);
    if (E.isLeft(read)) this.#fail(describeFailure("read", read.left));
    else if (read.right.kind === "interrupted") this.#last = { kind: "stop", stop: read.right };
    else if (read.right.kind === "bytes") this.#add(this.#cutter.cut(read.right.bytes));
    else if (read.right.kind === "end") {
      this.#add(this.#cutter.finish());
      this.#last = read.right;
    } else return read.right.kind !== "timeout";
    return true;
  }

  #add(block: Uint8Array): void {
    this.#waiting = this.#waiting.concat(splitLines(block));
    if (this.#cutter.waiting > MAX_LINE_BYTES) this.#fail(LINE_TOO_LONG);
  }

  #fail(reason: string): void {
    const line = this.#taken + this.#waiting.length + 1;
    const message = describeProblems("stdin", [{ line, message: reason }]);
    this.#last = { kind: "stop", stop: { kind: "failed", message } };
  }
}
