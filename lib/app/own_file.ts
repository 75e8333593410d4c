import * as E from "fp-ts/lib/Either.js";
import { printable } from "../text/text.ts";
import { ask, type Io, type Task } from "./effect.ts";
import { describeFailure } from "./input.ts";

/** A kind of file that the program writes, and may therefore replace. */
export interface FileKind {
  readonly description: string;
  readonly recognises: (head: Uint8Array) => boolean;
}

/** Why a write failed, as a message that names the file; undefined if it did not. */
export function writeComplaint(path: string, result: Io<unknown>): string | undefined {
  return E.isLeft(result)
    ? printable(`${path}: ${describeFailure("write", result.left, path)}`)
    : undefined;
}

/** Why `path` cannot be written, found before the work is done. A missing or empty file is free to take. */
export function* objectionTo(path: string, kind: FileKind): Task<string | undefined> {
  return (yield* objectionToTaking(path, kind)) ??
    writeComplaint(path, yield* ask("rehearse", path));
}

function* objectionToTaking(path: string, kind: FileKind): Task<string | undefined> {
  if (/^~[/\\]|[/\\]$/.test(path)) {
    return printable(
      `${path}: found a folder, or a ~ that no shell has expanded, wanted a file's path`,
    );
  }
  const permitted = yield* ask("permit", path);
  if (E.isLeft(permitted)) return writeComplaint(path, permitted);
  const head = yield* ask("peek", path);
  if (E.isLeft(head)) return head.left.cause === "missing" ? undefined : writeComplaint(path, head);
  return head.right.length === 0 || kind.recognises(head.right) ? undefined : printable(
    `${path}: found a file that is not ${kind.description}, and left it as it is: use another name`,
  );
}

/** Writes a file unless that would replace one of another kind. Returns what went wrong, if any. */
export function* writeOwnFile(
  path: string,
  kind: FileKind,
  text: string,
): Task<string | undefined> {
  return (yield* objectionToTaking(path, kind)) ??
    writeComplaint(path, yield* ask("write", path, text));
}
