import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { failure, type Parsed, quote, wrongType } from "../text/problem.ts";
import { didYouMean } from "../text/suggest.ts";
import { isLongerThan, tidy } from "../text/text.ts";
import {
  type Clause,
  gistOf,
  misread,
  readClause,
  saysOnly,
  synonyms,
  type Verbs,
} from "./clause.ts";

export const MAX_LINE_LENGTH = 4096;
export const MOST_REPEATS = 100;
/** The most words in a command that another follows with only a space between. */
const LONGEST_IN_A_RUN = 8;
/** A full stop needs a space after it, but for `n.e.s`. */
const BREAK = /([,!?]|\.(?![^ .])|(?<=\b[a-z])\.|(?<![^ ,.])(?:then|and)(?![^ ,]))/i;

/** What the grammar needs to know of a game. */
export interface Language<Command> {
  readonly verbs: Verbs;
  /** Verbs that apply to each thing in a list, as in "buy a tag and a boat". */
  readonly listVerbs?: readonly string[];
  readonly meaning: (clause: Clause) => Parsed<Command>;
  /** True where the command has made its own use of a count. Any other is repeated. */
  readonly usesCount: (command: Command) => boolean;
  /** True where the next command may follow with only a space between. */
  readonly isClosed: (command: Command) => boolean;
  readonly format: (command: Command) => string;
  /** The commands of version 1 recordings, which must never change. */
  readonly terse: {
    readonly split?: (phrase: string) => readonly string[];
    readonly parse: (text: string) => Command | undefined;
    /** True where the terse reading wins over any other, as "take north" is two commands. */
    readonly stands: (phrase: string) => boolean;
  };
}

type LoopWord = "undo" | "again" | "help" | "quit" | "save" | "load";

/** A command that was understood. Its `text` reads back alone as the same. */
export type Reading<Command> =
  | { readonly kind: "game"; readonly text: string; readonly command: Command }
  | { readonly kind: LoopWord; readonly text: string };

type Readings<Command> = readonly Reading<Command>[];

const TERSE_LOOP_WORDS = synonyms({ undo: "", help: "?", quit: "q, exit", save: "", load: "" });
const LOOP_VERBS: Verbs = new Map([
  ...TERSE_LOOP_WORDS,
  ...synonyms({ again: "g, repeat, do it again", help: "h, commands, instructions" }),
]);

/** A phrase as a version 1 recording means it, if that knows all of it. */
export function readTerse<Command>(
  { terse }: Language<Command>,
  phrase: string,
): Readings<Command> | undefined {
  const readings: Reading<Command>[] = [];
  for (const text of terse.split?.(phrase) ?? [phrase]) {
    const kind = TERSE_LOOP_WORDS.get(text.toLowerCase()) as LoopWord | undefined;
    const command = terse.parse(text);
    if (command !== undefined) readings.push({ kind: "game", text, command });
    else if (kind !== undefined) readings.push({ kind, text });
    else return undefined;
  }
  return readings;
}

/** All the commands in a phrase, or none: part of "never go north" would be a move. */
export function readPhrase<Command>(
  language: Language<Command>,
  phrase: string,
): Parsed<Readings<Command>> {
  const terse = readTerse(language, phrase);
  if (terse !== undefined && language.terse.stands(phrase)) return E.right(terse);
  return pipe(
    sentencesIn(language, phrase),
    E.traverseArray((sentence) => readRun(language, sentence.split(/\s+/), 0)),
    E.map((runs) => runs.flat()),
    E.orElse((problems) => terse === undefined ? E.left(problems) : E.right(terse)),
    E.map((readings) => readings.length === 1 ? [{ ...readings[0], text: phrase }] : readings),
  );
}

/** Reads text that must be exactly one of the game's own commands. */
export function parseOne<Command>(language: Language<Command>, text: string): Parsed<Command> {
  if (typeof text !== "string") return wrongType(text, "a command as text");
  if (isLongerThan(text, MAX_LINE_LENGTH)) {
    return failure(`found more than ${MAX_LINE_LENGTH} characters, wanted a command`);
  }
  return pipe(
    readPhrase(language, tidy(text).replaceAll("\t", " ")),
    E.chain(([first, second]) =>
      first?.kind === "game" && second === undefined
        ? E.right(first.command)
        : failure(`found ${quote(text)}, wanted one command of the game`)
    ),
  );
}

