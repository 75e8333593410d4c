// The arena with our own bots, and turned round on stdin and stdout.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { type Batch, playBatch } from "../../lib/arena/bots.ts";
import { contestOf } from "../../lib/arena/contest.ts";
import { battle, temple } from "../../mod.ts";
import { ENTRIES, REGISTERED } from "../support/listed.ts";
import { jsonLines, run } from "../support/memory_shell.ts";
import { range, valueOf } from "../support/values.ts";

const arena = (args: string, world = {}) => run(`arena ${args} --jobs 1`, world);
const rowsOf = (csv: string) => csv.trimEnd().split("\n").slice(1).map((row) => row.split(","));

Deno.test("the planner's row for an ordeal is the game that solve plays", async () => {
  const { stdout, stderr, status } = await arena("ordeal --seed 51 --runs 2 --bot planner");
  const rows = [51, 52].map((seed) => {
    const moves = temple.solve(temple.startOrdeal(seed));
    const end = moves.reduce(temple.reduce, temple.startOrdeal(seed));
    const { score, medal, par } = temple.view(end).result!;
    return `${[seed, temple.status(end), score, medal, par, moves.length, ""]}\n`;
  });
  assertEquals([status, stdout], [0, `seed,status,score,medal,par,moves,note\n${rows.join("")}`]);
  assertMatch(stderr, /^Won 1 of 2: 50%, 95% interval 9\.5% to 90\.5%\.\n/);
  assertMatch(
    stderr,
    /Medals: 0 gold, 1 silver and 0 bronze\.\nWorst seeds: 52 \(lost\), 51 \(\d+\)/,
  );
});

Deno.test("idle and random play every game, and idle wins no mode", async () => {
  for (const { id } of ENTRIES) {
    for (const bot of ["idle", "random"]) {
      const { stdout, status } = await arena(
        `${id} --seed 1 --runs 1 --bot ${bot} --max-moves 120`,
      );
      const [[seed, ending, , , , moves]] = rowsOf(stdout);
      assertEquals([id, status, seed, ending, +moves > 0], [id, 0, "1", "lost", true]);
    }
  }
});

Deno.test("the random bot has its own dice for each seed, and the same ones on a rerun", () => {
  const spec = { mode: "temple", maxMoves: 30 };
  const contest = valueOf(contestOf(Object.values(REGISTERED), spec));
  const start = contest.start(1);
  const games = () =>
    playBatch({ ...contest, start: () => start }, { bot: "random", seeds: range(8) })
      .map(({ moves }) => JSON.stringify(moves));
  assertEquals(new Set(games()).size, 8);
  assertEquals(games(), games());
});

Deno.test("the deal's planner survives, and earns gold in about two deals of five", async () => {
  const rows = rowsOf((await arena("deal --seed 1 --runs 100 --bot planner")).stdout);
  assertEquals(rows.filter(([, status]) => status === "won").length, 100);
  const golds = rows.filter(([, , , medal]) => medal === "gold").length;
  assert(golds > 30 && golds < 60, `${golds}`);
});

Deno.test("a game that does not end is stopped by its commands or by its turns", async () => {
  assertStringIncludes(
    (await arena("temple --seed 1 --runs 1 --bot idle --max-moves 30")).stdout,
    '1,lost,,,,30,"did not end within 30 commands or turns"',
  );
  assertMatch(
    (await arena("wild --seed 1 --runs 1 --bot idle --max-moves 150")).stdout,
    /,2,"did not/,
  );
});

