// The check of a scenario or layout, in the command and on the page, and watching the planner.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { type Batch, playBatch } from "../../lib/arena/bots.ts";
import { contestOf } from "../../lib/arena/contest.ts";
import { checker } from "../../lib/games/park/check.ts";
import { readGameFile } from "../../lib/launcher/game_file.ts";
import { update } from "../../lib/page/update.ts";
import { park } from "../../mod.ts";
import { openPage } from "../page/page.ts";
import { REGISTERED } from "../support/listed.ts";
import { memoryStore } from "../support/kept.ts";
import { run } from "../support/memory_shell.ts";
import { valueOf } from "../support/values.ts";

const draft = (parts: object) =>
  JSON.stringify({ version: 1, title: "Draft", map: ["@,,,$", ",,,PP"], deadline: 12, ...parts });
const check = (file: string, flags = "--runs 2 --jobs 1", handlers = {}) =>
  run(`park check f.json ${flags}`, { files: { "f.json": file }, handlers });
const herd = (turn: number) => ({
  turn,
  text: "More.",
  release: [{ species: "protoceratops", count: 5 }],
});

const HOPELESS = draft({
  goals: [{ count: "health", atLeast: 1 }, { count: "money", atLeast: 900_000, text: "Be rich" }],
  changes: [herd(1), herd(2)],
  tips: [
    { text: "Briefly.", when: [{ count: "turn", atLeast: 7, atMost: 7 }] },
    { text: "Always." },
    { text: "Hidden." },
  ],
});
const SALE = draft({
  start: { money: 0, bag: { tag: 1 } },
  goals: [{ count: "money", atLeast: 1 }],
});

Deno.test("a check that finds no win says what stops one and what goes unused, and fails", async () => {
  const { stdout, status } = await check(HOPELESS);
  assertEquals([status, ...stdout.trimEnd().split("\n")], [
    1,
    "No win was found in 2 games. A person may still find one.",
    "The planner lost 2 of 2 games: time runs out.",
    "Unmet in 2 of 2 games: Be rich",
    "Doing nothing won none.",
    "tips[2] never came up: Hidden.",
    "A release at turn 2 found no room in 4 of all 4 games.",
  ]);
  const { runs, idle, planner, unmet, medals } = JSON.parse(
    (await check(HOPELESS, "--runs 1 --json")).stdout,
  );
  assertEquals([runs, idle.wins, planner.wins, unmet, medals], [1, 0, 0, ["Be rich"], null]);
});

Deno.test("a check tells of gold for doing nothing", async () => {
  const medals = { count: "health", silver: 1, gold: 2 };
  const { stdout, status } = await check(draft({ goals: [{ count: "turn", atLeast: 5 }], medals }));
  assertEquals(status, 0);
  assertStringIncludes(
    stdout,
    "Doing nothing won 2 of 2 games, 2 with gold.\nTry these medals",
  );
});

Deno.test("a check's JSON suggests medals only where its text does", async () => {
  const goals = [{ count: "turn", atLeast: 5 }];
  const answers = async (medals: object) => {
    const file = draft({ goals, medals, start: { money: 50 } });
    const [text, json] = [await check(file), await check(file, "--runs 2 --jobs 1 --json")];
    return [text.stdout.trimEnd().split("\n").at(-1), JSON.parse(json.stdout).medals];
  };
  assertEquals(await answers({ count: "turn", silver: 9, gold: 8 }), [
    "No fair medals were found: their measure hardly tells good play from bad.",
    null,
  ]);
  assertEquals(await answers({ count: "money", silver: 1, gold: 2 }), [
    "Try these medals, and check again: silver for $51 at the end, and gold for $52 at the end.",
    { silver: 51, gold: 52 },
  ]);
});

Deno.test("a scenario with a line for each row of its map is never read as a map", () => {
  const read = (text: string) => readGameFile(Object.values(REGISTERED), text);
  const laidOut = (parts: object) => JSON.stringify({ ...JSON.parse(SALE), ...parts }, null, 2);
  assertEquals(valueOf(read(laidOut({}))).kind.name, "scenario");
  assertStringIncludes(JSON.stringify(read(laidOut({ deadline: -1 }))), "deadline: found -1");
  for (const above of ["// Mine", "```json"]) {
    assertStringIncludes(JSON.stringify(read(`${above}\n${laidOut({})}`)), "is not JSON");
  }
  assertStringIncludes(JSON.stringify(read(laidOut({ title: "Fire 2", goals: 1 }))), "goals: ");
});

