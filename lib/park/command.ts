import * as E from "fp-ts/lib/Either.js";
import { unknownCommand, wordsOf } from "../engine/orders.ts";
import { failure, type Parsed, quote } from "../text/problem.ts";
import { type Command, LONGEST_WAIT, MOST_OF_A_WARE, PAGES } from "./state.ts";
import { type Direction, DIRECTION_NAMES, DIRECTIONS } from "./rules/grid.ts";

export const HELP: readonly (readonly [string, string])[] = [
  ["n ne e se s sw w nw", "take a step; the north edge leads to the north map"],
  ["go shop, go X Y", "travel there"],
  ["chase [SPECIES]", "catch up with the nearest adult, to tag or feed it"],
  ["wait [N]", "let N turns pass"],
  ["buy, sell THING [N]", "trade, on or next to the shop's $"],
  ["take", "pick up an egg, corpse or feed within reach"],
  ["drop THING [DIR]", "put it down; an egg hatches only on the ground"],
  ["feed [DIR]", "give a neighbour the feed that it eats"],
  ["tag [DIR]", "sell a neighbouring adult; it takes a tag"],
  ["fence, unfence DIR", "put up a fence, or take one down"],
  ["look, map, census", "see what is near, the whole map, or the counts"],
  ["inventory, shop", "see your bag, or the prices"],
  ["goals", "see what it takes to win, and how you stand"],
  ["hint", "hear a good next command, and why"],
];

const SHORT_FORMS: ReadonlyMap<string, string> = new Map([
  ["l", "look"],
  ["m", "map"],
  ["i", "inventory"],
  ["bag", "inventory"],
  ["z", "wait"],
]);

const QUESTIONS = [...PAGES, "hint"] as const;
const VERBS = [
  ..."wait go chase buy sell take drop feed tag fence unfence".split(" "),
  ...QUESTIONS,
];

/**
 * Reads one command, in any letter case.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const command = { kind: "buy", thing: "raptor egg", count: 2 } as const;
 * assertEquals(park.parseCommand("Buy raptor egg 2"), { _tag: "Right", right: command });
 * ```
 */
export function parseCommand(text: string): Parsed<Command> {
  const [, journey, limit] = /^\s*((?:go|chase)\b.*) for (\d+) turns?$/i.exec(text) ?? [];
  const turns = limit === undefined ? undefined : countOf(limit, LONGEST_WAIT);
  const whole = turns === undefined ? undefined : parseCommand(journey);
  if (whole !== undefined && E.isRight(whole)) {
    const command = whole.right;
    if (command.kind === "go" || command.kind === "chase") return E.right({ ...command, turns });
  }
  const words = wordsOf(text);
  const [first, ...rest] = words;
  const direction = directionOf(first === "go" ? rest : words);
  if (direction !== undefined) return E.right({ kind: "step", direction });
  const verb = SHORT_FORMS.get(first) ?? first;
  const misread = (usage: string): Parsed<never> =>
    failure(`I can't follow ${quote(text)}. Type it as: ${usage}`);
  const way = directionOf(rest);

  switch (verb) {
    case "wait": {
      const turns = rest.length === 0 ? 1 : countOf(rest.join(" "), LONGEST_WAIT);
      return turns ? E.right({ kind: verb, turns }) : misread(`wait [1 to ${LONGEST_WAIT}]`);
    }
    case "go": {
      const place = rest.join(" ").replace(/^to (the )?/, "");
      if (place === "shop") return E.right({ kind: verb, to: place });
      const [, x, y] = /^\(?(\d{1,6})[, ]+(\d{1,6})\)?$/.exec(place) ?? [];
      return x ? E.right({ kind: verb, to: [+x, +y] }) : misread("go shop, or go X Y");
    }
    case "chase":
      return E.right(rest.length === 0 ? { kind: verb } : { kind: verb, species: rest.join(" ") });
    case "buy":
    case "sell": {
      const [number = "1", ...extra] = rest.filter((word) => /\d/.test(word));
      const thing = rest.filter((word) => !/\d/.test(word)).join(" ");
      const count = countOf(number, MOST_OF_A_WARE);
      return thing !== "" && count && extra.length === 0
        ? E.right({ kind: verb, thing, count })
        : misread(`${verb} THING [1 to ${MOST_OF_A_WARE}]`);
    }
    case "drop": {
      const last = rest.length > 1 ? directionOf(rest.slice(-1)) : undefined;
      const thing = (last === undefined ? rest : rest.slice(0, -1)).join(" ");
      if (thing === "") return misread("drop THING [DIRECTION]");
      return E.right(last ? { kind: verb, thing, direction: last } : { kind: verb, thing });
    }
    case "feed":
    case "tag":
      if (rest.length === 0) return E.right({ kind: verb });
      return way ? E.right({ kind: verb, direction: way }) : misread(`${verb} [DIRECTION]`);
    case "fence":
    case "unfence":
      return way ? E.right({ kind: verb, direction: way }) : misread(`${verb} DIRECTION`);
    default: {
      const kind = ([...QUESTIONS, "take"] as const).find((known) => known === verb);
      if (kind === undefined) {
        return unknownCommand(first, [...VERBS, "north", "east", "south", "west"]);
      }
      return rest.length === 0 ? E.right({ kind }) : misread(kind);
    }
  }
}

/** A command as it is typed, which `parseCommand` reads back. */
export function formatCommand(command: Command): string {
  switch (command.kind) {
    case "step":
      return command.direction;
    case "wait":
      return command.turns === 1 ? "wait" : `wait ${command.turns}`;
    case "go":
      return `go ${command.to === "shop" ? "shop" : command.to.join(" ")}${limitOf(command)}`;
    case "chase":
      return `chase ${command.species ?? ""}`.trim() + limitOf(command);
    case "buy":
    case "sell":
      if ("all" in command && command.all) return `sell all ${command.thing}`;
      return `${command.kind} ${command.thing}${command.count === 1 ? "" : ` ${command.count}`}`;
    case "drop":
      return `drop ${command.thing} ${command.direction ?? ""}`.trim();
    case "feed":
    case "tag":
      return [command.kind, command.species, command.direction].filter(Boolean).join(" ");
    case "fence":
    case "unfence":
      return `${command.kind} ${command.direction ?? ""}`.trim();
    case "take":
      return ["take", command.all && "all", command.thing].filter(Boolean).join(" ");
    case "examine":
      return `examine ${command.thing}`;
    case "look":
    case "map":
    case "inventory":
    case "shop":
    case "census":
    case "goals":
    case "hint":
      return command.kind;
  }
}

function limitOf({ turns }: { readonly turns?: number }): string {
  return turns === undefined ? "" : ` for ${turns} turns`;
}

export function isMove({ kind }: Command): boolean {
  return kind !== "examine" && !QUESTIONS.some((question) => question === kind);
}

function directionOf(words: readonly string[]): Direction | undefined {
  const typed = words.join("").replace("-", "");
  return DIRECTIONS.find((way) =>
    typed === way && words.length === 1 || typed === DIRECTION_NAMES[way].replace("-", "")
  );
}

function countOf(word: string, most: number): number | undefined {
  return /^\d+$/.test(word) && +word >= 1 && +word <= most ? +word : undefined;
}
