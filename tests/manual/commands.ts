// Examples of the command line, which run in memory.
import { assert, assertEquals, assertMatch } from "@std/assert";
import * as E from "fp-ts/lib/Either.js";
import config from "../../deno.json" with { type: "json" };
import { parseCall } from "../../lib/cli/call.ts";
import { catalogueOf } from "../../lib/cli/catalogue.ts";
import type { Environment } from "../../lib/cli/effect.ts";
import { GAMES } from "../../lib/games/list.ts";
import { zipped } from "../marking/class_support.ts";
import { type Behaviour, runWith, solving } from "../marking/support.ts";
import { javaSolution } from "../support/java_solution.ts";
import { run, type World } from "../support/memory_shell.ts";
import { anyOf, type Example, type Kind } from "./examples.ts";
import { dataFiles, read } from "./project.ts";

const SUBCOMMANDS = await Promise.all(
  catalogueOf(GAMES).map(async ({ name, module }) => ({ name, ...(await module()).subcommand })),
);

/** The reader's own files, which examples name. */
const OWN_FILES = {
  "input.txt": "Fire, 1000000, .5912351\n",
  "submissions.zip": zipped({ "doeann_101_9001_sorting.java": javaSolution() }),
  "/unzipped/sorting.java": javaSolution(),
  "grades.csv": "Student,ID,Section,Project 3 (78)\n    Points Possible,,,50\nAnn Doe,101,A,\n",
};

/** What a subcommand may need beside the flags of an example. */
const OPERANDS: Record<string, string[]> = {
  "battle": ["input.txt"],
  "battle check": ["--", "solution"],
  "battle mark": ["submissions.zip"],
  "park": ["--map", "data/park_map.txt"],
  "temple": ["data/temple.txt"],
  "temple check": ["data/temple.txt"],
  "arena": ["data/temple.txt", "--bot", "idle", "--runs", "1", "--max-moves", "9"],
};

const rightSolution: Behaviour = (file, { command }) =>
  file === "" ? { stdout: `${command[0]} 25\n` } : solving()(file);

