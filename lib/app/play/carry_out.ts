// The effects of play, in the shell's terms.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Game, Stepped } from "../../engine/game.ts";
import { DONE, type Effect, type Input, type Stop } from "../../engine/play/program.ts";
import { recordedGame } from "../../engine/recording.ts";
import { decodeSave, looksLikeSave, mostSaveBytes } from "../../engine/save.ts";
import { describeProblems, tooLarge } from "../../text/problem.ts";
import { printable } from "../../text/text.ts";
import { ask, type Task } from "../effect.ts";
import { describeFailure, tryReadFile } from "../input.ts";
import { explainWrite, type FileKind, writeOwnFile } from "../own_file.ts";
import { typedPath } from "./paths.ts";

export function saveKind(name: string): FileKind {
  return { description: `a ${name} save`, recognises: (head) => looksLikeSave(name, head) };
}

export function recordingKind(name: string): FileKind {
  return { description: `a ${name} recording`, recognises: (head) => recordedGame(head) === name };
}

/** Prints, and gives the reason to stop if that fails. A closed pipe ends play as its end does. */
export function* show(
  text: string,
): Task<{ readonly kind: "stop"; readonly stop: Stop } | undefined> {
  const printed = yield* ask("tryPrint", text);
  if (E.isRight(printed)) return printed.right && { kind: "stop", stop: printed.right };
  const message = `stdout: ${describeFailure("write", printed.left)}`;
  return {
    kind: "stop",
    stop: printed.left.cause === "closed" ? DONE : { kind: "failed", message },
  };
}

/** Carries out what any front end may ask. The rest is a screen's business. */
export function* carryOut<State extends Stepped, Command>(
  game: Game<State, Command>,
  effect: Effect,
): Task<Input<State> | undefined> {
  switch (effect.kind) {
    case "print":
      return yield* show(effect.text);
    case "note":
      return void (yield* ask("printError", effect.text.split("\n").map(printable).join("\n")));
    case "record":
    case "append": {
      const { path, text } = effect;
      const written = effect.kind === "record"
        ? yield* writeOwnFile(path, recordingKind(game.name), text)
        : explainWrite(path, yield* ask("append", path, text));
      return E.isRight(written) ? undefined : { kind: "unrecorded", complaint: written.left };
    }
    case "save": {
      const { text, occasion } = effect;
      const path = occasion === "ordered" ? yield* typedPath(effect.path) : E.right(effect.path);
      return {
        kind: "saved",
        occasion,
        file: E.isLeft(path) ? path : yield* save(game, path.right, text),
      };
    }
    case "load": {
      const path = yield* typedPath(effect.path);
      return { kind: "loaded", game: E.isLeft(path) ? path : yield* load(game, path.right) };
    }
    case "award":
    case "suspend":
    case "repaint":
      return undefined;
  }
}

function* save(
  game: { readonly name: string },
  path: string,
  text: string,
): Task<E.Either<string, string>> {
  // A save that could not be opened again must not replace one that can.
  if (text.length > mostSaveBytes(game)) {
    return E.left(describeProblems(path, [tooLarge(mostSaveBytes(game))]));
  }
  return pipe(yield* writeOwnFile(path, saveKind(game.name), text), E.map(() => path));
}

export function* load<State extends Stepped, Command>(
  game: Game<State, Command>,
  file: string,
): Task<E.Either<string, { readonly file: string; readonly state: State }>> {
  return pipe(
    yield* tryReadFile(file, (bytes) => decodeSave(game, bytes), mostSaveBytes(game)),
    E.bimap((problems) => describeProblems(file, problems), (state) => ({ file, state })),
  );
}