/** Cuts a phrase only between commands, so that "t. rex" and "go 3, 4" stay whole. */
function sentencesIn<Command>(language: Language<Command>, phrase: string): readonly string[] {
  const [first, ...rest] = phrase.split(BREAK);
  const sentences = [first];
  for (let at = 0, pause = ""; at < rest.length; at += 2) {
    const [last, piece] = [sentences.length - 1, rest[at + 1]];
    pause += rest[at];
    if (gistOf(piece) === "") {
      pause += piece;
      continue;
    }
    const verb = /^(?:,|and| )+$/i.test(pause) ? clauseOf(language, sentences[last])?.verb : "";
    const isListed = language.listVerbs?.some((each) => each === verb) && /[a-z]/i.test(piece) &&
      E.isLeft(readRun(language, piece.trim().split(/ +/), 0));
    if (isListed) sentences.push(`${verb} ${piece.trim()}`);
    else if (clauseOf(language, piece) === undefined) sentences[last] += pause + piece;
    else sentences.push(piece);
    pause = "";
  }
  const spoken = sentences.filter((sentence) => gistOf(sentence) !== "");
  return spoken.length === 0 ? [phrase] : spoken.map((sentence) => sentence.trim());
}

/** Takes the longest closed command each time. Failing that, a noun runs to the end. */
function readRun<Command>(
  language: Language<Command>,
  words: readonly string[],
  start: number,
): Parsed<Readings<Command>> {
  const clauseTo = (end: number): string => words.slice(start, end).join(" ");
  const whole = (): Parsed<Readings<Command>> => readCommand(language, clauseTo(words.length));
  for (let end = Math.min(words.length, start + LONGEST_IN_A_RUN); end > start; end--) {
    const head = readCommand(language, clauseTo(end));
    if (E.isLeft(head)) continue;
    const [first] = head.right;
    const isClosed = first.kind !== "game" || language.isClosed(first.command);
    // "bag" is a command, but in "take bag" it is a noun.
    if (end === words.length && (isClosed || hasOneNoun(language, clauseTo(end)))) return head;
    if (!isClosed) continue;
    const tail = readRun(language, words, end);
    if (E.isRight(tail)) return E.right([...head.right, ...tail.right]);
    const unbroken = whole();
    return E.isRight(unbroken) || /\d/.test(words[end]) ? unbroken : tail;
  }
  return whole();
}

function hasOneNoun<Command>(language: Language<Command>, text: string): boolean {
  const words = clauseOf(language, text)?.words ?? [];
  return words.length === 1 && words[0].length > 1;
}

/** One command, as many times as its count says. */
function readCommand<Command>(
  language: Language<Command>,
  text: string,
): Parsed<Readings<Command>> {
  const clause = clauseOf(language, text);
  if (clause === undefined) return unknown(language, text);
  if ((readTerse(language, text)?.length ?? 1) > 1) return misread(clause, "one command");
  if (LOOP_VERBS.has(clause.verb)) {
    const kind = clause.verb as LoopWord;
    return saysOnly(clause.noun, "it me game last move")
      ? repeated(clause, { kind, text }, kind)
      : misread(clause, kind);
  }
  return pipe(
    language.meaning(clause),
    E.chain((command) => {
      const reading = { kind: "game", text, command } as const;
      return language.usesCount(command)
        ? E.right([reading])
        : repeated(clause, reading, language.format(command));
    }),
  );
}

function repeated<Command>(
  clause: Clause,
  reading: Reading<Command>,
  once: string,
): Parsed<Readings<Command>> {
  const { count = 1 } = clause;
  if (count === 1) return E.right([reading]);
  return count > 1 && count <= MOST_REPEATS
    ? E.right(Array.from({ length: count }, () => ({ ...reading, text: once })))
    : misread(clause, `${once} [1 to ${MOST_REPEATS}]`);
}

function clauseOf({ verbs }: Pick<Language<unknown>, "verbs">, text: string): Clause | undefined {
  return readClause((spelling) => verbs.get(spelling) ?? LOOP_VERBS.get(spelling), text);
}

function unknown({ verbs }: Pick<Language<unknown>, "verbs">, text: string): Parsed<never> {
  const known = [...verbs.keys(), ...LOOP_VERBS.keys()].filter((verb) => /^\w{3,}$/.test(verb));
  const [word] = gistOf(text).split(" ");
  return word === "" || known.includes(word)
    ? failure(dontKnow(text))
    : failure(dontKnow(word, didYouMean(word, known)));
}

export function dontKnow(text: string, guess = ""): string {
  return `I don't know ${quote(text)}.${guess} Type help for the commands.`;
}
