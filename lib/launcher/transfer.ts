// All of a player's progress as one file, to carry to another store.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import { parseJson } from "../text/json.ts";
import type { Parsed } from "../text/problem.ts";
import { type Decoder, decodeWith, oneOf, wholeNumber } from "../text/schema.ts";
import { decodeText } from "../text/text.ts";
import { askStore, type StoreTask } from "./store.ts";
import { betterOf, changeTally, tallyFile } from "./tally.ts";

type Files = Readonly<Record<string, string>>;

const KEPT_NAME = /^(medal|tally|save)\.[\w.-]+\.json$/;

const progressFile: Decoder<{ readonly files: Files }> = D.struct({
  threefold: oneOf(["progress"]),
  version: wholeNumber(1, 1),
  files: D.record(D.string),
});

export function* exportProgress(): StoreTask<string> {
  const files: Record<string, string> = {};
  for (const name of E.getOrElse((): readonly string[] => [])(yield* askStore("list"))) {
    const text = yield* readText(name);
    if (text !== undefined) files[name] = text;
  }
  return `${JSON.stringify({ threefold: "progress", version: 1, files })}\n`;
}

export function parseProgress(json: unknown): Parsed<Files> {
  return pipe(decodeWith(progressFile, json, ""), E.map(({ files }) => files));
}

/** Adds to what the store holds, and replaces nothing. Importing twice adds nothing more. */
export function* importProgress(files: Files): StoreTask<void> {
  for (const [name, text] of Object.entries(files)) {
    const kind = KEPT_NAME.exec(name)?.[1];
    if (kind === "tally") yield* mergeTally(name.split(".")[1], text);
    else if (kind !== undefined) yield* addFile(name, text, kind === "save");
  }
}

/** A save that differs from one of the same name is kept as a copy. */
function* addFile(name: string, text: string, mayCopy: boolean): StoreTask<void> {
  const stem = name.split(".").slice(0, 3).join(".");
  for (let [target, copy] = [name, 2];; target = `${stem}.${copy++}.json`) {
    const held = yield* readText(target);
    if (held === undefined) return void (yield* askStore("write", target, text));
    if (held === text || !mayCopy) return;
  }
}

function* mergeTally(id: string, text: string): StoreTask<void> {
  const read = pipe(
    parseJson(text, "a tally"),
    E.flatMap((json) => decodeWith(tallyFile, json, "")),
  );
  if (E.isLeft(read)) return;
  const other = read.right;
  yield* changeTally(id, (own) => ({
    plays: Math.max(own.plays, other.plays),
    wins: Math.max(own.wins, other.wins),
    best: betterOf(own.best, other.best),
    begun: [...new Set([...own.begun, ...other.begun])],
    ended: [...new Set([...own.ended, ...other.ended])],
    won: [...new Set([...own.won, ...other.won])],
  }));
}

function* readText(name: string): StoreTask<string | undefined> {
  const read = yield* askStore("read", name);
  return E.isRight(read) && read.right !== undefined ? decodeText(read.right) : undefined;
}
