// Writes a file, but never over one of another kind, and keeps an earlier one that differs.
import * as E from "fp-ts/lib/Either.js";
import { decodeBytes } from "../text/encoding.ts";
import { printable } from "../text/text.ts";
import { ask, type Io, type Task } from "./effect.ts";
import { describeFailure, tryReadFile } from "./input.ts";

type Content = string | Uint8Array;

/** A task that may fail, with a message that names the file. */
export type FileTask<Value = void> = Task<E.Either<string, Value>>;

/** A kind of file that the program writes, and may therefore replace. */
export type FileKind = Readonly<{ description: string; recognises: (head: Uint8Array) => boolean }>;

/** The kind of the files whose start matches a pattern. */
export function textKind(description: string, start: RegExp): FileKind {
  return { description, recognises: (head) => start.test(decodeBytes(head)) };
}

export function explainWrite<Value>(path: string, result: Io<Value>): E.Either<string, Value> {
  if (E.isRight(result)) return result;
  return E.left(printable(`${path}: ${describeFailure("write", result.left, path)}`));
}

/** Fails as {@link writeOwnFile} would, before the work is done. It gives the resolved path. */
export function* checkOwnFile(path: string, kind: FileKind): FileTask<string> {
  const checked = yield* checkReplaceable(path, kind);
  return E.isLeft(checked) ? checked : explainWrite(path, yield* ask("checkWritable", path));
}

export function* writeOwnFile(path: string, kind: FileKind, content: Content): FileTask {
  const checked = yield* checkReplaceable(path, kind);
  return E.isLeft(checked) ? checked : yield* replaceFile(path, content);
}

/** Writes a file. A different one that was there is kept, and stderr says so. */
export function* replaceFile(path: string, content: Content): FileTask {
  const note = yield* writeFile(path, content, !(yield* isSpare(path, content)));
  if (E.isLeft(note)) return note;
  return E.right(note.right === "" ? undefined : yield* ask("printError", note.right));
}

/** Gives a note of where the old file was kept, or "" if it was not. */
export function* writeFile(path: string, content: Content, keepsOld: boolean): FileTask<string> {
  const copy = keepsOld ? yield* keepCopy(path) : E.right(undefined);
  if (E.isLeft(copy)) return copy;
  const written = explainWrite(path, yield* ask("write", path, content));
  if (E.isRight(written)) return E.right(copy.right ? keptNote(path, copy.right) : "");
  if (copy.right) yield* ask("remove", copy.right);
  return written;
}

export function keptNote(path: string, copy: string): string {
  return `${printable(`${path}: kept the earlier one as ${copy}`)}\n`;
}

/** Whether nothing is lost by writing this content: the file is missing, empty, or the same. */
export function* isSpare(path: string, content: Content): Task<boolean> {
  const old = yield* bytesOf(path);
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return old?.length === 0 ||
    old?.length === bytes.length && old.every((byte, at) => byte === bytes[at]);
}

/** A missing file has no bytes. One that cannot be read gives undefined. */
export function* bytesOf(path: string): Task<Uint8Array | undefined> {
  const head = yield* ask("readHead", path);
  if (E.isLeft(head)) return head.left.cause === "missing" ? new Uint8Array() : undefined;
  return E.getOrElseW(() => undefined)(yield* tryReadFile(path === "-" ? "./-" : path, E.right));
}

/** Copies a file to the first free number. */
function* keepCopy(path: string): FileTask<string> {
  for (let number = 1;; number++) {
    const copy = withLabel(path, String(number));
    const made = explainWrite(copy, yield* ask("copy", path, copy));
    if (E.isLeft(made)) return made;
    if (made.right) return E.right(copy);
  }
}

/** Puts a label before a file's extension, as in `park.1.json`. */
export function withLabel(path: string, label: string): string {
  return path.replace(/(?<=[^/\\])\.\w+$|$/, (extension) => `.${label}${extension}`);
}

/** A missing or empty file may always be replaced. */
export function* checkReplaceable(path: string, kind: FileKind): FileTask<unknown> {
  const refuse = (message: string): E.Either<string, never> =>
    E.left(printable(`${path}: found ${message}`));
  if (/^~[/\\]|[/\\]$/.test(path)) {
    return refuse("a folder, or a ~ that no shell has expanded, wanted a file's path");
  }
  const permitted = yield* ask("requestWrite", path);
  if (E.isLeft(permitted)) return explainWrite(path, permitted);
  const head = yield* ask("readHead", path);
  if (E.isLeft(head)) return head.left.cause === "missing" ? permitted : explainWrite(path, head);
  if (head.right.length === 0 || kind.recognises(head.right)) return permitted;
  return refuse(`a file that is not ${kind.description}, and left it as it is: use another name`);
}
