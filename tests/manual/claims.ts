// Examples that need more than their kind's check, and the few that cannot be run here. Each is
// listed by its text, so one that is edited falls back to the kinds.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { battle } from "../../mod.ts";
import { markFiles, under } from "../marking/class_support.ts";
import { check, solving } from "../marking/support.ts";
import { simulated } from "../support/experiments.ts";
import { REGISTERED } from "../support/listed.ts";
import { jsonLines, run } from "../support/memory_shell.ts";
import { plain, type Speaker } from "../support/phrases.ts";
import type { Kind } from "./examples.ts";

type Claim = (text: string) => unknown;

/** `?` stands for a line that is refused whole. */
const reads = (game: keyof typeof REGISTERED, commands: string): Claim => (text) =>
  assertEquals(plain(REGISTERED[game].game as Speaker<unknown>, text), commands);

const FILES = {
  "raptor.json": JSON.stringify({
    version: 1,
    title: "At the shop, beside a raptor, with its egg",
    map: ["$@V"],
    start: { bag: { "tag": 1, "velociraptor egg": 1 } },
  }),
};
const BESIDE_RAPTOR = "park --scenario raptor.json --seed 1";

const answers = (start: string, lead: string, pattern: RegExp): Claim => async (text) => {
  const { stdout } = await run(`${start} --json`, { files: FILES, stdin: `${lead}\n${text}\n` });
  assertMatch(jsonLines(stdout).at(-1).text, pattern);
};

/** Armor takes the first attack, and a Shield the Lightning. */
const isTotalOf = (damage: number): Claim => async (text) => {
  const { stdout } = await run("battle", { stdin: `Fire, ${damage}, 0\nLightning, 900000, 1\n` });
  assertEquals(stdout, `Logic took ${text} Damage\n`);
};

const passesFor350000: Claim = async (text) => {
  const totals: string[] = [];
  const { status } = await check((file) => {
    const { stdout } = solving()(file);
    totals.push(stdout);
    return { stdout: stdout.replace(/ 350000(\.0)? /, ` ${text} `) };
  }, "--rounds 0 --strict --seed 1");
  assertEquals([status, totals.some((total) => / 350000\b/.test(total))], [0, true]);
};

const isThousandBeside = (speed: string): Claim => async (text) => {
  const { stdout } = await run("battle --json --arrays", { stdin: `Ice; ${text}; ${speed}` });
  assertEquals(jsonLines(stdout)[0].arrays.a1[0].damage, 1000);
  assertEquals((await run("battle", { stdin: `Ice; ${text}; 1` })).status, 1);
};

const isListValue: Claim = async (text) =>
  assertEquals((await simulated(`--set species.velociraptor.eats=${text}`)).status, 0);

const namesSubmission = (parts: Record<string, string>, mark: string): Claim => async (text) => {
  const name = Object.entries(parts).reduce((name, [from, to]) => name.replace(from, to), text);
  const { marks } = await markFiles(under("in", { [name]: "" }), "in");
  assertEquals(marks, [mark]);
};

const movesCursor: Claim = async (keys) => {
  const screenAfter = async (keys: string) =>
    (await run("park --seed 1", { terminal: true, stdin: [..." x" + keys] })).stdout;
  const screens = await Promise.all(["", ...keys].map(screenAfter));
  assertEquals(new Set(screens).size, keys.length + 1);
};

