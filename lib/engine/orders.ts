import * as E from "fp-ts/lib/Either.js";
import type { Game, Stepped } from "./game.ts";
import { failure, type Parsed, quote } from "../text/problem.ts";
import { didYouMean } from "../text/suggest.ts";
import { printable, tidy } from "../text/text.ts";

export const MAX_LINE_LENGTH = 4096;

export interface FileOrder {
  readonly kind: "save" | "load";
  readonly text: string;
  readonly path: string;
}

/** An order that the loop can carry out with no effect. `text` is the order as it was typed. */
export type PureOrder<Command> =
  | { readonly kind: "game"; readonly text: string; readonly command: Command }
  | { readonly kind: "undo" | "again" | "help" | "quit"; readonly text: string }
  | { readonly kind: "unknown"; readonly text: string; readonly message: string };

/** One command to the play loop: a game's, or the loop's own. */
export type Order<Command> = PureOrder<Command> | FileOrder;

const LOOP_WORDS: ReadonlyMap<string, "undo" | "help" | "quit"> = new Map([
  ["undo", "undo"],
  ["help", "help"],
  ["?", "help"],
  ["quit", "quit"],
  ["q", "quit"],
  ["exit", "quit"],
]);

export const LOOP_HELP: readonly (readonly [string, string])[] = [
  ["undo", "take back your last move"],
  ["save FILE", "save the game"],
  ["load FILE", "continue a saved game"],
  ["help", "show this list"],
  ["quit, q", "leave the game"],
];

export function isFileOrder(order: Order<unknown>): order is FileOrder {
  return order.kind === "save" || order.kind === "load";
}

/** The lower-case words of a command, for a game's parser. */
export function wordsOf(text: string): readonly string[] {
  return tidy(text).toLowerCase().split(/\s+/);
}

/** A game parser's answer to a command that it does not know. */
export function unknownCommand(text: string, known: readonly string[]): Parsed<never> {
  const guess = didYouMean(text, [...known, "undo", "help", "quit", "save", "load"]);
  return failure(`I don't know ${quote(text)}.${guess} Type help for the commands.`);
}

/** Which phrases are understood: those of a version 1 recording, or today's. */
export type Grammar = 1 | 2;

/** The orders on a line. A file name runs to the line's end, through any `;` or `#`. */
export function readOrders<State extends Stepped, Command>(
  game: Game<State, Command>,
  line: string,
  _grammar: Grammar = 2,
): readonly Order<Command>[] {
  const text = printable(tidy(line));
  const code = text.split("#", 1)[0];
  const named = /(?<=^|[; ])(save|load) +(?=[^; ])/i.exec(code);
  const phrases = code.slice(0, named?.index).split(";").map((phrase) => phrase.trim());
  const lead = named === null ? "" : phrases.pop() ?? "";
  const orders = phrases.flatMap((phrase) => readPhrase(game, phrase));
  if (named === null) return orders;

  const whole = text.slice(named.index);
  const leading = readPhrase(game, lead);
  if (lead !== "" && (game.split === undefined || leading[0].kind === "unknown")) {
    // Neither half of "do not load that" is meant as a command.
    const phrase = `${lead} ${whole}`;
    const message = `I don't know ${quote(phrase)}. Type help for the commands.`;
    return [...orders, { kind: "unknown", text: phrase, message }];
  }
  const kind = named[1].toLowerCase() === "save" ? "save" : "load";
  return [...orders, ...leading, { kind, text: whole, path: whole.slice(named[0].length) }];
}

function readPhrase<State extends Stepped, Command>(
  game: Game<State, Command>,
  phrase: string,
): readonly Order<Command>[] {
  if (phrase === "") return [];
  const orders = (game.split?.(phrase) ?? [phrase]).map((text): Order<Command> => {
    const word = text.toLowerCase();
    if (word === "save" || word === "load") return { kind: word, text, path: "" };
    const kind = LOOP_WORDS.get(word);
    if (kind !== undefined) return { kind, text };
    const parsed = game.parse(text);
    return E.isRight(parsed)
      ? { kind: "game", text, command: parsed.right }
      : { kind: "unknown", text: phrase, message: parsed.left[0].message };
  });
  // Carrying out the words that were understood would turn "never go north" into a move.
  const unknown = orders.find((order) => order.kind === "unknown");
  return unknown === undefined ? orders : [unknown];
}
