import * as E from "fp-ts/lib/Either.js";
import { unknownCommand, wordsOf } from "../engine/orders.ts";
import type { Parsed } from "../text/problem.ts";
import type { Command } from "./state.ts";

const SPELLINGS: Readonly<Record<Command["kind"], readonly string[]>> = {
  shield: ["shield", "s"],
  armor: ["armor", "armour", "a"],
  teleport: ["teleport", "t"],
  advise: ["advise", "advice", "hint"],
  look: ["look", "l"],
};

const KINDS = Object.keys(SPELLINGS) as readonly Command["kind"][];

export const HELP: readonly (readonly [string, string])[] = [
  ["shield, s", "block the attack; a Round has 5 Shields"],
  ["armor, a", "take 70% of its Damage; no use against Lightning"],
  ["teleport, t", "flee, and lose the Round"],
  ["advise", "ask what the royal advisor's rules would do"],
  ["look, l", "see the arriving attack again"],
];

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
  const typed = wordsOf(text).join(" ");
  const kind = KINDS.find((each) => SPELLINGS[each].includes(typed));
  return kind === undefined ? unknownCommand(text, KINDS) : E.right({ kind });
}