const wordsOf = (line: string) =>
  (line.match(/(?:'[^']*'|"[^"]*"|[^\s'"])+/g) ?? []).map((word) =>
    word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2")
  );

const subcommandOf = (args: readonly string[]) =>
  SUBCOMMANDS.findLast(({ name }) => name.split(" ").every((word, at) => word === args[at]));

/** `FILE`, `FILE.svg`, `G=NAME` or `[N]`, but not the glyph of `G=grass`. */
const isPlaceholder = (word: string) => /[A-Z]{2}|^\[?[A-Z]\]?$|…/.test(word);

/** Checks the flags and the count of operands, and runs nothing. */
function checkUsage(args: readonly string[]) {
  const subcommand = subcommandOf(args);
  assert(subcommand, "there is no such subcommand");
  const rest = args.slice(subcommand.name.split(" ").length);
  const { done, value } = parseCall(subcommand.name, subcommand, rest, {} as Environment).next();
  assert(done, "args" in value ? String(value.args[0]) : "");
}

function runOnce(args: readonly string[], files: World["files"], cores: () => number) {
  const isMarking = args[0] === "battle" && ["check", "mark"].includes(args[1]);
  if (!isMarking) return run(args, { files, handlers: { cores } });
  const handlers = { scratchFolder: () => E.right("/unzipped") };
  return runWith([...args], rightSolution, { files, handlers });
}

/**
 * A long experiment asks for cores once it has accepted all of its arguments. There it is stopped,
 * and run again on one seed, as many would take seconds.
 */
async function runWithFiles(args: readonly string[], files: World["files"]) {
  const isLong = Symbol();
  const { status, stderr } = await runOnce(args, files, () => {
    throw isLong;
  }).catch((error) => {
    if (error !== isLong) throw error;
    return runOnce([...args, "--runs", "1"], files, () => 1);
  });
  assert(status === 0, `status ${status}: ${stderr}`);
}

/** A file that the page never writes is the reader's copy of one of its blocks, or of a default. */
async function runCommand(args: readonly string[], { page }: Example) {
  if (args.some(isPlaceholder)) return checkUsage(args);
  const files = { ...dataFiles(), ...OWN_FILES, ...page.files };
  const own = args.find((word) => /^[\w-]+\.(txt|json)$/.test(word) && !(word in files));
  if (own === undefined) return await runWithFiles(args, files);
  const copies = [...page.blocks.map(({ text }) => text), ...Object.values(dataFiles())];
  await anyOf([
    ["it stands", () => runWithFiles(args, files)],
    ...copies.map((text) =>
      [
        `a copy of ${text.slice(0, 20)}`,
        () => runWithFiles(args, { ...files, [own]: text }),
      ] as const
    ),
  ]);
}

const PROGRAM = /^(threefold|deno run( -\S+)* cli\.ts)( |$)/;
const FLAG = /^--[a-z][a-z-]*$/;

export const COMMAND: Kind = {
  name: "a command",
  fits: ({ text }) => PROGRAM.test(text) || subcommandOf(wordsOf(text)) !== undefined,
  async run(example) {
    const args = wordsOf(example.text.replace(PROGRAM, ""));
    const line = args.join(" ");
    // Alone, a subcommand is only named, and to fit is to exist.
    if (line === "" || subcommandOf(args)?.name === line) return;
    if (subcommandOf(args)?.name === "battle check" && !args.includes("--")) {
      args.push(...OPERANDS["battle check"]);
    }
    await runCommand(args, example);
  },
};

/** Flags belong to the subcommand that the page named last, of those that have them all. */
export const FLAGS: Kind = {
  name: "flags",
  fits: ({ text }) => FLAG.test(wordsOf(text)[0] ?? "") && !text.startsWith("--allow-"),
  async run(example) {
    const words = wordsOf(example.text);
    const owners = SUBCOMMANDS.filter(({ flags }) => {
      const known = ["help", "version", ...flags.map(({ name }) => name)];
      return words.every((word) => !FLAG.test(word) || known.includes(word.slice(2)));
    });
    assert(owners.length > 0, "no subcommand has them");
    if (words.length === 1) return;
    const before = example.before.replace(/\s+/g, " ");
    const lastNamed = ({ name }: { name: string }) =>
      Math.max(before.lastIndexOf(`\`${name}`), before.lastIndexOf(`threefold ${name}`));
    const [{ name }] = owners.toSorted((a, b) => lastNamed(b) - lastNamed(a));
    const operands = OPERANDS[name] ?? [];
    const rest = operands[0] === "--" ? [...words, ...operands] : [...operands, ...words];
    const attempt = (args: string[]) => () => runCommand([...name.split(" "), ...args], example);
    await anyOf([[`${name} ${rest.join(" ")}`, attempt(rest)], [`${name} alone`, attempt(words)]]);
  },
};

export const PERMISSION: Kind = {
  name: "a permission of Deno's",
  fits: ({ text }) => /^(-[A-Z]+|--allow-.*)$/.test(text),
  run: ({ text }) => assertMatch(text, /^(-[ARWE]+|--allow-(run|read|write|env|net|sys))$/),
};

/** Tasks take from seconds to minutes. Those that a user needs run in tests/e2e/. */
export const TASK: Kind = {
  name: "a task",
  fits: ({ text }) => text.startsWith("deno task "),
  run({ text }) {
    const [task, ...parts] = wordsOf(text).slice(2);
    assert(task in config.tasks, "deno.json has no such task");
    if (parts.length === 0) return;
    const script = read(config.tasks[task as keyof typeof config.tasks].split(" ").at(-1)!);
    assertEquals(parts.filter((part) => !new RegExp(`^  "?${part}"?:`, "m").test(script)), []);
  },
};
