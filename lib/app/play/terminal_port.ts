import * as E from "fp-ts/lib/Either.js";
import { DONE, type Effect, type Input } from "../../engine/play/program.ts";
import type { Frame, Size } from "../../ui/canvas.ts";
import { decodeKeys, patienceFor } from "../../ui/keys.ts";
import { repaint } from "../../ui/repaint.ts";
import type { TerminalInput } from "../../ui/skin.ts";
import { ask, STDIN, type Task, type TerminalMode } from "../effect.ts";
import { show } from "./carry_out.ts";
import type { Port } from "./runtime.ts";

/** Keys that waited longer than this for the game are a backlog. */
const MS_LATE = 250;

/** A serial line, or a terminal that nobody has sized, reports 0 × 0. */
export function* windowSize(): Task<Size> {
  const size = yield* ask("windowSize");
  return {
    columns: E.isRight(size) && size.right.columns || 80,
    rows: E.isRight(size) && size.right.rows || 24,
  };
}

export interface Fittings<Model, State> {
  readonly mode: TerminalMode;
  readonly hasColour: boolean;
  readonly frameOf?: (model: Model) => Frame;
  /** True once the model only waits to hear that its last effects are done. */
  readonly isLeaving: (model: Model) => boolean;
  readonly carryOut?: (effect: Effect) => Task<Input<State> | undefined>;
}

/** Keys in, and frames out. It holds the terminal, but lends it back whenever Deno may prompt. */
export function terminalPort<Model, State>(
  { mode, hasColour, frameOf, isLeaving, carryOut }: Fittings<Model, State>,
): Port<Model, TerminalInput<State>> {
  const decoder = new TextDecoder();
  let shown: Frame | undefined;
  let rest = "";
  let heardAt: number | undefined;

  function* nextInput(ms: number | undefined): Task<TerminalInput<State>> {
    const now = yield* ask("clock");
    const areLate = now - (heardAt ?? now) > MS_LATE;
    while (true) {
      const read = yield* ask("read", STDIN, rest === "" ? ms : patienceFor(rest));
      heardAt = yield* ask("clock");
      const chunk = E.isRight(read) ? read.right : { kind: "end" } as const;
      if (chunk.kind === "end") return { kind: "stop", stop: DONE };
      if (chunk.kind === "interrupted") return { kind: "stop", stop: chunk };
      if (chunk.kind === "resized") return { kind: "resized", size: yield* windowSize() };
      const text = chunk.kind === "bytes" ? decoder.decode(chunk.bytes, { stream: true }) : "";
      const decoded = decodeKeys(rest + text, chunk.kind === "timeout");
      rest = decoded.rest;
      if (decoded.keys.length > 0) return { kind: "keys", keys: decoded.keys, areLate };
      if (chunk.kind === "timeout") return { kind: "tick" };
    }
  }

  return {
    *listen(model, ms) {
      if (isLeaving(model)) return { kind: "tick" };
      // A job that was killed while it was stopped must not take the terminal from the shell.
      const signal = yield* ask("pollSignal");
      if (signal !== undefined) return { kind: "stop", stop: signal };
      yield* ask("setTerminal", mode);
      const frame = frameOf?.(model);
      const failure = frame && (yield* show(repaint(shown, frame, hasColour)));
      shown = frame;
      return failure ?? (yield* nextInput(ms));
    },
    *carryOut(effect) {
      const isOrdered = effect.kind === "load" ||
        effect.kind === "save" && effect.occasion === "ordered";
      if (isOrdered || effect.kind === "note") yield* ask("setTerminal", "usual");
      if (isOrdered || effect.kind === "note" || effect.kind === "repaint") shown = undefined;
      if (effect.kind === "suspend") yield* ask("suspend");
      return carryOut && (yield* carryOut(effect));
    },
  };
}
