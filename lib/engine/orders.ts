import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Problem } from "../text/problem.ts";
import { printable, tidy } from "../text/text.ts";
import { stripPoliteness } from "./clause.ts";
import { readPhrase } from "./grammar.ts";
import { type Language, readV1, unknownMessage } from "./language.ts";

export { MAX_LINE_LENGTH } from "./grammar.ts";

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

export const LOOP_HELP: readonly (readonly [string, string])[] = [
  ["undo", "take back your last move"],
  ["again, g", "repeat your last command"],
  ["save FILE", "save the game"],
  ["load FILE", "continue a saved game"],
  ["help", "show this list"],
  ["quit, q", "leave the game"],
];

export function isFileOrder(order: Order<unknown>): order is FileOrder {
  return order.kind === "save" || order.kind === "load";
}

/** Which phrases are understood: those of a version 1 recording, or today's. */
export type Grammar = 1 | 2;

const FILE_VERB: Readonly<Record<Grammar, RegExp>> = {
  1: /(?<=^|[; ])(save|load) +(?=[^; ])/i,
  2: /(?<=^|[;, ])(save|load) +(?=[^; ])/i,
};

/** The orders on a line. A file name runs to the line's end, through any `;` or `#`. */
export function readOrders<Command>(
  { language }: { readonly language: Language<Command> },
  line: string,
  grammar: Grammar = 2,
): readonly Order<Command>[] {
  const read = (phrase: string): readonly Order<Command>[] => ordersIn(language, phrase, grammar);
  const text = printable(tidy(line));
  const code = text.split("#", 1)[0];
  const named = FILE_VERB[grammar].exec(code);
  const phrases = code.slice(0, named?.index).split(";").map((phrase) => phrase.trim());
  if (named === null) return phrases.flatMap(read);

  const lead = phrases.pop() ?? "";
  const orders = phrases.flatMap(read);
  const whole = text.slice(named.index);
  const leading = grammar === 2 && stripPoliteness(lead) === "" ? [] : read(lead);
  const mayLead = grammar === 2 || language.grammarV1.split !== undefined;
  if (leading.length > 0 && (!mayLead || leading[0].kind === "unknown")) {
    // Neither half of "do not load that" is meant as a command.
    const phrase = `${lead} ${whole}`;
    return [...orders, { kind: "unknown", text: phrase, message: unknownMessage(phrase) }];
  }
  const kind = named[1].toLowerCase() === "save" ? "save" : "load";
  // In "save as game.json" the name is one word, or in quotes. "save to do list" is all name.
  const path = whole.slice(named[0].length).replace(
    /^(as|to|into|from) +(?=\S+$|["'].*["']$)/i,
    "",
  );
  return [...orders, ...leading, { kind, text: whole, path }];
}

function ordersIn<Command>(
  language: Language<Command>,
  phrase: string,
  grammar: Grammar,
): readonly Order<Command>[] {
  if (phrase === "") return [];
  return pipe(
    grammar === 1
      ? E.fromNullable<readonly Problem[]>([{ message: unknownMessage(phrase) }])(
        readV1(language, phrase),
      )
      : readPhrase(language, phrase),
    E.fold(
      ([{ message }]): readonly Order<Command>[] => [{ kind: "unknown", text: phrase, message }],
      (readings) =>
        readings.map((reading): Order<Command> => {
          if (reading.kind === "game") return reading;
          const { kind, text } = reading;
          return kind === "save" || kind === "load" ? { kind, text, path: "" } : { kind, text };
        }),
    ),
  );
}
