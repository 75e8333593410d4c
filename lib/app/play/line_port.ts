import * as E from "fp-ts/lib/Either.js";
import type { Stepped } from "../../engine/game.ts";
import { MAX_LINE_LENGTH } from "../../engine/orders.ts";
import type { Lines, LinesInput } from "../../engine/play/lines.ts";
import { TOO_LONG } from "../../engine/play/script.ts";
import { recordedGame } from "../../engine/recording.ts";
import { joinBytes, LineCutter } from "../../text/line_cutter.ts";
import { splitLines } from "../../text/lines.ts";
import { describeProblems } from "../../text/problem.ts";
import { decodeText } from "../../text/text.ts";
import { ask, type Chunk, type Io, STDIN, type Task } from "../effect.ts";
import { describeFailure } from "../input.ts";
import { carryOut, type Port } from "./runtime.ts";

/** No line within the limit takes more bytes than this in UTF-8. */
const MAX_LINE_BYTES = 4 * MAX_LINE_LENGTH;
/** Enough of stdin to tell a recording by, in any encoding. */
const TITLE_BYTES = 200;

/** Stdin, cut into lines. Its start can be looked at before it is read. */
export class Feed {
  readonly #cutter = new LineCutter();
  readonly #unread: Io<Chunk>[] = [];
  #number = 1;
  #hasEnded = false;
  #mayBeRecording: boolean;
  #head: Uint8Array = new Uint8Array(0);
  #recording: Uint8Array | undefined;

  constructor(mayBeRecording: boolean) {
    this.#mayBeRecording = mayBeRecording;
  }

  get hasRecording(): boolean {
    return this.#recording !== undefined;
  }

  /** The bytes that have been read, if they open a recording. The caller reads the rest. */
  takeRecording(): Uint8Array | undefined {
    const head = this.#recording;
    this.#recording = undefined;
    return head;
  }

  /** Reads enough to tell whether stdin is a recording, unless nothing comes within `ms`. */
  *lookAhead(ms?: number): Task<void> {
    while (this.#mayBeRecording) {
      const read = yield* ask("read", STDIN, ms);
      const chunk = E.isRight(read) ? read.right : undefined;
      if (chunk?.kind === "timeout") return;
      const bytes = chunk?.kind === "bytes" ? chunk.bytes.slice() : undefined;
      this.#unread.push(bytes === undefined ? read : E.right({ kind: "bytes", bytes }));
      const head = this.#head = joinBytes([this.#head, bytes ?? new Uint8Array(0)]);
      if (recordedGame(head) !== undefined) [this.#recording, this.#unread.length] = [head, 0];
      // A program that has sent a whole line may be waiting for its answer.
      this.#mayBeRecording = bytes !== undefined && !this.hasRecording &&
        head.length < TITLE_BYTES && !/\S.*[\r\n]/.test(decodeText(head));
    }
  }

  *next(): Task<LinesInput<never>> {
    yield* this.lookAhead();
    if (this.hasRecording) return { kind: "tick" };
    while (this.#cutter.waiting <= MAX_LINE_BYTES) {
      const read = this.#unread.shift() ?? (yield* ask("read", STDIN));
      if (E.isLeft(read)) return this.#failure(describeFailure("read", read.left));
      const chunk = read.right;
      if (chunk.kind === "interrupted") return { kind: "stop", stop: chunk };
      if (chunk.kind !== "bytes" && chunk.kind !== "end") continue;
      if (chunk.kind === "end" && this.#hasEnded) return chunk;
      if (chunk.kind === "end") this.#unread.push(read);
      this.#hasEnded = chunk.kind === "end";
      const block = chunk.kind === "end" ? this.#cutter.finish() : this.#cutter.cut(chunk.bytes);
      const lines = splitLines(block);
      this.#number += lines.length;
      if (lines.length > 0) return { kind: "lines", lines };
    }
    return this.#failure(TOO_LONG);
  }

  #failure(message: string): LinesInput<never> {
    const stop = {
      kind: "failed",
      message: describeProblems("stdin", [{ line: this.#number, message }]),
    } as const;
    return { kind: "stop", stop };
  }
}

/** Lines from a recording first, if there is one, and then from stdin. */
export function linePort<State extends Stepped, Command>(
  feed: Feed,
  recorded: Iterable<readonly string[]> = [],
): Port<Lines<State, Command>, LinesInput<State>> {
  const replay = recorded[Symbol.iterator]();
  return {
    *listen({ source, sitting }, ms) {
      if (sitting.phase.kind === "closing") return { kind: "tick" };
      const signal = yield* ask("pollSignal");
      if (signal !== undefined) return { kind: "stop", stop: signal };
      if (ms !== undefined) return { kind: "tick" };
      if (source.replay === undefined) return yield* feed.next();
      const { done, value: lines } = replay.next();
      return done ? { kind: "end" } : { kind: "lines", lines };
    },
    carryOut: (effect, { sitting }) => carryOut(sitting.game, effect),
  };
}
