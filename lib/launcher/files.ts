// The launcher's own files: their names, and how one is read, written and set aside.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { MAX_SEED } from "../engine/random.ts";
import { parseJson } from "../text/json.ts";
import { describeProblems } from "../text/problem.ts";
import { type Decoder, decodeWith, isRecord } from "../text/schema.ts";
import type { Source } from "../text/text.ts";
import type { Entry, Launch } from "./entries.ts";
import { askStore, type StoreTask } from "./store.ts";

/** The version of every file but a save, which has its game's. */
const VERSION = 1;

export function saveName({ entry, seed, copy }: Launch): string {
  return `save.${entry.id}.${seed}${copy ? `.${copy}` : ""}.json`;
}

/** The game that a file is the save of, if it is one. */
export function launchOfSave(name: string, entries: readonly Entry[]): Launch | undefined {
  const [, id, seed, copy] = /^save\.([a-z]+)\.(\d{1,10})(?:\.([1-9]\d*))?\.json$/.exec(name) ?? [];
  const entry = entries.find((each) => each.id === id);
  return entry && +seed <= MAX_SEED ? { entry, seed: +seed, copy: +copy || undefined } : undefined;
}

/** Why a file gave no value. One from a newer Threefold must be left alone. */
export interface Unread {
  readonly cause: "unreadable" | "newer" | "set-aside";
  readonly message: string;
}

/** A missing file gives undefined, and a damaged one is set aside. */
export function* readJson<Value>(
  name: string,
  decoder: Decoder<Value>,
): StoreTask<E.Either<Unread, Value | undefined>> {
  const read = yield* askStore("read", name);
  if (E.isLeft(read)) return E.left({ cause: "unreadable", message: read.left });
  if (read.right === undefined) return E.right(undefined);
  const json = parseJson(read.right, "a launcher's file");
  if (E.isRight(json) && isRecord(json.right) && Number(json.right.version) > VERSION) {
    return E.left({
      cause: "newer",
      message: `${name} is from a newer Threefold, and is left alone.`,
    });
  }
  const value = pipe(json, E.flatMap((each) => decodeWith(decoder, each, "")));
  if (E.isRight(value)) return value;
  return E.left(yield* setAside(name, read.right, describeProblems(name, value.left.slice(0, 1))));
}

export function writeJson(name: string, content: object): StoreTask<E.Either<string, void>> {
  return askStore("write", name, `${JSON.stringify({ version: VERSION, ...content })}\n`);
}

/** Moves a damaged file to an unused name. */
export function* setAside(name: string, content: Source, why: string): StoreTask<Unread> {
  let aside = `${name}.damaged`;
  for (let copy = 2; yield* exists(aside); copy++) aside = `${name}.damaged-${copy}`;
  if (E.isLeft(yield* askStore("write", aside, content))) {
    return { cause: "unreadable", message: why };
  }
  yield* askStore("remove", name);
  return { cause: "set-aside", message: `Set aside as ${aside}, as it is damaged. ${why}` };
}

export function* exists(name: string): StoreTask<boolean> {
  return pipe(yield* askStore("read", name), E.exists((content) => content !== undefined));
}
