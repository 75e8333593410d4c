// Examples of what a player types, which are played.
import { assert } from "@std/assert";
import { REGISTERED } from "../support/listed.ts";
import { jsonLines, run } from "../support/memory_shell.ts";
import { anyOf, type Example, type Kind } from "./examples.ts";

type GameName = keyof typeof REGISTERED;

const STARTS: Record<GameName, string[]> = {
  park: ["park --seed 1 --json"],
  temple: ["temple --seed 7 --json", "temple --seed 7 --ordeal --json"],
  battle: ["battle play --json"],
};
const ARENA = "arena deal --seed 0 --stdio";

/** The pages about one game. On any other, a line may be of any game. */
const GAME_OF_PAGE: Record<string, GameName> = {
  "docs/battle.md": "battle",
  "docs/deal.md": "battle",
  "docs/temple.md": "temple",
  "docs/ordeal.md": "temple",
  "docs/park.md": "park",
  "docs/scenarios.md": "park",
  "docs/experiments.md": "park",
};

const PLACEHOLDERS: Record<string, string> = {
  N: "2",
  TURNS: "2",
  X: "29",
  Y: "9",
  LEVEL: "40",
  SPECIES: "protoceratops",
  THING: "protoceratops egg",
  DIRECTION: "north",
  FILE: "game.json",
  SEED: "1",
};

/** The refusals of words that mean nothing. Any other is for where the player happens to stand. */
const NOT_UNDERSTOOD = ["unknown-command", "not-for-sale", "no-species", "no-such-thing"];

async function play(start: string, line: string) {
  const answers = jsonLines((await run(start, { stdin: `${line}\n` })).stdout).slice(1);
  assert(answers.length > 0, "it holds no command");
  for (const { events: [event], text } of answers) {
    assert(!NOT_UNDERSTOOD.includes(event?.code), text);
  }
}

/** A usage such as `buy THING [N]` is played with its optional parts, and without. */
function linesOf({ text }: Example) {
  const filled = text.replace(/[A-Z]+/g, (word) => PLACEHOLDERS[word] ?? word);
  return new Set([filled.replace(/[[\]]/g, ""), filled.replace(/ \[.*?\]/g, "")]);
}

export const TYPED_LINE: Kind = {
  name: "a typed line",
  fits: ({ text }) => /^[a-z][\w ,.;?%#:[\]]*$/.test(text),
  async run(example) {
    const own = GAME_OF_PAGE[example.page.path];
    // A verb such as `go` may be named without what must follow it.
    if (own && REGISTERED[own].game.language.verbs.has(example.text)) return;
    const starts = own ? STARTS[own] : [...Object.values(STARTS).flat(), ARENA];
    await anyOf(starts.map((start) => [start, async () => {
      for (const line of linesOf(example)) await play(start, line);
    }]));
  },
};

const VERBS = new Set(
  Object.values(REGISTERED).flatMap(({ game }) => [...game.language.verbs.keys()]),
);

/** A word in the section of commands, unless its sentence is about what a program reads. */
const isListedCommand = ({ text, before, sentence }: Example) =>
  /^[a-z]+$/.test(text) && before.match(/^#+ .*/gm)?.at(-1) === "## Commands" &&
  !/JSON|event/.test(sentence);

/** In a list of commands, or after a game's verb, a span can be nothing else. */
export const PLAINLY_TYPED: Kind = {
  ...TYPED_LINE,
  fits: (example) =>
    /^(Command|Flag or command|Wish|Examples)$/.test(example.column ?? "") ||
    isListedCommand(example) || VERBS.has(/^([a-z]{2,}) /.exec(example.text)?.[1] ?? ""),
};
