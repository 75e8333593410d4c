import * as E from "fp-ts/lib/Either.js";
import { DONE, type FrontEffect, type FrontInput } from "../../play/program.ts";
import type { Frame, Size } from "../../terminal/canvas.ts";
import { decodeKeys, msToWaitFor } from "../../terminal/keys.ts";
import type { TerminalInput } from "../../terminal/model.ts";
import { repaint } from "../../terminal/repaint.ts";
import { ask, STDIN, type Task, type TerminalMode } from "../effect.ts";
import { printOrStop } from "./perform.ts";
import type { Port } from "./runtime.ts";
import type { UiTypes } from "../../screen/game_screen.ts";

/** If the game was busy for longer than this, the next keys piled up meanwhile. */
const MS_LATE = 250;
/** Ctrl-C read as a key, where the terminal sends no signal for it. */
const CTRL_C = { kind: "interrupted", signal: "SIGINT" } as const;

/** A serial line, or a terminal that nobody has sized, reports 0 × 0. */
export function* windowSize(): Task<Size> {
  const size = yield* ask("windowSize");
  const { columns, rows } = E.isRight(size) ? size.right : { columns: 0, rows: 0 };
  return { columns: columns || 80, rows: rows || 24 };
}

interface TerminalOptions<Model> {
  readonly mode: TerminalMode;
  readonly hasColour?: boolean;
  /** Windows ends the input at Ctrl-Z, though the terminal is still there. */
  readonly endIsKey?: boolean;
  readonly frameOf?: (model: Model) => Frame;
  readonly perform?: (effect: FrontEffect) => Task<FrontInput<UiTypes> | undefined>;
}

/**
 * Reads keys and draws frames. Ctrl-C, Ctrl-L and Ctrl-Z mean the same everywhere, so they end
 * here. It restores the terminal whenever Deno may ask for a permission.
 */
export function terminalPort<Model>(
  { mode, hasColour = false, endIsKey, frameOf, perform }: TerminalOptions<Model>,
): Port<Model, TerminalInput> {
  const decoder = new TextDecoder();
  let shown: Frame | undefined;
  let rest = "";
  let wasEnd = false;
  let lastReadAt: number | undefined;
  let lastKeyAt = -Infinity;
  let mustSuspend = false;

  function* nextInput(ms: number | undefined): Task<TerminalInput> {
    const now = yield* ask("clock");
    const areLate = now - (lastReadAt ?? now) > MS_LATE;
    while (true) {
      const read = yield* ask("read", STDIN, rest === "" ? ms : msToWaitFor(rest));
      lastReadAt = yield* ask("clock");
      const chunk = E.isRight(read) ? read.right : { kind: "end" } as const;
      const isCtrlZ = chunk.kind === "end" && endIsKey && !wasEnd;
      wasEnd = chunk.kind === "end";
      if (isCtrlZ) return { kind: "keys", keys: ["ctrl-d"] };
      if (chunk.kind === "end") return { kind: "stop", stop: DONE };
      if (chunk.kind === "interrupted") return { kind: "stop", stop: chunk };
      if (chunk.kind === "resized") {
        shown = undefined;
        return { kind: "resized", size: yield* windowSize() };
      }
      const text = chunk.kind === "bytes" ? decoder.decode(chunk.bytes, { stream: true }) : "";
      const decoded = decodeKeys(rest + text, chunk.kind === "timeout");
      rest = decoded.rest;
      if (decoded.keys.length > 0) {
        const msSinceKey = lastReadAt - lastKeyAt;
        lastKeyAt = lastReadAt;
        if (decoded.keys.includes("ctrl-c")) return { kind: "stop", stop: CTRL_C };
        if (decoded.keys.includes("ctrl-l")) shown = undefined;
        mustSuspend = decoded.keys.includes("ctrl-z");
        const keys = decoded.keys.filter((key) => key !== "ctrl-l" && key !== "ctrl-z");
        return { kind: "keys", keys, areLate, msSinceKey };
      }
      if (chunk.kind === "timeout") return { kind: "tick" };
    }
  }

  return {
    *listen(model, ms) {
      // The keys that came with Ctrl-Z have been played by now, and what they saved is written.
      if (mustSuspend) yield* ask("suspend");
      mustSuspend = false;
      // A job that was killed while it was stopped must not take the terminal from the shell.
      const signal = yield* ask("pollSignal");
      if (signal !== undefined) return { kind: "stop", stop: signal };
      yield* ask("setTerminal", mode);
      const frame = frameOf?.(model);
      const failure = frame && (yield* printOrStop(repaint(shown, frame, hasColour)));
      shown = frame;
      return failure ?? (yield* nextInput(ms));
    },
    *perform(effect) {
      const needsUsualMode = effect.kind === "printError" || effect.kind === "load" ||
        effect.kind === "save" && effect.reason === "command";
      if (needsUsualMode) {
        yield* ask("setTerminal", "usual");
        shown = undefined;
      }
      return perform && (yield* perform(effect));
    },
  };
}
