// The commands of version 1 recordings, which must never change.
import * as E from "fp-ts/lib/Either.js";
import { readClause, wordsOf } from "../clause.ts";
import { type Language, type Readings, readingsOf, verbOf } from "../language.ts";

export type NamedLanguage<Command> = Readonly<{ name: string; language: Language<Command> }>;

/** What one command of a phrase looks like. In the park it is the whole phrase. */
const PIECES: Readonly<Record<string, RegExp>> = {
  battle: /\S+/g,
  temple: /(?:go +\S+|(?:pick +up|take)(?: +item)?|fight +dragon)(?!\S)|\S+/gi,
};

/** The commands of that day which still mean the same. */
const SESSION = /^(?:undo|help|\?|quit|q|exit)$/;
const UNCHANGED: Readonly<Record<string, RegExp>> = {
  battle: /^(?:shield|armou?r|teleport|advi[sc]e|hint|look|[satl])$/,
  temple:
    /^(?:(?:go )?(?:north|east|south|west|[nesw])|fight(?: dragon)?|(?:take|pick up)(?: item)?|get|pick|pickup|rest|inventory|pouch|look|map|hint|[fprilm])$/,
  park:
    /^(?:(?:wait|z)(?: \d+)?|go (?:to (?:the )?)?(?:shop|\(?\d+[, ]+\d+\)?)|chase|feed|tag|take|look|map|inventory|bag|shop|census|hint|[lmi])$/,
};

const WAYS = "north east south west northeast southeast southwest northwest".split(" ");
const LETTERS = "n e s w ne se sw nw".split(" ");

/** A phrase's commands, if version 1 understands all of it. */
export function readVersion1<Command>(
  { name, language }: NamedLanguage<Command>,
  phrase: string,
): Readings<Command> | undefined {
  const pieces = (phrase.match(PIECES[name] ?? /.+/gs) ?? []).map((text): Readings<Command> => {
    const words = wordsOf(text);
    const isUnchanged = [SESSION, UNCHANGED[name]].some((known) => known?.test(words.join(" ")));
    const clause = isUnchanged ? readClause(verbOf(language), text) : undefined;
    if (clause !== undefined) return E.getOrElseW(() => [])(readingsOf(language, clause));
    const command = name === "park" ? parkCommand(words) as Command | undefined : undefined;
    return command === undefined ? [] : [{ kind: "game", text, command }];
  });
  return pieces.every((piece) => piece.length > 0) ? pieces.flat() : undefined;
}

/** The park took each noun as typed, so "buy a tag" asked for a ware that does not exist. */
function parkCommand(words: readonly string[]): object | undefined {
  const [kind, ...rest] = words;
  const step = directionOf(kind === "go" ? rest : words);
  if (step !== undefined) return { kind: "step", direction: step };
  if (rest.length === 0) return undefined;
  if (kind === "chase") return { kind, species: rest.join(" ") };
  if (kind === "buy" || kind === "sell") {
    const [count = "1", ...extra] = rest.filter((word) => /\d/.test(word));
    const thing = rest.filter((word) => !/\d/.test(word)).join(" ");
    const isCount = /^\d+$/.test(count) && +count >= 1 && +count <= 1_000_000;
    const isClear = thing !== "" && isCount && extra.length === 0;
    return isClear ? { kind, thing, count: +count } : undefined;
  }
  if (kind === "drop") {
    const direction = rest.length > 1 ? directionOf(rest.slice(-1)) : undefined;
    const thing = rest.slice(0, direction === undefined ? undefined : -1).join(" ");
    return { kind, thing, ...direction && { direction } };
  }
  const direction = /^(?:feed|tag|fence|unfence)$/.test(kind) ? directionOf(rest) : undefined;
  return direction === undefined ? undefined : { kind, direction };
}

function directionOf(words: readonly string[]): string | undefined {
  const typed = words.join("").replace("-", "");
  return LETTERS.find((way, at) => typed === way && words.length === 1 || typed === WAYS[at]);
}

/** True for "drop egg. n" and "buy tag. tag", in which the park read one name with a full stop. */
export function hasStopInName(phrase: string): boolean {
  const [, head, last] = /^((?:buy|sell|drop) [\w -]+)\. +(\S+)$/.exec(phrase.toLowerCase()) ?? [];
  if (head === undefined || / (?:an?|the|my|some) /.test(head)) return false;
  return head.startsWith("drop") && directionOf([last]) !== undefined ||
    last.length >= 3 && head.includes(` ${last.replace(/\.$/, "")}`);
}
