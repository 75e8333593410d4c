// Line mode's reducer, called directly.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import templeWin from "../../data/temple_win.txt" with { type: "text" };
import { unpainted } from "../../lib/engine/game.ts";
import { openLineMode, timeout, update } from "../../lib/cli/lines/line_mode.ts";
import type { FrontEffect } from "../../lib/play/program.ts";
import { openPlay } from "../../lib/play/model.ts";
import { andThen } from "../../lib/play/step.ts";
import { park, temple } from "../../mod.ts";
import { REGISTERED } from "../support/listed.ts";
import { jsonLines, run } from "../support/memory_shell.ts";

const PIPED = { json: false, strict: false, paint: unpainted, hasPlayer: false, isEchoed: false };
const SIGHUP = { kind: "stop", stop: { kind: "interrupted", signal: "SIGHUP" } } as const;

const textOf = (effects: readonly FrontEffect[], kind: string) =>
  effects.map((effect) => effect.kind === kind && "text" in effect ? effect.text : "").join("");
const script = (text: string) => ({ kind: "lines", lines: text.split("\n") } as const);
const parkLines = (options = {}) =>
  openLineMode(openPlay(REGISTERED.park.game, {}, park.start(1)), { ...PIPED, ...options })[0];
const templeLines = (config = {}) =>
  openLineMode(openPlay(REGISTERED.temple.game, config, temple.start(7)), PIPED)[0];

Deno.test("a whole line game: its ending is a value, with the save among the effects", () => {
  let step = update(templeLines({ save: "s" }), script(templeWin));
  while (!step[0].stop && timeout(step[0]) === 0) {
    step = andThen(step, (model) => update(model, { kind: "tick" }));
  }
  const [{ play, stop }, effects] = step;
  assertEquals(stop, { kind: "done" });
  assertStringIncludes(textOf(effects, "print"), "You have won the game!");
  assertEquals(textOf(effects, "save"), temple.save(play.session.state as temple.State));
});

Deno.test("a wait that a signal cuts short is still answered", () => {
  const [started] = update(parkLines({ json: true }), script("wait 10000"));
  const [{ play }, effects] = update(started, SIGHUP);
  assertEquals(JSON.parse(textOf(effects, "print")).events, play.session.state.events);
});

Deno.test("a failure to print the last output replaces a clean stop, and no other", () => {
  const failed = { kind: "failed", message: "mute" } as const;
  const stopAfter = (first: typeof SIGHUP | { kind: "end" }) =>
    update(update(parkLines(), first)[0], { kind: "stop", stop: failed })[0].stop;
  assertEquals([stopAfter({ kind: "end" }), stopAfter(SIGHUP)], [failed, SIGHUP.stop]);
});

Deno.test("a long script's output is written as it gathers", () => {
  const [model, effects] = update(templeLines(), script("look\n".repeat(1000)));
  assert(model.at < 1000 && textOf(effects, "print") !== "");
});

Deno.test("line mode listens after each slow command, and a player sees its answer at once", () => {
  for (const hasPlayer of [false, true]) {
    const [{ play }, effects] = update(parkLines({ hasPlayer }), script("e\ne"));
    const { turn } = play.session.state as park.State;
    assertEquals([turn, effects.length], [1, hasPlayer ? 1 : 0]);
  }
});

Deno.test("with --json, the last answer to each line says that it is the last", async () => {
  const { stdout } = await run("park --seed 1 --json", {
    stdin: "n; wait 3; xyzzy\n\nlook\ns s\n",
  });
  assertEquals(jsonLines(stdout).map(({ last }) => +last).join(""), "1001101");
  const ended = await run("battle play --json", { stdin: "teleport; armor\n" });
  assertEquals(jsonLines(ended.stdout).map(({ last }) => last), [true, true]);
});