Deno.test("the rows are the same on workers that answer in any order", async () => {
  const orders = new Map<number, Batch>();
  let clock = 0;
  const handlers = {
    clock: () => clock += 20,
    start: () => true,
    order: (worker: number, { batch }: { batch: Batch }) =>
      orders.set(worker, structuredClone(batch)),
    collect() {
      const [worker, batch] = [...orders].at(-1)!;
      orders.delete(worker);
      const contest = valueOf(contestOf(Object.values(REGISTERED), batch.spec));
      collected++;
      return { worker, reply: structuredClone(playBatch(contest, batch)) };
    },
    stop() {},
  };
  let collected = 0;
  const args = "deal --seed 4294967290 --runs 90 --bot random --worst w";
  const [one, three] = [await arena(args), await run(`arena ${args} --jobs 3`, { handlers })];
  assert(collected > 3);
  assertEquals(three, one);
  assertEquals(rowsOf(one.stdout).slice(5, 7).map(([seed]) => seed), ["4294967295", "0"]);
});

Deno.test("the worst game is a recording that replays to its row, and an earlier one is kept", async () => {
  const { stdout, files } = await arena("deal --seed 1 --runs 9 --bot planner --worst w.txt");
  const worst = Math.max(...rowsOf(stdout).map(([, , score]) => +score));
  const replayed = await run("battle play --replay w.txt --json --strict", { files });
  assertEquals([replayed.status, jsonLines(replayed.stdout).at(-1).view.damage], [0, worst]);
  const again = await arena("deal --seed 1 --runs 9 --bot idle --worst w.txt", { files });
  assertEquals(again.files["w.1.txt"], files["w.txt"]);
});

Deno.test("a comparison pairs the seeds, with a bot or with an earlier run's rows", async () => {
  const { stdout: rows, stderr } = await arena("ordeal --seed 1 --runs 8 --bot idle --vs planner");
  assertMatch(stderr, /better on 0, worse on 8, .*\nThis bot is worse, by more .* p = 0\.008/);
  const saved = `\ufeffsep=;\r\n${rows.replaceAll(",", ";").replaceAll("\n", "\r\n")};;;\r\n`;
  for (const earlier of [rows, saved]) {
    const compared = await arena("ordeal --bot planner --vs old.csv", {
      files: { "old.csv": earlier },
    });
    assertEquals(rowsOf(compared.stdout).map(([seed]) => +seed), range(8, 1));
    assertStringIncludes(compared.stderr, "This bot is better, by more than luck");
  }
  const files = { "old.csv": rows };
  assertMatch((await arena("ordeal --bot idle --vs old.csv", { files })).stderr, /may be luck/);
  const other = await arena("ordeal --seed 5 --runs 8 --bot idle --vs old.csv", { files });
  assertEquals([other.status, other.stdout], [1, ""]);
  assertStringIncludes(other.stderr, "old.csv: found no row for seed 9");
});

Deno.test("a comparison refuses rows whose pars or scores are another game's", async () => {
  const against = async (game: string, earlier: string, flags = "") => {
    const { stdout } = await arena(`${earlier} --seed 1 --runs 2`);
    const files = { "old.csv": stdout };
    return await arena(`${game} --bot planner --vs old.csv ${flags}`, { files });
  };
  const { status, stdout, stderr } = await against("deal", "ordeal --bot idle");
  assertEquals([status, stdout], [1, ""]);
  const found = "found a par of 131 for seed 1, where this game has 364700";
  assertEquals(stderr, `old.csv: ${found}, wanted the rows of a run of deal\n`);
  assertMatch((await against("battle", "deal --bot idle")).stderr, /where this game has none/);
  assertMatch((await against("battle", "drought --bot idle")).stderr, /found a score, where/);
  assertMatch((await against("deal", "battle --bot planner")).stderr, /a win with no score/);
  // A game that was stopped has neither, in either run.
  assertEquals((await against("deal", "deal --bot idle --max-moves 2")).status, 0);
  assertEquals((await against("deal", "deal --bot idle", "--max-moves 2")).status, 0);
});

