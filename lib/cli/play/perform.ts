// Carries out the effects of play on files and streams.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Game } from "../../engine/game.ts";
import { recordedGame } from "../../engine/recording.ts";
import { looksLikeSave } from "../../engine/save.ts";
import { DONE, type FrontEffect, type FrontInput } from "../../play/program.ts";
import { readSaved, type Saved } from "../../play/history.ts";
import type { LoadedSave } from "../../play/model.ts";
import { describeProblems, type Parsed, quote, tooLarge } from "../../text/problem.ts";
import { printable } from "../../text/text.ts";
import { ask, type Task } from "../effect.ts";
import { describeFailure, tryReadFile } from "../input.ts";
import type { FileKind, FileTask } from "../own_file.ts";
import type { GameFiles } from "./game_files.ts";
import { unquotedName } from "../../language/line.ts";
import type { UiTypes } from "../../screen/game_screen.ts";

type AnyGame = Game<UiTypes>;

export function saveKind(name: string): FileKind {
  return { description: `a ${name} save`, recognises: (head) => looksLikeSave(name, head) };
}

export function recordingKind(name: string): FileKind {
  return { description: `a ${name} recording`, recognises: (head) => recordedGame(head) === name };
}

/** Prints, and gives a `stop` if that fails. A closed pipe stops play as the end of input does. */
export function* printOrStop(text: string): Task<FrontInput<never> | undefined> {
  const printed = yield* ask("tryPrint", text);
  if (E.isRight(printed)) return printed.right && { kind: "stop", stop: printed.right };
  const message = `stdout: ${describeFailure("write", printed.left)}`;
  const stop = printed.left.cause === "closed" ? DONE : { kind: "failed", message } as const;
  return { kind: "stop", stop };
}

export function printSafely(text: string): Task<void> {
  return ask("printError", text.split("\n").map(printable).join("\n"));
}

export function* perform(
  game: AnyGame,
  files: GameFiles,
  effect: FrontEffect,
): Task<FrontInput<UiTypes> | undefined> {
  switch (effect.kind) {
    case "print":
      return yield* printOrStop(effect.text);
    case "printError":
      return void (yield* printSafely(effect.text));
    case "record": {
      const written = yield* files.record(effect, recordingKind(game.name));
      return E.isLeft(written) ? { kind: "record-failed", message: written.left } : undefined;
    }
    case "save": {
      const { text, reason } = effect;
      const path = reason === "command" ? yield* typedPath(effect.path) : E.right(effect.path);
      const file = E.isLeft(path) ? path : yield* writeSave(game, files, path.right, text);
      if (reason === "command") yield* files.printNotes();
      return { kind: "saved", reason, file };
    }
    case "load": {
      const path = yield* typedPath(effect.path);
      const save = E.isLeft(path) ? path : yield* loadSave(game, path.right);
      if (E.isRight(save)) yield* files.startFrom(save.right.file);
      return { kind: "loaded", save };
    }
    // The launcher carries this out.
    case "keep":
      return undefined;
  }
}

function* writeSave(game: AnyGame, files: GameFiles, path: string, text: string): FileTask<string> {
  // A save that could not be opened again must not replace one that can.
  const limit = game.saveLimits.bytes;
  if (text.length > limit) return E.left(describeProblems(path, [tooLarge(limit)]));
  return pipe(yield* files.write(path, saveKind(game.name), text), E.map(() => path));
}

export function* loadSave(game: AnyGame, file: string): FileTask<LoadedSave<UiTypes>> {
  const parse = (bytes: Uint8Array): Parsed<Saved<UiTypes["state"]>> =>
    pipe(readSaved(game, bytes), E.mapLeft(({ problems }) => problems));
  const saved = yield* tryReadFile(file, parse, game.saveLimits.bytes);
  if (E.isLeft(saved)) return E.left(describeProblems(file, saved.left));
  return E.right({ file, ...saved.right });
}

/** Reads a file name that was typed in a game, where no shell has removed quotes or expanded `~`. */
function* typedPath(typed: string): FileTask<string> {
  const path = unquotedName(typed);
  const refuse = (message: string): E.Either<string, never> => E.left(`${quote(path)}: ${message}`);
  const variable = /(?<=^|[/\\])(\$\{?[A-Za-z_]\w*\}?|%[A-Za-z_]\w*%)(?=[/\\])/.exec(path)?.[0];
  if (variable !== undefined) {
    const found = `the variable ${variable}, which only a shell expands`;
    return refuse(`found ${found}, wanted the folder itself, or ~`);
  }
  if (!/^~($|[/\\])/.test(path)) return E.right(path === "-" ? "./-" : path);
  for (const name of ["HOME", "USERPROFILE"]) {
    const home = yield* ask("variable", name, true);
    if (E.isLeft(home)) {
      return refuse(`cannot find ~ without Deno's permission: add --allow-env=${name}`);
    }
    if (home.right) return E.right(home.right + path.slice(1));
  }
  return refuse("found no home folder for ~, wanted HOME set, or the whole path");
}
