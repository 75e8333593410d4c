import * as E from "fp-ts/lib/Either.js";
import { unknownCommand, wordsOf } from "../engine/orders.ts";
import type { Parsed } from "../text/problem.ts";
import { DIRECTIONS } from "./rules/plan.ts";
import type { Command, Move } from "./state.ts";

const SPELLINGS: readonly (readonly [Command, ...string[]])[] = [
  ...DIRECTIONS.map((direction): readonly [Command, ...string[]] => [
    { kind: "go", direction },
    ...[direction, direction[0]].flatMap((word) => [word, `go ${word}`]),
  ]),
  [{ kind: "fight" }, "f", "fight", "fight dragon"],
  [{ kind: "take" }, "p", "take", "take item", "get", "pick", "pickup", "pick up", "pick up item"],
  [{ kind: "rest" }, "r", "rest"],
  [{ kind: "inventory" }, "i", "inventory", "pouch"],
  [{ kind: "look" }, "l", "look"],
  [{ kind: "map" }, "m", "map"],
  [{ kind: "hint" }, "hint"],
];

const COMMANDS: ReadonlyMap<string, Command> = new Map(
  SPELLINGS.flatMap(([command, ...words]) => words.map((word) => [word, command] as const)),
);

export const HELP: readonly (readonly [string, string])[] = [
  ["n, e, s, w", "go through a door; several commands may share a line"],
  ["f, fight", "fight the dragon: the higher firepower wins, and a tie is an even chance"],
  ["p, take", "pick up the item, once its dragon is beaten"],
  ["r, rest", "gain 1 firepower, up to 10"],
  ["i, inventory", "list your pouch"],
  ["l, look", "describe this chamber again"],
  ["m, map", "draw the chambers that you have seen"],
  ["hint", "hear the next command of a good route"],
];

/**
 * Reads one command, in any letter case.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * assertEquals(temple.parseCommand("Go North"), temple.parseCommand("n"));
 * ```
 */
export function parseCommand(text: string): Parsed<Command> {
  const command = COMMANDS.get(wordsOf(text).join(" "));
  return command === undefined
    ? unknownCommand(text, [...COMMANDS.keys()])
    : E.right({ ...command });
}

/** Cuts `n go east pick up` into its three commands. */
export function splitCommands(phrase: string): readonly string[] {
  return phrase.match(/(?:go +\S+|(?:pick +up|take)(?: +item)?|fight +dragon)(?!\S)|\S+/gi) ?? [];
}

/** A move as the assignment's single letter. */
export function letterOf(move: Move): string {
  return move.kind === "go" ? move.direction[0] : { fight: "f", take: "p", rest: "r" }[move.kind];
}

export function isMove(command: Command): command is Move {
  const { kind } = command;
  return kind === "go" || kind === "fight" || kind === "take" || kind === "rest";
}
