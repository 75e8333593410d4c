// The launcher's own files: how one is read, written and set aside.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { SaveFailure } from "../engine/save.ts";
import { describeProblems } from "../text/problem.ts";
import { type Decoder, decodeWith, isRecord } from "../text/schema.ts";
import { decodeText, type Source } from "../text/text.ts";
import { type GameRecord, recordName } from "./record.ts";
import { askStore, type StoreTask, type Written } from "./store.ts";

const VERSION = 1;

/** Why a file gave no value. One from a newer Threefold must be left alone. */
export type Unread = Readonly<{ cause: "unreadable" | "newer" | "set-aside"; message: string }>;

export function decodeJson<Value>(
  source: Source,
  decoder: Decoder<Value>,
): E.Either<SaveFailure, Value> {
  // We wrote these files, so they need none of `parseJson`'s slower checks.
  const json = E.tryCatch(
    (): unknown => JSON.parse(decodeText(source)),
    () => [{ message: "found text that is cut short or is not JSON" }],
  );
  if (E.isRight(json) && isRecord(json.right) && Number(json.right.version) > VERSION) {
    return E.left({ cause: "newer", problems: [] });
  }
  const value = E.flatMap(json, (each) => decodeWith(decoder, each, ""));
  return E.isRight(value) ? value : E.left({ cause: "damaged", problems: value.left });
}

/** A missing file gives undefined, and a damaged one is set aside. */
export function* readJson<Value>(
  name: string,
  decoder: Decoder<Value>,
): StoreTask<E.Either<Unread, Value | undefined>> {
  const read = yield* askStore("read", name);
  if (E.isLeft(read)) return E.left({ cause: "unreadable", message: read.left });
  if (read.right === undefined) return E.right(undefined);
  const value = decodeJson(read.right, decoder);
  if (E.isRight(value)) return value;
  const { cause, problems } = value.left;
  const newer = `${name} is from a newer Threefold, and is left alone.`;
  if (cause === "newer") return E.left({ cause, message: newer });
  return E.left(yield* setAside(name, read.right, describeProblems(name, problems.slice(0, 1))));
}

export function recordText(record: GameRecord): string {
  return `${JSON.stringify({ version: VERSION, ...record })}\n`;
}

export function writeRecord(record: GameRecord): StoreTask<Written> {
  return askStore("write", recordName(record), recordText(record));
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

function* exists(name: string): StoreTask<boolean> {
  return pipe(yield* askStore("read", name), E.exists((content) => content !== undefined));
}
