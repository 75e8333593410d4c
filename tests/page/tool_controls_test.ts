// What each control of the workbench and the lab does, drawn in memory.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
// @ts-types="@types/d3-dsv"
import { csvParse } from "d3-dsv";
import { workbench } from "../../lib/games/battle/page/workbench/tool.tsx";
import { lab } from "../../lib/games/park/page/lab/tool.tsx";
import { progressOf } from "../../lib/games/park/page/lab/results.ts";
import { QUESTIONS } from "../../lib/games/park/page/lab/questions.ts";
import { withoutChange } from "../../lib/games/park/page/lab/setup.ts";
import { run } from "../support/memory_shell.ts";
import { openTool } from "../support/tool.ts";
import { range } from "../support/values.ts";
import { openPage } from "./page.ts";

const SWEPT =
  "seed=5&runs=2&turns=30&set=species.velociraptor.sight=2&add=velociraptor=8@20&sweep=0_2_8_3&v=1";

const openLab = () => openTool(lab);
type LabTool = ReturnType<typeof openLab>;

const changesOf = ({ model }: LabTool) =>
  model.setup.changes as readonly { turn: number; value?: unknown; count?: number }[];

Deno.test("the workbench's buttons swap the text, and the user's own comes back", () => {
  const bench = openTool(workbench);
  const example = bench.model.text;
  assertEquals(bench.enter("textarea", "input", "Ice, 1, .5").model.analysis!.size, 1);
  assertEquals(bench.tap("Example").model.text, example);
  const random = bench.tap("Random").model.text;
  assert(random !== example && bench.tap("Random").model.text !== random);
  assertEquals(bench.tap("Clear").model.text, "");
  assertEquals(bench.tap("My Round").model.text, "Ice, 1, .5");
  assertEquals(bench.tap("Open file").effects, [{ kind: "pick-file" }]);
});

Deno.test("a long paste is held as a file, which can be closed", () => {
  const bench = openTool(workbench).enter("textarea", "input", "Ice, 1, .5");
  const paste = (text: string) => {
    const { fire, all } = bench.drawn();
    return fire(all("textarea")[0], "paste", { clipboardData: { getData: () => text } });
  };
  assertEquals([paste("x".repeat(50_000)), paste("x".repeat(50_001))], [true, false]);
  assertMatch(bench.drawn().text, /Pasted text 50,001 characters.* 1 problem/);
  assertEquals([bench.tap("Close file").model.file, bench.model.text], [undefined, "Ice, 1, .5"]);
});

Deno.test("a problem leads to its line", () => {
  const drawn = openTool(workbench).enter("textarea", "input", "Ice, 1, .5\nWind\nIce, 1, .6")
    .drawn();
  const selected: number[] = [];
  Object.assign(drawn.all("textarea")[0], { setSelectionRange: selected.push.bind(selected) });
  drawn.tap("Line 2");
  assertEquals([selected, drawn.revealed.map((mark) => mark.getAttribute("data-line"))], [
    [11, 15],
    ["2"],
  ]);
});

Deno.test("the Rounds of a file and the steps of a sort are stepped through", () => {
  const bench = openTool(workbench).enter(
    "textarea",
    "input",
    "Round 1\nIce, 1, .5\nRound 2\nIce, 2, .6",
  );
  const rounds = ["Previous", "Next", "Next", "Previous"].map((name) =>
    bench.tap(name).model.analysis!.index
  );
  assertEquals(rounds, [0, 1, 1, 0]);
  assertEquals(bench.tap("Counting").model.array, "a3");
  assertEquals(bench.drawn().revealed.length, 0);
  assertEquals(["Step", "Step", "Back"].map((name) => bench.tap(name).model.at), [1, 2, 1]);
  assertEquals(bench.drawn().revealed.length, 1, "the moved card is kept in view");
  assertEquals(["Play", "Pause"].map((name) => bench.tap(name).model.isPlaying), [true, false]);
});