Deno.test("a layout is played as an ordeal unless a mode is named, and a scenario as itself", async () => {
  const files = {
    l: (await run("temple generate --seed 3")).stdout,
    s: '{ "version": 1, "title": "T", "deadline": 5, "goals": [{ "count": "turn", "atLeast": 3 }] }',
    bad: '{ "version": 1, "title": 5 }',
  };
  const row = async (args: string) =>
    rowsOf((await arena(`${args} --seed 1 --runs 1`, { files })).stdout)[0];
  assertEquals((await row("l --bot planner")).slice(1, 4).with(1, ""), ["won", "", "silver"]);
  assertEquals((await row("l --bot planner --mode temple")).slice(1, 4), ["won", "", ""]);
  assertEquals((await row("s --bot idle")).slice(1, 4), ["won", "3", "bronze"]);
  assertMatch((await arena("bad --bot idle", { files })).stderr, /^bad: title: found 5/);
});

Deno.test("a wrong call says what is wanted", async () => {
  for (
    const [args, message] of [
      ["ordael --bot idle", /Did you mean "ordeal"/],
      ["--bot idle", /found no GAME/],
      ["-- python3 bot.py", /found the game "python3"/],
      ["deal --mode temple --bot idle", /--mode is for a layout/],
      ["deal", /name one player/],
      ["deal --stdio --bot idle", /name one player/],
      ["deal --bot planer", /Did you mean "planner"/],
    ] as const
  ) {
    const { status, stderr } = await run(`arena ${args}`);
    assertEquals(status, 2);
    assertMatch(stderr, message);
  }
});

Deno.test("on stdio each line gets one line, and hints, undo and files are refused", async () => {
  const lines = [
    "advise",
    "undo",
    "save x",
    "load x",
    "",
    "armor; armor",
    "new 1e3",
    "look",
    "armor",
  ];
  const { stdout, files } = await arena("deal --seed 7 --stdio", {
    stdin: `${lines.join("\n")}\n`,
  });
  const [opening, ...answers] = jsonLines(stdout);
  assertEquals([opening.command, opening.seed, files], [null, null, {}]);
  assertEquals(answers.map(({ command }) => command), lines);
  assertEquals(answers.map(({ ok }) => ok), [...Array(7).fill(false), true, true]);
  assertEquals(
    answers.at(-1).view,
    battle.view(battle.reduce(battle.startDeal(7), { kind: "armor" })),
  );
});

Deno.test("on stdio an ending is followed by the next seed's opening, and new SEED starts any", async () => {
  const stdin = "teleport\nnew 40\nquit\narmor\n";
  const { stdout, stderr } = await arena("deal --seed 7 --runs 2 --stdio", { stdin });
  const lines = jsonLines(stdout);
  assertEquals(lines.map(({ status }) => status), [
    "playing",
    "lost",
    "playing",
    "playing",
    "quit",
  ]);
  assertEquals(
    [2, 3].map((at) => lines[at].view),
    [8, 40].map((s) => battle.view(battle.startDeal(s))),
  );
  assertStringIncludes(stderr, "Won 0 of 2");
});

Deno.test("no game's line tells its seed", async () => {
  for (const { id } of ENTRIES) {
    const { stdout } = await arena(`${id} --seed 987654321 --stdio --full-view`, {
      stdin: "look\n",
    });
    assert(jsonLines(stdout).length === 2 && !stdout.includes("987654321"), id);
  }
});

Deno.test("a bot is told a scenario's stakes, and the medal that it is on course for", async () => {
  const s = JSON.stringify({
    version: 1,
    title: "T",
    goals: [{ count: "money", atLeast: 999_999 }],
    losses: [{ when: [{ count: "turn", atLeast: 9 }], text: "turn 9 comes" }],
    medals: { count: "turn", silver: 5, gold: 2 },
  });
  const { stdout } = await arena("s --seed 1 --stdio", { files: { s }, stdin: "wait 3\nwait 3\n" });
  const views = jsonLines(stdout).map(({ view }) => view);
  assertEquals(views.map((view) => view.medalOnCourse), ["gold", "silver", "bronze"]);
  assertMatch(views[0].stakes.join(" "), /^You lose at once if .*9.* Silver: .*5.* Gold: .*2/);
});
