import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { failure, type Parsed, quote, wrongType } from "../text/problem.ts";
import { isLongerThan, tidy } from "../text/text.ts";
import { stripPoliteness } from "./clause.ts";
import {
  clauseOf,
  type Language,
  readCommand,
  type Reading,
  type Readings,
  readV1,
  unknownMessage,
} from "./language.ts";

export type { Language };

export const MAX_LINE_LENGTH = 4096;
/** The most words in a command that another follows with only a space between. */
const LONGEST_IN_A_RUN = 8;
/** The most words in a noun that ends a run. With no limit, a long line takes quadratic time. */
const LONGEST_NOUN = 64;
/** A full stop needs a space after it, but for `n.e.s`. A comma between digits is no break. */
const BREAK =
  /([!?]|(?<!\d),|,(?!\d)|\.(?![^ .])|(?<=\b[a-z])\.|(?<![^ ,.])(?:then|and)(?![^ ,]))/i;

/** All the commands in a phrase, or none: part of "never go north" would be a move. */
export function readPhrase<Command>(
  language: Language<Command>,
  phrase: string,
): Parsed<Readings<Command>> {
  const terse = readV1(language, phrase);
  if (terse !== undefined && language.grammarV1.takesPrecedence(phrase)) return E.right(terse);
  // A recording holds each command on a line of its own, where it must mean the same.
  const readsBack = (reading: Reading<Command>): boolean =>
    JSON.stringify(readPhrase(language, reading.text)) === JSON.stringify(E.right([reading]));
  return pipe(
    sentencesIn(language, phrase),
    E.traverseArray((sentence) => readRun(language, sentence.split(/\s+/), 0)),
    E.map((runs) => runs.flat()),
    E.chain((readings): Parsed<Readings<Command>> =>
      readings.length === 1 || [...new Set(readings)].every(readsBack)
        ? E.right(readings)
        : failure(unknownMessage(phrase))
    ),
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
    if (stripPoliteness(piece) === "") {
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
  const spoken = sentences.filter((sentence) => stripPoliteness(sentence) !== "");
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
    if (end === words.length && (isClosed || hasOneNoun(language, clauseTo(end)))) return head;
    if (!isClosed) continue;
    const tail = readRun(language, words, end);
    if (E.isRight(tail)) return E.right([...head.right, ...tail.right]);
    if (start > 0 && words.length - start > LONGEST_NOUN) return tail;
    const unbroken = whole();
    return E.isRight(unbroken) || /\d/.test(words[end]) ? unbroken : tail;
  }
  return whole();
}

/** "bag" may be a command, but in "take bag" it is a noun. "p bag" and "take leave" are runs. */
function hasOneNoun<Command>(language: Language<Command>, text: string): boolean {
  const [noun = "", ...others] = clauseOf(language, text)?.words ?? [];
  const isCommand = noun.length <= 1 || language.verbs.get(noun) === noun || text[1] === " ";
  return others.length === 0 && !isCommand;
}