Deno.test("a sort lingers on the first two steps of each kind", () => {
  const bench = openTool(workbench).tap("Play");
  const waits = [0, 1, 2].map(() => {
    const [timer] = bench.effects;
    assert(timer.kind === "timer");
    return bench.send(timer.message), timer.ms;
  });
  assertEquals(waits, [1700, 1700, 600]);
});

Deno.test("each of the lab's fields sets what it names, within its limits", () => {
  const tool = openTool(lab, SWEPT, 0);
  const typed = (label: string, text: string) => tool.type(label, text).model.setup;
  assertEquals(
    [typed("Turns", "40.6").turns, typed("Turns", "x").turns, typed("Turns", "").turns],
    [41, 41, 41],
  );
  assertEquals([typed("Runs", "0").runs, typed("Runs", "99").runs, typed("First seed", "0").seed], [
    1,
    20,
    0,
  ]);
  assertEquals([typed("From turn", "99").changes[0].turn, typed("At turn", "0").changes[1].turn], [
    41,
    0,
  ]);
  assertEquals(typed("Value", "7").changes[0], {
    kind: "set",
    key: "species.velociraptor.sight",
    turn: 41,
    value: 7,
  });
  for (const [label, text] of [["From", "3"], ["To", "9"], ["Step", "1,5"]]) typed(label, text);
  assertEquals(tool.model.setup.sweeps, [{ from: 3, to: 9, step: 1.5, index: 0 }]);
  assertEquals(
    ["wild", "classic"].map((name) => tool.enter("select", "change", name).model.setup.scenario),
    ["wild", undefined],
  );
  assertEquals(
    ["input", "change"].map((type) => tool.enter(".slider", type, "6").model.isDragging),
    [true, false],
  );
  assertEquals(changesOf(tool)[0].value, 6);
});

Deno.test("a rule's control suits its range", () => {
  const value = (set: string, use: (tool: LabTool) => unknown) => {
    const tool = openTool(lab, `seed=1&runs=1&turns=9&set=species.velociraptor.${set}&v=1`, 0);
    return use(tool), changesOf(tool)[0].value;
  };
  assertEquals(value("lifespan=50", (tool) => tool.type("Value", " ")), null);
  assertEquals(value("layChance=0.1", (tool) => tool.type("Value", "0,25")), 0.25);
  assertEquals(value("habitat=land", (tool) => tool.tap("Air")), "air");
  assertEquals(value("eats=eggs%2Bfish", (tool) => tool.tap("eggs").tap("corpses")), [
    "fish",
    "corpses",
  ]);
});

Deno.test("the lab's buttons add, sweep and remove a change, and ask another question", () => {
  const tool = openTool(lab, SWEPT, 0);
  assertEquals(tool.tap("Sweep").model.setup.sweeps, []);
  assertEquals(tool.tap("Sweep").model.setup.sweeps.map(({ index }) => index), [0]);
  assertEquals(tool.tap("Release animals").drawn().labels.length, 6);
  tool.tap("Release velociraptor").tap("Release animals").tap("Release plesiosaur");
  assertEquals(changesOf(tool).slice(2).map(({ turn, count }) => [turn, count]), [
    [15, 2],
    [6, 2],
  ]);
  tool.tap("Change a rule").enter("[aria-label=Search]", "input", "RAPTOR speed");
  assertMatch(tool.drawn().labels.join("|"), /^Velociraptor speed[^|]*\|Close$/);
  assertEquals([tool.tap("Close").model.search, tool.tap("Remove").model.setup.changes.length], [
    undefined,
    3,
  ]);
  assertEquals([tool.tap("Food").model.showsFood, tool.tap("Food").model.showsFood], [true, false]);
  assertEquals(tool.tap("Food").tap("Giants").model.setup, QUESTIONS[1].setup);
  assertEquals(tool.model.showsFood, false);
});

