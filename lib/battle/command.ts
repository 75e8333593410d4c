import * as E from "fp-ts/lib/Either.js";
import { hasOnly, synonyms, wordsOf, wrongUsage } from "../engine/clause.ts";
import { type Language, parseOne } from "../engine/grammar.ts";
import type { Parsed } from "../text/problem.ts";
import type { Command } from "./state.ts";

export const HELP: readonly (readonly [string, string])[] = [
  ["shield, s", "block the attack; a Round has 5 Shields"],
  ["armor, a", "take 70% of its Damage; no use against Lightning"],
  ["teleport, t", "flee, and lose the Round"],
  ["advise", "ask what the royal advisor's rules would do"],
  ["look, l", "see the arriving attack again"],
];

const V1_VERBS = synonyms({
  shield: "s",
  armor: "armour, a",
  teleport: "t",
  advise: "advice, hint",
  look: "l",
});

export const LANGUAGE: Language<Command> = {
  verbs: new Map([
    ...V1_VERBS,
    ...synonyms({
      shield: "block, defend, parry, use shield, raise shield, cast shield",
      armor: "absorb, endure, use armor, use armour, wear armor, wear armour, take hit",
      teleport: "flee, escape, retreat, run, use teleport",
      advise: "ask advisor, ask for advice",
      look: "examine, x, inspect, status",
    }),
  ]),
  toCommand: (clause) =>
    hasOnly(clause.noun, "it attack away")
      ? E.right({ kind: clause.verb as Command["kind"] })
      : wrongUsage(clause, clause.verb),
  usesCount: () => false,
  isComplete: () => true,
  format: formatCommand,
  grammarV1: {
    takesPrecedence: () => true,
    split: (phrase) => phrase.split(/ +/),
    parse: (text) => {
      const kind = V1_VERBS.get(wordsOf(text).join(" ")) as Command["kind"] | undefined;
      return kind && { kind };
    },
  },
};

/**
 * Reads one command, in any letter case.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { battle } from "@threefold/threefold";
 *
 * assertEquals(battle.parseCommand("Armor"), { _tag: "Right", right: { kind: "armor" } });
 * ```
 */
export function parseCommand(text: string): Parsed<Command> {
  return parseOne(LANGUAGE, text);
}

/**
 * A command as it is typed, which `parseCommand` reads back.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { battle } from "@threefold/threefold";
 *
 * assertEquals(battle.formatCommand({ kind: "armor" }), "armor");
 * ```
 */
export function formatCommand(command: Command): string {
  return command.kind;
}
