import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as E from "fp-ts/lib/Either.js";
import { census } from "../../lib/games/park/rules/world/census.ts";
import { numberIn } from "../../lib/games/park/page/lab/views/fields.tsx";
import { hashOf, parseLink } from "../../lib/games/park/page/lab/link.ts";
import type { LabStep, Message, Model } from "../../lib/games/park/page/lab/model.ts";
import { choicesOf } from "../../lib/games/park/page/lab/views/picker.tsx";
import { planOf } from "../../lib/games/park/page/lab/plan.ts";
import { QUESTIONS } from "../../lib/games/park/page/lab/questions.ts";
import {
  jobsIn,
  outcomesOf,
  problemsIn,
  progressOf,
} from "../../lib/games/park/page/lab/results.ts";
import { withChange, withValue } from "../../lib/games/park/page/lab/setup.ts";
import { rangeOf, sliderStops, withSweep } from "../../lib/games/park/page/lab/stops.ts";
import { open, update, work } from "../../lib/games/park/page/lab/update.ts";
import { park } from "../../mod.ts";
import { play } from "../games/park/support.ts";
import { run } from "../support/memory_shell.ts";
import { valueOf } from "../support/values.ts";

const SMALL = "seed=4294967295&runs=2&turns=45&set=species.velociraptor.sight=2&" +
  "add=velociraptor=8@20&sweep=0_2_8_3&v=1";

const opened = (path: string) =>
  open({ path, base: "", cores: 2, kept: undefined, previous: undefined });
const jobsOf = ([, effects]: LabStep) =>
  effects.flatMap((effect) => effect.kind === "work" ? [effect.job] : []);

/** The model once all the work that a step leads to is done. */
function settled(step: LabStep): Model {
  let [model] = step;
  const jobs = jobsOf(step);
  for (const job of jobs) {
    const next = update(model, work(job, () => {}));
    [model] = next;
    jobs.push(...jobsOf(next));
  }
  return model;
}

const textOf = (model: Model, message: Message) =>
  (update(model, message)[1][0] as { text: string } | undefined)?.text;
const slid = ({ setup }: Model, value: number, isDragging = false): Message => (
  { kind: "set", setup: withChange(setup, 0, withValue(setup.changes[0], value)), isDragging }
);

Deno.test("each of the lab's CSVs is what its command prints, byte for byte", async () => {
  const wild = "scenario=wild&seed=1&runs=2&turns=25&add=rex=1@0&set=fish.chance=0.3@9&" +
    "set=species.pteranodon.eats=fish%2Beggs&set=species.pteranodon.lifespan=null";
  for (const path of [SMALL, `${wild}&sweep=0_0_2_2&v=1`, `${wild}&sweep=1_0.3_0_0.1&v=1`]) {
    const model = settled(opened(path));
    for (const table of ["populations", "survival"] as const) {
      const command = textOf(model, { kind: "copy-command", table })!;
      const { stdout, status } = await run(command.replace("threefold ", ""));
      assertEquals([textOf(model, { kind: "download", table }), 0], [stdout, status]);
    }
  }
});

Deno.test("there is no CSV until all its runs are in", () => {
  const step = opened(SMALL);
  const [model] = update(step[0], work(jobsOf(step)[0], () => {}));
  assertEquals(progressOf(model, "populations"), [1, 2]);
  assert(model.series.length > 0, "the first run is charted at once");
  assertEquals(textOf(model, { kind: "download", table: "populations" }), undefined);
});

Deno.test("the first run is charted as it goes, and its rows are still the command's", async () => {
  const step = opened("seed=1&runs=1&turns=250&v=1");
  const reports: Message[] = [];
  const ran = work(jobsOf(step)[0], (message) => reports.push(message));
  const herds = reports.map((message) =>
    update(step[0], message)[0].series.find(({ name }) => name === "protoceratops")!.points
  );
  assertEquals(herds.map((points) => [points[0].median, points.at(-1)!.x]), [[4, 99], [4, 199]]);
  const [done] = update(step[0], ran);
  assert(update(done, reports[0])[0] === done, "a late report changes nothing");
  assertEquals(
    textOf(done, { kind: "download", table: "populations" }),
    (await run("park simulate --seed 1 --turns 250 --every 10")).stdout,
  );
});

Deno.test("a link holds the whole setting", () => {
  for (const { setup } of QUESTIONS) {
    const linked = valueOf(parseLink(hashOf(setup).slice("#lab?".length)));
    assertEquals(linked, setup);
  }
});

Deno.test("a bad link opens the first question, and says why", () => {
  const causes = {
    "cut short": SMALL.slice(0, -6),
    "newer page": SMALL.replace("v=1", "v=3"),
    "too long": `${"set=adultAge=3&".repeat(300)}v=1`,
    "no park": `scenario=constructor&${SMALL}`,
    "for turns": SMALL.replace("turns=45", "turns=1e9"),
    "no number for runs": SMALL.replace("runs=2", "runs=two"),
    "changes no run": `set=shop.boat=1&${SMALL}`,
    "damaged sweep": SMALL.replace("sweep=0", "sweep=7"),
    "a damaged sweep": `${SMALL}&set=adultAge=3&sweep=1_1_2_1&sweep=2_1_2_1`,
    "adultAge": `set=adultage2=1&${SMALL}`,
  };
  for (const [cause, path] of Object.entries(causes)) {
    const [{ notice, setup }] = opened(path);
    assertStringIncludes(notice!, cause);
    assertEquals(setup, QUESTIONS[0].setup);
  }
});

