import { assert, assertEquals } from "@std/assert";
import { resultLine } from "../../lib/games/battle/views/report.ts";
import { EXAMPLE } from "../../lib/games/battle/page/workbench/examples.ts";
import { ARRAY_NAMES } from "../../lib/games/battle/page/workbench/frames.ts";
import { placingOf } from "../../lib/games/battle/page/workbench/placing.ts";
import {
  type Message,
  type Model,
  open,
  update,
} from "../../lib/games/battle/page/workbench/update.ts";
import { workbench } from "../../lib/games/battle/page/workbench/tool.tsx";
import { linkTo } from "../../lib/page/links.ts";
import { jsonLines, run } from "../support/memory_shell.ts";
import { spellings } from "../support/values.ts";
import { openPage } from "./page.ts";

const VISIT = { path: "", base: "", cores: 2, kept: undefined, previous: undefined };
const [START] = open(VISIT);

/** The model after some messages, and after any work that they ask for. */
function after(model: Model, ...messages: Message[]): Model {
  return messages.reduce((now, message) => {
    const [next, effects] = update(now, message);
    return after(
      next,
      ...effects.flatMap((each) =>
        each.kind === "work" ? [workbench.work(each.job, () => {})] : []
      ),
    );
  }, model);
}

const typed = (text: string) => after(START, { kind: "typed", text });
const generated = async (flags: string) => (await run(`battle generate --seed 1 ${flags}`)).stdout;
const unnumbered = (rows: readonly { index: number }[]) => rows.map(({ index: _, ...row }) => row);

Deno.test("the workbench shows what the command prints", async () => {
  for (const stdin of [EXAMPLE, await generated("--count 40"), "Ice, 1, 1"]) {
    const { result, arrays, decisions, best } = typed(stdin).analysis!;
    const [printed] = jsonLines(
      (await run("battle --json --arrays --explain --best", { stdin })).stdout,
    );
    assertEquals(`${resultLine(result)}\n`, (await run("battle", { stdin })).stdout);
    assertEquals(unnumbered(decisions), printed.explain);
    for (const name of ARRAY_NAMES) assertEquals(unnumbered(arrays[name]), printed.arrays[name]);
    assertEquals([best.outcome, best.damage], [printed.best.outcome, printed.best.damage]);
    assertEquals(
      best.shielded,
      [...printed.best.actions.keys()].filter((at) => printed.best.actions[at] === "shield"),
    );
  }
});

Deno.test("problems come by line, and go when they are mended", () => {
  const broken = typed("Fire, 1, .5\nWind, 1, .6\n\nIce, 0, .7");
  assertEquals(broken.problems.map(({ line }) => line), [2, 4]);
  assertEquals(after(broken, { kind: "typed", text: "Ice, 1, .7" }).problems, []);
});

Deno.test("a small file opens in the box, however it was saved", () => {
  for (const [name, source] of Object.entries(spellings(EXAMPLE))) {
    const { analysis, file, text } = after(typed(""), { kind: "opened", name, source });
    assertEquals([analysis, file, text.includes("\r")], [START.analysis, undefined, false], name);
  }
});

Deno.test("a large Round is read in a worker, and lists its ends and every Shield", async () => {
  const stdin = await generated("--count 5000 --pattern survivable");
  const opened: Message = { kind: "opened", name: "big", source: stdin };
  const [reading, effects] = update(START, opened);
  assertEquals([reading.isReading, effects.map(({ kind }) => kind)], [true, ["shelf", "work"]]);
  const { analysis, text, frames } = after(START, opened);
  const [{ explain, arrays }] = jsonLines(
    (await run("battle --json --arrays --explain", { stdin })).stdout,
  );
  const isAtAnEnd = (_: unknown, at: number) => at < 20 || at >= 4980;
  assertEquals(unnumbered(analysis!.arrays.a2), arrays.a2.filter(isAtAnEnd));
  assertEquals(
    unnumbered(analysis!.decisions),
    explain.filter((step: { action: string }, at: number) =>
      isAtAnEnd(step, at) || step.action === "shield"
    ),
  );
  assertEquals([text, frames], [EXAMPLE, []]);
});

Deno.test("each Round of a file can be chosen", () => {
  const two = typed("Round 1\nIce, 1, .5\nRound 2\nIce, 1, .5\nIce, 2, .6");
  const second = after(two, { kind: "choose-round", index: 1 });
  assertEquals([two.analysis!.size, second.analysis!.size], [1, 2]);
  assertEquals(after(second, { kind: "typed", text: "Ice, 1, .5" }).analysis!.index, 0);
});

