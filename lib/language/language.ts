// What a game says of its words, and what one command means in them.
import * as E from "fp-ts/lib/Either.js";
import { failure, type Parsed, quote } from "../text/problem.ts";
import type { Clause, VerbOf, Verbs } from "./clause.ts";
import { hasOnly, readClause, synonyms, wrongUsage } from "./clause.ts";
import { type Idioms, rephrase } from "./idioms.ts";

const MAX_REPEATS = 100;

/** A game's words. The first three are enough for filler, counts, runs of commands and help. */
export interface Language<Command> {
  readonly verbs: Verbs;
  readonly toCommand: (clause: Clause) => Parsed<Command>;
  readonly format: (command: Command) => string;
  /** Verbs that apply to each thing in a list, as in "buy a tag and a boat". */
  readonly listVerbs?: readonly string[];
  /** True if a count is part of the command, as in "buy 3 tags". Otherwise it means "repeat". */
  readonly usesCount?: (command: Command) => boolean;
  /** True if more words could belong to the command, so no other may follow after a space. */
  readonly isOpenEnded?: (command: Command) => boolean;
  readonly idioms?: Idioms;
  /** The commonest commands by their plain forms, which a bot types too often to parse each. */
  readonly shortcuts?: ReadonlyMap<string, Command>;
}

/** Makes a language's `shortcuts`. */
export function byPlainForm<Command>(
  format: (command: Command) => string,
  commands: readonly Command[],
): ReadonlyMap<string, Command> {
  return new Map(commands.map((command) => [format(command), Object.freeze(command)]));
}

type SessionVerb = "undo" | "again" | "help" | "quit" | "review" | "save" | "load";

/** A command of the game, or one that every game has. An empty `path` is the game's own file. */
export type AnyCommand<Command> =
  | { readonly kind: "game"; readonly command: Command }
  | { readonly kind: "undo" | "again" | "review" }
  | { readonly kind: "quit"; readonly mayMeanLeave?: true }
  | { readonly kind: "help"; readonly topic?: string }
  | { readonly kind: "save" | "load"; readonly path: string }
  | Readonly<{ kind: "unknown"; text: string; message: string; verb?: string }>;

/** A command that was read, with its `text` as typed. */
export type Reading<Command> = AnyCommand<Command> & { readonly text: string };

export type Readings<Command> = readonly Reading<Command>[];

/** What was read from some text: its commands, or why it was not understood. */
export type Read<Command> = Parsed<Readings<Command>>;

/** The verbs that every game has. */
export const SESSION_VERBS: Verbs = synonyms({
  undo: "",
  again: "g, repeat, do it again",
  help: "?, h, commands, instructions",
  quit: "q, exit",
  review: "",
  save: "",
  load: "",
});

export function verbOf<Command>(language: Language<Command>): VerbOf {
  return (spelling) => language.verbs.get(spelling) ?? SESSION_VERBS.get(spelling);
}

export function clauseOf<Command>(language: Language<Command>, text: string): Clause | undefined {
  const clause = readClause(verbOf(language), rephrase(language.idioms, text));
  return clause && { ...clause, text };
}

/** A clause's command, as many times as its count says. */
export function readingsOf<Command>(language: Language<Command>, clause: Clause): Read<Command> {
  const { verb, text } = clause;
  if (SESSION_VERBS.has(verb)) {
    const kind = verb as SessionVerb;
    const reading = kind === "save" || kind === "load" ? { kind, text, path: "" } : { kind, text };
    if (!hasOnly(clause.noun, "it me game last move")) return wrongUsage(clause, kind);
    return repeated(clause, reading, kind);
  }
  return E.flatMap(language.toCommand(clause), (command) => {
    const reading = { kind: "game", text, command } as const;
    if (language.usesCount?.(command)) return E.right([reading]);
    return repeated(clause, reading, language.format(command));
  });
}

function repeated<Command>(clause: Clause, reading: Reading<Command>, once: string): Read<Command> {
  const { count = 1 } = clause;
  if (count === 1) return E.right([reading]);
  const isInRange = count > 1 && count <= MAX_REPEATS;
  if (!isInRange) return wrongUsage(clause, `${once} [1 to ${MAX_REPEATS}]`);
  return E.right(Array(count).fill({ ...reading, text: once }));
}

/** True for a word that is a command and never a noun: a single letter, or a verb's own name. */
export function isCommandWord<Command>(language: Language<Command>, word: string): boolean {
  const { verbs, idioms } = language;
  return word.length <= 1 || verbs.get(word) === word || !!idioms?.commandWords?.includes(word);
}

export function unknown(text: string): Parsed<never> {
  return failure(unknownMessage(text));
}

export function unknownMessage(text: string, guess = ""): string {
  return `I don't know ${quote(text)}.${guess} Type help for the commands.`;
}