Deno.test("an impossible setting is named, and runs nothing", () => {
  const step = opened(`set=species.protoceratops.speed=99&${SMALL}`.replace("sweep=0", "sweep=1"));
  assertStringIncludes(problemsIn(step[0], "populations")[0].message, "speed");
  assertEquals(jobsOf(step), []);
  const crowded = settled(opened(SMALL.replace("=8@20", "=9999@20")));
  assertStringIncludes(problemsIn(crowded, "populations")[0].message, "free squares");
});

Deno.test("a problem is in the lab's words, and names a change as its card does", () => {
  const cases = [
    ["@20", "@99", "Release velociraptor comes at turn 99, but a run ends at turn 45."],
    ["sight=2", "sight=-1", "Velociraptor sight must be at least "],
    ["sight=2", "sight=1e9", "Velociraptor sight must be at most "],
    ["sight=2", "sight=2.5", "Velociraptor sight must be whole, not 2.5."],
    [
      "&add",
      "&set=species.velociraptor.sight=3&add",
      "Velociraptor sight is set twice from turn 0",
    ],
    ["&add", "&set=species.velociraptor.holds=1&add", "These rules do not fit together"],
    ["0_2_8_3", "0_2_2_3", "From, To and Step must give 2 to 25 values."],
    ["0_2_8_3", "0_1_26_1", "From, To and Step must give 2 to 25 values."],
    ["0_2_8_3", "1_1_2_0.5", "From, To and Step must give whole numbers of animals."],
    ["0_2_8_3", "0_2_3_0.5", "Velociraptor sight must be whole, not 2.5."],
  ];
  for (const [from, to, said] of cases) {
    const [model] = opened(SMALL.replace(from, to));
    const [{ message }] = [...problemsIn(model, "populations"), ...problemsIn(model, "survival")];
    assertStringIncludes(message, said);
  }
  for (const [from, to] of [["@20", "@45"], ["0_2_8_3", "0_1_25_1"], ["0_2_8_3", "1_0_1_1"]]) {
    assertEquals(problemsIn(opened(SMALL.replace(from, to))[0], "survival"), []);
  }
});

Deno.test("a typed comma is a decimal point, unless it groups thousands", () => {
  assertEquals(["1,5", ",5", "0,005", "1,000", "2.5"].map(numberIn), [1.5, 0.5, 0.005, 1000, 2.5]);
});

Deno.test("the setting before a whole drag stays as a ghost", () => {
  const before = settled(opened(SMALL));
  const dragged = [slid(before, 5, true), slid(before, 8, true), slid(before, 8)]
    .reduce((model, message) => settled(update(model, message)), before);
  assert(dragged.ghost === before.series && dragged.series !== before.series);
});

Deno.test("a moved slider cancels the runs that it made stale, and repeats none", () => {
  const [busy] = opened(SMALL.replace("&sweep=0_2_8_3", ""));
  const stopped = update(update(busy, slid(busy, 9))[0], { kind: "stop-stale" });
  assertEquals(stopped[1].map(({ kind }) => kind), ["cancel", "cancel", "work", "work"]);
  assert(jobsOf(stopped).every(({ id }) => id.includes("sight=9")));
  const swept = settled(opened(SMALL));
  assertEquals(jobsOf(update(swept, slid(swept, 5))), []);
});

Deno.test("each rule on offer can be set, and each number slid and swept", () => {
  const [model] = opened("seed=1&runs=1&turns=50&v=1");
  for (const change of choicesOf(model)) {
    const setup = { ...model.setup, changes: [change] };
    const name = JSON.stringify(change);
    assert(E.isRight(planOf(model.park, setup, "populations")), name);
    const range = rangeOf(change);
    if (range.kind !== "number") continue;
    const { from, to, step } = sliderStops(model.park, change);
    assert(from >= range.min && to > from && (!range.isWhole || Number.isInteger(step)), name);
    assert(E.isRight(planOf(model.park, withSweep(model.park, setup, 0), "survival")), name);
  }
});

Deno.test("a run opens as a save in which waiting gives the charted run", () => {
  const paths = [
    "seed=3&runs=1&turns=120&add=rex=6@30&add=raptor=0@30&set=terrain.treeChance=0@50&v=1",
    "scenario=breakout&seed=3&runs=1&turns=120&add=rex=1@0&set=adultAge=9&v=1",
    "scenario=wild&seed=3&runs=1&turns=60&v=1",
  ];
  for (const path of paths) {
    const model = settled(opened(path));
    const [effect] = update(model, { kind: "visit", seed: 3 })[1];
    assert(effect.kind === "look");
    let state = valueOf(park.load(effect.save));
    while (state.turn < model.setup.turns) state = play(state, "wait");
    assertEquals(census(state), outcomesOf(model, jobsIn(model.populations)[0])[0].counts);
  }
});
