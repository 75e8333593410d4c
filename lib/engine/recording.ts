import type { Game, GameTypes } from "./game.ts";
import { MAX_LINE_LENGTH } from "../language/grammar.ts";
import { failure, mapParsed, type Parsed, prefixProblems, quote } from "../text/problem.ts";
import { MAX_SEED } from "./random.ts";
import { decodeSave, encodeSave } from "./save.ts";
import { blocksOf, linesOf } from "../text/lines.ts";
import { decodeText, type Source, tidy, unicodeEscape } from "../text/text.ts";

/** Versions 1 and 2 hold commands as typed. Version 3 holds plain forms, so the phrases may grow. */
const VERSION = 3;
const TITLE = /^#\s*threefold\s+recording\s+(\d+)\s*:\s*(\w+)/i;
const START_LINE = /^#\s*start:\s*(.*)/i;
const SEED_LINE = /^#\s*seed:\s*([-+]?\d+)$/i;
const END_LINE = /^\s*#\s*end:\s*([0-9a-f]{16})\s*$/i;
const REFUSED_LINE = /^#\s*refused:\s*(.+)/i;
const TYPED_COMMENT = /#\s*typed:\s*(.+)/i;
const START_WIDTH = 90;

export interface Recording<State> {
  readonly start: State;
  readonly seed: number | undefined;
  readonly lines: Iterable<readonly string[]>;
  /** The digest of the last state. A recording of version 1, or one that was cut short, has none. */
  readonly digest: string | undefined;
}

type Title = Readonly<{ version: number; game: string }>;

/** Reads a recording's first line. Any other line gives undefined. */
export function titleOf(line: string): Title | undefined {
  const [, version, game] = TITLE.exec(tidy(line)) ?? [];
  return version === undefined ? undefined : { version: Number(version), game: game.toLowerCase() };
}

/** Whether a line holds no command. */
export function isComment(line: string): boolean {
  return /^(#|$)/.test(tidy(line));
}

/** A refused command is kept as a comment, so that no later grammar can play it. */
export function refusedLine(command: string): string {
  return `${`# refused: ${command}`.slice(0, MAX_LINE_LENGTH)}\n`;
}

/** A command in its plain form. How it was typed follows as a comment, for a replay to echo. */
export function commandLine(plain: string, typed: string): string {
  const line = `${plain} # typed: ${typed}`;
  return `${typed === plain || line.length > MAX_LINE_LENGTH ? plain : line}\n`;
}

/** Names the errand that the next commands carry out, for a replay to show. */
export function errandLine(name: string): string {
  return `# errand: ${name}\n`;
}

export function errandName(line: string): string | undefined {
  return /^# errand: (.+)/.exec(line)?.[1];
}

export function typedCommand(line: string): string | undefined {
  return TYPED_COMMENT.exec(tidy(line))?.[1];
}

export function refusedCommand(line: string): string | undefined {
  return REFUSED_LINE.exec(tidy(line))?.[1];
}

export function isFooter(line: string): boolean {
  return END_LINE.test(line);
}

/** A hash of the state as it is saved. It detects drift, not forgery. */
export function digestOf<G extends GameTypes>(game: Game<G>, state: G["state"]): string {
  return hashText(JSON.stringify(game.encode(state)));
}

/** Two 32-bit multiplicative hashes, as 16 hexadecimal digits. */
export function hashText(text: string): string {
  let [low, high] = [0x811c_9dc5 | 0, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x0100_0193);
    high = Math.imul(high ^ high >>> 15 ^ low, 0x85eb_ca6b);
  }
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

export function recordingFooter<G extends GameTypes>(game: Game<G>, last: G["state"]): string {
  return `# end: ${digestOf(game, last)}\n`;
}

/** The comments that open a recording. They hold a whole save, so a replay needs nothing else. */
export function recordingHeader<G extends GameTypes>(
  game: Game<G>,
  start: G["state"],
  seed: number | undefined,
): string {
  // With spaces and accents escaped, no editor's trimming or encoding can harm a wrapped line.
  const save = encodeSave(game, start).trimEnd().replace(/[^!-~]/g, unicodeEscape);
  let header = `# threefold recording ${VERSION}: ${game.name}\n`;
  if (seed !== undefined) header += `# seed: ${seed}\n`;
  for (let at = 0; at < save.length; at += START_WIDTH) {
    header += `# start: ${save.slice(at, at + START_WIDTH)}\n`;
  }
  return header;
}

export function parseRecording<G extends GameTypes>(
  game: Game<G>,
  source: Source,
): Parsed<Recording<G["state"]>> {
  let title: Title | undefined;
  let [save, seed, digest]: [string, string?, string?] = [""];
  let isInHeader = true;
  for (const { text } of linesOf(source)) {
    digest = END_LINE.exec(text)?.[1].toLowerCase() ?? digest;
    if (!isInHeader) continue;
    const comment = tidy(text);
    isInHeader = isComment(comment);
    title ??= titleOf(comment);
    seed ??= SEED_LINE.exec(comment)?.[1];
    save += START_LINE.exec(comment)?.[1] ?? "";
  }
  const wrongTitle = titleProblem(title, game.name);
  if (wrongTitle !== undefined) return failure(wrongTitle, 1);
  if (seed !== undefined && (+seed < 0 || +seed > MAX_SEED)) {
    return failure(`in the "# seed:" line, found ${quote(seed)}, wanted 0 to ${MAX_SEED}`);
  }
  const rest = { seed: seed === undefined ? undefined : +seed, lines: blocksOf(source), digest };
  const decoded = prefixProblems('in the "# start:" lines, ', decodeSave(game, save));
  return mapParsed(decoded, (start) => ({ start, ...rest }));
}

function titleProblem(title: Title | undefined, name: string): string | undefined {
  const wanted = "a file made by --record (a plain script goes to stdin)";
  if (title === undefined) return `found no "# threefold recording" line, wanted ${wanted}`;
  const { game, version } = title;
  if (game !== name) return `found a recording of ${quote(game)}, wanted one of ${name}`;
  const found = `a recording of version ${version}, from a newer Threefold`;
  return version > VERSION ? `found ${found}, wanted version ${VERSION} or older` : undefined;
}

/** The name of the game that a file is a recording of, judged by the file's first bytes. */
export function recordedGame(head: Uint8Array): string | undefined {
  const comments = /^(?:\s*#.*)*/.exec(decodeText(head))?.[0].split(/[\r\n]/) ?? [];
  return comments.map(titleOf).find((title) => title !== undefined)?.game;
}