Deno.test("fair medals are the planner's quartiles, beyond any idle game, and fit a file", () => {
  const fair = ([silver, gold]: number[], ...scores: number[][]) => {
    const file = draft({
      goals: [{ count: "money", atLeast: 1 }],
      medals: { count: "money", silver, gold },
    });
    const games = scores.map((all) =>
      all.map((score) => ({
        win: { score, isGold: false },
        tips: new Set<number>(),
        crowdedTurns: [],
      }))
    );
    const { json } = checker.report(
      park.startScenario(1, valueOf(park.parseScenario(file))),
      games,
    );
    return Object.values((json as { medals: object }).medals ?? {});
  };
  const scores = [80, 10, 70, 20, 60, 30, 50, 40];
  assertEquals(fair([1, 2], scores, []), [30, 70]);
  assertEquals(fair([2, 1], scores, []), [60, 20]);
  assertEquals(fair([1, 2], scores, [5, 45]), [46, 70]);
  assertEquals(fair([2, 1], scores, [15]), [14, 13]);
  assertEquals([fair([1, 2], [0], []), fair([2, 1], [0], [0])], [[], [1, 0]]);
});

Deno.test("at a terminal, a check draws its bar before the first game ends", async () => {
  const files = { "f.json": SALE };
  const { stderr } = await run("park check f.json --runs 1 --jobs 1", { files, terminal: true });
  assertStringIncludes(stderr, "] 0%");
});

Deno.test("a check gives the same answers on workers", async () => {
  const orders: [number, Batch][] = [];
  const handlers = {
    start: () => true,
    order: (worker: number, { batch }: { batch: Batch }) => orders.push([worker, batch]),
    collect() {
      const [worker, batch] = structuredClone(orders.pop()!);
      const contest = valueOf(contestOf(Object.values(REGISTERED), batch.spec));
      return { worker, reply: structuredClone(playBatch(contest, batch)) };
    },
    stop() {},
  };
  assertEquals(await check(HOPELESS, "--runs 2 --jobs 2", handlers), await check(HOPELESS));
});

Deno.test("temple check names the seeds that the planner loses in the arena", async () => {
  const stdin = (await run("temple generate --size 3x3 --seed 2")).stdout;
  const rows = await run("arena f --bot planner --seed 1 --runs 100 --jobs 1", {
    files: { f: stdin },
  });
  const lost = rows.stdout.match(/^\d+(?=,lost)/gm)!;
  const lines = [
    `As an ordeal, the planner won ${100 - lost.length} of 100 games.`,
    `Lost seeds: ${lost.join(", ")}.`,
  ];
  const { stdout, status } = await run("temple check - --jobs 1", { stdin });
  assertEquals([status, stdout.trimEnd().split("\n").slice(-2)], [0, lines]);
  assertStringIncludes(
    openPage("#").open(stdin).tap("Classic", "Start", "Menu", "Check").drawn().text,
    lines[1],
  );
});

Deno.test("the page's Check gives the command's answers, and stores nothing", async () => {
  const tab = openPage("#").open(SALE);
  const before = structuredClone(tab.store.files);
  const { text } = tab.tap("Check").drawn();
  const lines = (await check(SALE, "--jobs 1")).stdout.trimEnd().split("\n");
  assertStringIncludes(lines[0], "It can be won. The planner won 20 of 20");
  for (const line of lines) assertStringIncludes(text, line);
  assertEquals(tab.store.files, before);
  assert(!openPage("#drought/1").tap("Start", "Menu").drawn().text.includes("Can it be won?"));
});

Deno.test("Watch the planner replays a win with its errands named, and can be cancelled", () => {
  const tab = openPage("#").open(SALE);
  tab.send({ kind: "game", input: { kind: "typed", line: "wait 20" } });
  const [thinking] = update(tab.model, { kind: "think", task: "watch" });
  const [, effects] = update(thinking, { kind: "sheet", sheet: undefined });
  assert(effects.some((one) => one.kind === "cancel" && one.lane === "planner"));
  const before = structuredClone(tab.store.files);
  tab.tap("Watch the planner").keys("right");
  assertStringIncludes(tab.drawn().text, "Tag an adult protoceratops");
  assertStringIncludes(tab.keys("space").drawn().text, "You win");
  assertEquals(tab.store.files, before);
});

Deno.test("the planner's game of a challenge that is still to be played is shown only after asking", () => {
  const tab = openPage("#today", memoryStore({}, "2025-03-16"));
  assertStringIncludes(tab.hash, "#drought/");
  tab.send({ kind: "think", task: "watch" });
  assertStringIncludes(tab.drawn().text, "This forfeits today's challenge");
  assertEquals(tab.store.files, {});
});

Deno.test("a tip counts even if it applies for one turn in the midst of a wait", () => {
  const start = park.startScenario(1, valueOf(park.parseScenario(HOPELESS)));
  const moves = [1, 1, 10].map((turns) => ({ kind: "wait", turns } as const));
  const { tips } = checker.inspect(moves.reduce(park.reduce, start), start, moves);
  assertEquals([...tips], [0, 1]);
});
