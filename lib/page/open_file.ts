// Tells what kind of file the user has opened, and reads it with the command's own reader.
import * as E from "fp-ts/lib/Either.js";
import type { GameTypes } from "../engine/game.ts";
import { parseRecording, recordedGame } from "../engine/recording.ts";
import { type Entry, isOwn } from "../launcher/entries.ts";
import { likeliestKind, readGameFile, type Showing } from "../launcher/game_file.ts";
import type { Level } from "../launcher/registration.ts";
import { type Files, parseProgress } from "../launcher/transfer.ts";
import { readSaved, type Saved } from "../play/history.ts";
import { failure, mapParsed, type Parsed, quote, tooLarge } from "../text/problem.ts";
import { decodeText, listed } from "../text/text.ts";
import type { UserFile } from "../widgets/effect.ts";
import type { Games } from "./games.ts";

/** Only a tool's file may be larger, as a tool reads it in a worker. */
const MAX_BYTES = 8 * 2 ** 20;

type State = GameTypes["state"];

export type Opened =
  | { readonly kind: "tool"; readonly name: string }
  | { readonly kind: "progress"; readonly files: Files }
  | { readonly kind: "recording"; readonly entry: Entry }
  | { readonly kind: "save"; readonly entry: Entry; readonly saved: Saved<State> }
  | { readonly kind: "level"; readonly entry: Entry; readonly level: Level<State> };

export function openFile(games: Games, { bytes }: UserFile, showing: Showing = {}): Parsed<Opened> {
  const own = games.entries.filter(isOwn);
  const text = bytes.length > MAX_BYTES ? "" : decodeText(bytes);
  const recorded = recordedGame(bytes.subarray(0, 4096));
  const saved = /^\s*\{.*?"game"\s*:\s*"(\w*)"/s.exec(text)?.[1];
  if (isProgress(bytes)) return openProgress(bytes);
  const name = recorded ?? saved;
  if (name === undefined) return askEachGame(own, bytes, showing);
  if (bytes.length > MAX_BYTES) return E.left([tooLarge(MAX_BYTES)]);
  const entry = own.find(({ game }) => game.name === name);
  if (entry === undefined) {
    const wanted = listed(own.map(({ game }) => game.name));
    return failure(`found the game ${quote(name)}, wanted ${wanted}`);
  }
  if (recorded === undefined) return openSave(entry, bytes);
  return mapParsed(parseRecording(entry.game, bytes), () => ({ kind: "recording", entry }));
}

/** A tool also gets a file that only looks like its own, as it says best what is wrong. */
function askEachGame(own: readonly Entry[], bytes: Uint8Array, showing: Showing): Parsed<Opened> {
  const isLarge = bytes.length > MAX_BYTES;
  const read = isLarge ? E.left([tooLarge(MAX_BYTES)]) : readGameFile(own, bytes, showing);
  const found = E.isRight(read) ? read.right : likeliestKind(own, bytes);
  const { tool, alsoIn } = found?.kind ?? {};
  if (alsoIn && alsoIn === showing.name) return E.right({ kind: "tool", name: alsoIn });
  const isClassic = showing.mode === found?.registration.game.name;
  if (tool && !isClassic) return E.right({ kind: "tool", name: tool });
  return mapParsed(read, (level) => ({ kind: "level", entry: level.registration, level }));
}

function openSave(entry: Entry, bytes: Uint8Array): Parsed<Opened> {
  const read = readSaved(entry.game, bytes);
  if (E.isLeft(read)) return E.left(read.left.problems);
  return E.right({ kind: "save", entry, saved: read.right });
}

function isProgress(bytes: Uint8Array): boolean {
  return /^\s*\{.*?"threefold"\s*:\s*"progress"/s.test(decodeText(bytes.subarray(0, MAX_BYTES)));
}

export function openProgress(bytes: Uint8Array): Parsed<Opened> {
  return isProgress(bytes)
    ? mapParsed(parseProgress(bytes), (files) => ({ kind: "progress", files }))
    : failure("This is not exported progress. Open file takes every other kind.");
}

/** A tool says what is wrong with a file, so it gets any that does not open as something else. */
export function isForTool(games: Games, file: UserFile, name: string): boolean {
  const opened = openFile(games, file, { name });
  return E.isLeft(opened) || opened.right.kind === "tool" && opened.right.name === name;
}