export const CLAIMS: Record<string, Record<string, Claim>> = {
  "docs/phrases.md": {
    "please go to the north": reads("temple", "n"),
    "pick it up": reads("temple", "p"),
    "buy two tags": reads("park", "buy tags 2"),
    "wait for 10 turns": reads("park", "wait 10"),
    "n 3": reads("temple", "n; n; n"),
    "rest twice": reads("temple", "r; r"),
    "undo 2": reads("temple", "undo; undo"),
    "n, e. take all": reads("park", "n; e; take all"),
    "go shop then buy a tag": reads("park", "go shop; buy tag"),
    "never go north": reads("temple", "?"),
    "attack": reads("temple", "f"),
    "slay": reads("temple", "f"),
    "get": reads("park", "take"),
    "grab": reads("park", "take"),
    "follow": reads("park", "chase"),
    "find": reads("park", "chase"),
    "sleep": reads("temple", "r"),
    "z": reads("park", "wait"),
    "go shop for 5 turns": answers("park --seed 1", "go 70 20", /Turn 46,/),
    "buy a tag and four fences": reads("park", "buy tag; buy fences 4"),
    "drop it": answers("park --seed 1", "go shop; buy herbivore feed", /You (drop|put down)/),
    "help teleport": reads("battle", "help teleport"),
    "teleport?": reads("battle", "help teleport"),
    "look north": reads("temple", "look"),
    "exit north": reads("temple", "n"),
    "l n": reads("temple", "look; n"),
    "hint f": reads("temple", "hint; f"),
    "take north": reads("temple", "p; n"),
    "buy fence and tag": reads("park", "buy fence; buy tag"),
    "buy fence then tag": reads("park", "buy fence; tag"),
    "sell raptor": answers(BESIDE_RAPTOR, "", /sell .*egg.*tag|tag.*sell .*egg/),
    "sell raptor egg": answers(BESIDE_RAPTOR, "", /\$\d.*egg|egg.*\$\d/),
    "tag raptor": answers(BESIDE_RAPTOR, "", /\$3,500/),
    "exit": answers("temple --ordeal --seed 7", "", /leave.*quit|quit.*leave/),
    "go back": reads("temple", "?"),
    "take all but the egg": reads("park", "?"),
  },
  "docs/changelog.md": {
    "drop egg. n": reads("park", "drop egg; n"),
    "drop egg n": reads("park", "drop egg n"),
    "look north": reads("temple", "look"),
    "map north": reads("park", "?"),
    "undo fight": reads("temple", "?"),
    "fight?": reads("temple", "help fight"),
    "a shield": reads("battle", "?"),
    "save the dragon": answers("temple --seed 7", "", /Nothing was saved/),
    "#N/A": async (text) =>
      assertEquals((await run("battle", { stdin: `Ice, 1, .5\n${text}\n` })).status, 1),
    "1,000": async (text) => assertEquals((await simulated(`--vary adultAge=${text}`)).status, 2),
  },
  "docs/battle.md": {
    "0.7": isTotalOf(1),
    "350000": isTotalOf(500_000),
    "1,000": isThousandBeside("0.5"),
    "1.000": isThousandBeside("0,5"),
  },
  "docs/checking.md": { "350000.0": passesFor350000, "350.000,0": passesFor350000 },
  "docs/marking.md": {
    "lastfirst_[LATE_]USERID_FILEID_name": namesSubmission(
      { "[LATE_]": "LATE_", USERID: "101", FILEID: "9001", name: "solution.py" },
      "lastfirst|101|yes|7",
    ),
    "Full Name_ID_assignsubmission_file": namesSubmission(
      { ID: "501", _file: "_file/solution.py" },
      "Full Name|501||7",
    ),
    "sorting-1.java": (text) =>
      namesSubmission({ "sorting": "ann_101_9001_solution", java: "py" }, "ann|101|no|7")(text),
  },
  "docs/experiments.md": { "eggs+corpses": isListValue, "[]": isListValue },
  "docs/scenarios.md": {
    "{a|b|c}": async (text) => {
      const files = {
        "s.json": JSON.stringify({ version: 1, title: "A", tips: [{ text: `<${text}>` }] }),
      };
      const { stdout } = await run("park --scenario s.json --seed 1", { files, stdin: "hint" });
      assertStringIncludes(stdout, "<b>");
    },
  },
  "docs/screen.md": { "hjklyubn": movesCursor, "HJKL": movesCursor },
  "docs/engine.md": {
    "commands.reduce(game.reduce, start)": (text) => {
      const play = new Function("commands", "game", "start", `return ${text}`);
      assertEquals(
        battle.status(play(battle.solve(battle.start()), battle, battle.start())),
        "won",
      );
    },
  },
};

/** Spans and blocks that this test cannot run, under the reason. */
export const NOT_RUN: Record<string, string[]> = {
  "It installs from a registry": [
    "npm install -g deno@2.9.6",
    "deno add jsr:@std/cli jsr:@std/assert jsr:@std/fs",
    "openjdk-25-jdk-headless",
  ],
  "It needs the package, and tests/e2e/package_test.ts tries it": [
    "npm install",
    "npm install -g ./.build/threefold.tgz",
    "npx -y -p deno@2.9.6 -p ./threefold.tgz threefold battle input.txt",
    "tsc",
    "web/index.html",
    '{ "links": ["../threefold"] }',
  ],
  "It belongs to another program or language": [
    "env: 'deno': No such file or directory",
    "/dev/stdin",
    "deno task",
    "remove(0)",
    "light-dark()",
    ":has()",
  ],
  "It shows a shape": ["(state, command) => state", "file:line: cause", "NAME.1.ext"],
  "It is what a game must not write": ['"rejected"'],
};

export const CLAIM: Kind = {
  name: "the manual says",
  fits: ({ page, text }) => Object.hasOwn(CLAIMS[page.path] ?? {}, text),
  run: ({ page, text }) => CLAIMS[page.path][text](text),
};

export const EXCUSED: Kind = {
  name: "not run",
  fits: ({ text }) => Object.values(NOT_RUN).flat().includes(text.trim()),
  run() {},
};
