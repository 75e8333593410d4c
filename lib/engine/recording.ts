import * as E from "fp-ts/lib/Either.js";
import type { Game, Stepped } from "./game.ts";
import { failure, type Parsed, quote } from "../text/problem.ts";
import { decodeSave, encodeSave } from "./save.ts";
import { type Line, linesOf } from "../text/lines.ts";
import { decodeText, type Source, tidy } from "../text/text.ts";

const VERSION = 1;
const TITLE = /^#\s*threefold\s+recording\s+(\d+)\s*:\s*(\w+)/i;
const START_LINE = /^#\s*start:\s*(.*)/i;
const START_WIDTH = 90;

export interface Recording<State> {
  readonly start: State;
  readonly lines: Iterable<Line>;
}

/** The comments that open a recording. They hold a whole save, so a replay needs nothing else. */
export function recordingHeader<State extends Stepped, Command>(
  game: Game<State, Command>,
  start: State,
  seed: number | undefined,
): string {
  // With spaces and accents escaped, no editor's trimming or encoding can harm a wrapped line.
  const save = encodeSave(game, start).trimEnd().replace(
    /[^!-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  let header = `# threefold recording ${VERSION}: ${game.name}\n`;
  if (seed !== undefined) header += `# seed: ${seed}\n`;
  for (let at = 0; at < save.length; at += START_WIDTH) {
    header += `# start: ${save.slice(at, at + START_WIDTH)}\n`;
  }
  return header;
}

export function parseRecording<State extends Stepped, Command>(
  game: Game<State, Command>,
  source: Source,
): Parsed<Recording<State>> {
  let title: RegExpExecArray | null = null;
  let save = "";
  for (const line of linesOf(source)) {
    const comment = tidy(line.text);
    if (comment !== "" && !comment.startsWith("#")) break;
    title ??= TITLE.exec(comment);
    save += START_LINE.exec(comment)?.[1] ?? "";
  }
  if (title === null) {
    const wanted = "a file made by --record (a plain script goes to stdin)";
    return failure(`found no "# threefold recording" line, wanted ${wanted}`, 1);
  }
  if (title[2].toLowerCase() !== game.name) {
    return failure(`found a recording of ${quote(title[2])}, wanted one of ${game.name}`, 1);
  }
  if (Number(title[1]) > VERSION) {
    const found = `a recording of version ${title[1].slice(0, 9)}, from a newer Threefold`;
    return failure(`found ${found}, wanted version ${VERSION} or older`, 1);
  }
  const start = decodeSave(game, save);
  return E.isRight(start)
    ? E.right({ start: start.right, lines: linesOf(source) })
    : E.left(start.left.map(({ message }) => ({ message: `in the "# start:" lines, ${message}` })));
}

/** Whether a file that begins with these bytes is a recording of this game. */
export function looksLikeRecording(name: string, head: Uint8Array): boolean {
  return TITLE.exec(decodeText(head).trimStart())?.[2].toLowerCase() === name;
}