Deno.test("the lab offers another change until it has twenty", () => {
  const disabledWith = (count: number) => {
    const tool = openTool(lab, SWEPT, 0);
    const { setup } = tool.model;
    const changes = range(count).map((turn) => ({ ...setup.changes[1], turn }));
    tool.send({ kind: "set", setup: { ...setup, changes, sweeps: [] } });
    return tool.drawn().texts(".lab-controls [aria-disabled=true]");
  };
  assertEquals([19, 20].map(disabledWith), [[], ["Change a rule", "Release animals"]]);
});

Deno.test("a sweep stays with its change when another is removed", () => {
  const setup = { ...QUESTIONS[0].setup, sweeps: [{ from: 0, to: 1, step: 1, index: 1 }] };
  assertEquals([0, 1].map((at) => withoutChange(setup, at).sweeps[0]?.index), [0, undefined]);
  assertEquals(withoutChange(QUESTIONS[0].setup, 1).sweeps[0].index, 0);
});

Deno.test("a sweep counts only the seeds that have been run at every value", () => {
  const { model } = openTool(lab, SWEPT, 5);
  assertEquals([progressOf(model, "populations"), progressOf(model, "survival")], [[2, 2], [1, 2]]);
});

Deno.test("the lab tells each herd's fate, and how many last, as its command's table has them", async () => {
  const { texts } = openTool(lab, "seed=1&runs=3&turns=40&add=velociraptor=120@1&v=1").drawn();
  const command = texts("code")[0].replace("threefold ", "").replace(/--every \d+/, "--every 1");
  const rows = csvParse((await run(command)).stdout);
  const fates = ["1", "2", "3"].map((seed) => {
    const own = rows.filter((row) => row.seed === seed);
    const gone = own.find((row) => row.protoceratops === "0");
    const fate = gone ? `Gone at turn ${gone.turn}` : `${own.at(-1)!.protoceratops} at the end`;
    return `Seed ${seed} ${fate}`;
  });
  assertEquals(texts(".lab-runs button"), fates);
  assertEquals(texts(".lab-runs .danger"), fates.slice(0, 2));
  assertEquals(texts(".lab-populations h3"), ["The herd lasts in 1 of 3 runs"]);
});

Deno.test("the lab copies its link and each command, and downloads each table", () => {
  const tool = openTool(lab, SWEPT);
  assertEquals(tool.tap("Copy link").effects, [{ kind: "copy", text: `base#lab?${SWEPT}` }]);
  const { all, fire, texts } = tool.drawn();
  const asked = all(".lab-export button").map((button) => (fire(button, "click"), tool.effects[0]));
  assertEquals(
    asked.map((effect) => "name" in effect ? effect.name : "text" in effect && effect.text),
    [
      texts("code")[0],
      "survival.csv",
      texts("code")[1],
      "populations.csv",
    ],
  );
});

Deno.test("a refusal of the lab is brought into view, and a notice can be dismissed", () => {
  const tool = openTool(lab, "seed=1&runs=1&turns=30&add=velociraptor=9999@20&v=1");
  assertMatch(tool.drawn().revealed[0].textContent!, /^Seed 1 stopped: found [\d,]+ free squares/);
  assertStringIncludes(
    tool.tap("Seed 1 Stopped").drawn().texts(".toast")[0],
    "Seed 1 cannot be opened",
  );
  assertEquals(tool.tap("Dismiss").drawn().texts(".toast"), []);
});

Deno.test("a run that is opened on the map leads back to the lab, and other games Home", () => {
  const hash = "#lab?seed=5&runs=1&turns=9&v=1";
  const tab = openPage(hash).tap("Seed 5", "Close");
  assertEquals([tab.model.page.kind, tab.tap("Back to the lab").hash], ["game", hash]);
  assert(tab.tap("Seed 5").go("#").go("#deal/7").tap("Start").drawn().labels.includes("Home"));
});