Deno.test("typed text is kept, and comes back", () => {
  const [, effects] = update(START, { kind: "typed", text: "Ice, 1, .5" });
  const kept = effects.find((effect) => effect.kind === "keep")?.text;
  assertEquals(open({ ...VISIT, kept })[0].analysis!.size, 1);
});

Deno.test("an example or a random Round leaves the user's own text kept", () => {
  for (const kind of ["example", "random"] as const) {
    const [{ ownText, analysis }, effects] = update(typed("Ice, 1, .5"), { kind });
    assert(analysis!.size > 1 && effects.every((effect) => effect.kind !== "keep"));
    assertEquals(ownText, "Ice, 1, .5");
  }
});

Deno.test("the user's Round can be had back, whatever takes its place", () => {
  const [own, other] = ["Ice, 1, .5", "Fire, 2, .6"];
  type Tab = ReturnType<typeof openPage>;
  const type = (tab: Tab, text: string) =>
    tab.send({ kind: "tool", name: "round", message: { kind: "typed", text } });
  const shown = (tab: Tab) => (tab.model.tools.get("round") as Model).text;
  const replacements: ((tab: Tab) => Tab)[] = [
    ...["Example", "Random", "Clear"].map((label) => (tab: Tab) =>
      type(tab.tap(label), `${shown(tab)} `)
    ),
    (tab) => tab.open(other),
    (tab) => tab.go(linkTo("#open", other)!),
  ];
  for (const replace of replacements) {
    const tab = replace(type(openPage("#round"), own)).reload();
    assert(shown(tab) !== own);
    assertEquals(shown(tab.tap(own)), own);
    assert(tab.open(other).tap(`Delete ${own}`, "Keep it").reload().drawn().text.includes(own));
    assertEquals(tab.tap(`Delete ${own}`, "Delete it").reload().drawn().text.includes(own), false);
  }
});

Deno.test("a Round from another tab outlives this tab's typing", () => {
  const first = openPage("#round").open("Ice, 1, .5");
  openPage("#round", first.store).open("Fire, 2, .6");
  const { labels } = first.send({ kind: "refresh" }).open("Ice, 3, .7").reload().drawn();
  assert(labels.includes("Delete Fire, 2, .6"));
});

Deno.test("a layout that speaks of speed opens as a temple, and leaves the Round alone", () => {
  const tab = openPage("#round").open("Ice, 1, .5").open(
    "size 2x1\n0 0 1 0\n1 0 0 0\nboots of speed\n",
  ).tap("Classic");
  assertEquals(tab.model.page.kind === "game" && tab.model.page.stage.entry.game.name, "temple");
  assertEquals((tab.reload().go("#round").model.tools.get("round") as Model).text, "Ice, 1, .5");
});

Deno.test("a sort's pictures give each attack a place of its own, and end in its array", async () => {
  const rounds = [EXAMPLE, await generated("--count 13 --pattern boundaries"), "Ice, 1, 1"];
  for (const text of [...rounds, after(START, { kind: "random" }).text]) {
    for (const sort of ARRAY_NAMES) {
      const { frames, analysis } = after(typed(text), { kind: "choose-sort", array: sort });
      const { input, order } = analysis!.traces![sort];
      assertEquals(frames.at(-1)![sort === "a3" ? "result" : "array"], order);
      const placing = placingOf(frames, 5);
      for (const frame of frames) {
        const boxes = input.map((_, item) => placing.item(frame, item));
        assertEquals(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size, input.length);
        assert(boxes.every(({ x, y }) => x < 5 && y + 1 <= placing.height), frame.caption);
      }
    }
  }
});

Deno.test("a sort plays to its end, stops when stepped, and plays again from the start", () => {
  const [play, tick] = [{ kind: "play", isPlaying: true }, { kind: "tick" }] as const;
  const where = ({ at, isPlaying }: Model) => [at, isPlaying];
  const playing = after(START, play, tick);
  assertEquals(where(playing), [2, true]);
  assertEquals(where(after(playing, { kind: "seek", at: 1 }, tick)), [1, false]);
  const ended = after(playing, ...START.frames.map(() => tick));
  assertEquals(where(ended), [START.frames.length - 1, false]);
  assertEquals(where(after(ended, play)), [0, true]);
});
