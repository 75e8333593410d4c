// Whole games, played by calling `update` alone: no shell, not even one in memory.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as E from "fp-ts/lib/Either.js";
import parkWin from "../../data/park_win.txt" with { type: "text" };
import templeWin from "../../data/temple_win.txt" with { type: "text" };
import { unpainted } from "../../lib/engine/game.ts";
import * as lines from "../../lib/front/lines/update.ts";
import type { Effect, Program, Step } from "../../lib/front/program.ts";
import { openSitting } from "../../lib/play/update.ts";
import { parkGame } from "../../lib/park/game.ts";
import { skin } from "../../lib/park/ui/game_ui.ts";
import { templeGame } from "../../lib/temple/game.ts";
import { frameOf } from "../../lib/front/terminal/frame.ts";
import { openScreen } from "../../lib/ui/screen.ts";
import * as screen from "../../lib/ui/update.ts";
import { park, temple } from "../../mod.ts";

const TICK = { kind: "tick" } as const;
const PIPED = { paint: unpainted, hasPlayer: false, isEchoed: false };
const OPTIONS = { json: false, strict: false };

/** Gives each input in turn, and after each as many ticks as the model is busy for. */
function fold<Model, Input>(
  { update, awaiting }: Program<Model, Input | typeof TICK>,
  first: Step<Model>,
  inputs: Input[],
): Step<Model> {
  let [model, effects] = first;
  const give = (input: Input | typeof TICK) => {
    const [next, more] = update(model, input);
    [model, effects] = [next, [...effects, ...more]];
  };
  for (const input of inputs) {
    give(input);
    for (
      let wait = awaiting(model);
      wait.kind === "user" && wait.ms === 0;
      wait = awaiting(model)
    ) give(TICK);
  }
  return [model, effects];
}

const textOf = (effects: readonly Effect[], kind: string) =>
  effects.map((effect) => effect.kind === kind && "text" in effect ? effect.text : "").join("");
const script = (text: string) => ({ kind: "lines", lines: text.split("\n") } as const);
const keys = (...pressed: string[]) => ({ kind: "keys", keys: pressed } as const);
const command = (text: string) => keys(":", ...text, "enter");
const parkLines = (options = {}) =>
  lines.openLines(openSitting(parkGame, { ...OPTIONS, ...options }, park.start(1)), PIPED);
const SIGHUP = { kind: "stop", stop: { kind: "interrupted", signal: "SIGHUP" } } as const;
const parkScreen = (options = {}) =>
  openScreen(openSitting(parkGame, { ...OPTIONS, ...options }, park.start(1)), skin, {
    columns: 80,
    rows: 24,
  });

Deno.test("a whole line game: its ending is a value, with the save among the effects", () => {
  const sitting = openSitting(
    templeGame,
    { ...OPTIONS, save: "s", expect: "won" },
    temple.start(7),
  );
  const first = lines.openLines(sitting, PIPED);
  const [model, effects] = fold<typeof first[0], lines.LinesInput<temple.State>>(lines, first, [
    script(templeWin),
  ]);
  assertEquals(model.sitting.phase, { kind: "closed", stop: { kind: "done" }, status: 0 });
  assertStringIncludes(textOf(effects, "print"), "You have won the game!");
  assertEquals(textOf(effects, "save"), temple.save(model.sitting.session.state));
  assertEquals(first[0].sitting.session.state, temple.start(7));
});

Deno.test("a whole screen game: a held key leaves its summary in view, and q leaves", () => {
  const moves = parkWin.split("\n").filter((line) => /^\w/.test(line)).map(command);
  const play = (from: ReturnType<typeof parkScreen>, inputs: ReturnType<typeof keys>[]) =>
    fold<typeof from, ReturnType<typeof keys>>(screen, [from, []], inputs)[0];
  const won = play(parkScreen(), [
    keys(" "),
    ...moves,
    keys("tab", "tab"),
    keys("enter", " ", "r"),
  ]);
  const shown = frameOf(won).map((row) => row.map(({ glyph }) => glyph).join("")).join("\n");
  assertEquals([park.status(won.sitting.session.state), won.dialog.kind], ["won", "summary"]);
  assertStringIncludes(shown, "R play again");
  assertEquals([play(won, [keys("q")]).sitting.phase.kind, play(won, [keys("R")]).again], [
    "closed",
    "same",
  ]);
  assertEquals(park.status(play(won, [keys("z")]).sitting.session.state), "playing");
});

Deno.test("a long wait comes in slices, and ends where the reducer's own does", () => {
  const [started] = lines.update(parkLines()[0], script("wait 400"));
  assertEquals([started.sitting.phase.kind, started.sitting.session.state.turn], ["unfolding", 0]);
  const [{ sitting }] = fold<typeof started, typeof TICK>(lines, [started, []], [TICK]);
  assertEquals(sitting.session.state, park.reduce(park.start(1), { kind: "wait", turns: 400 }));
});

Deno.test("a signal cuts a wait short, and it is saved and recorded as the shorter wait", () => {
  const [started] = lines.update(parkLines({ save: "s", record: "r" })[0], script("wait 10000"));
  const [stopped, effects] = lines.update(started, SIGHUP);
  const turns = Number(/^wait (\d+)$/m.exec(textOf(effects, "append"))?.[1]);
  assert(turns > 0 && turns < 500);
  assertEquals(
    textOf(effects, "save"),
    park.save(park.reduce(park.start(1), { kind: "wait", turns })),
  );
  const [saved] = lines.update(stopped, { kind: "saved", occasion: "final", file: E.right("s") });
  const { phase } = lines.update(saved, TICK)[0].sitting;
  assertEquals(phase.kind === "closed" && phase.status, 129);
});

Deno.test("a journey that is cut short is spelt as one that ends at the same state", () => {
  const row = (text: string) => text.padEnd(400, ".");
  const map = park.parseMap(
    `[north]\n${`${row("")}\n`.repeat(30)}[south]\n${row("$@")}\n${`${row("")}\n`.repeat(29)}`,
  );
  assert(E.isRight(map));
  const start = park.start(1, { map: map.right });
  const { state, unfinished } = parkGame.unfold!(start, { kind: "go", to: [400, 30] });
  const shorter = park.parseCommand(unfinished!.soFar);
  assert(E.isRight(shorter));
  assertEquals(park.reduce(start, shorter.right), state);
});

Deno.test("on the screen a key stops a long wait, and undo takes back the part that was played", () => {
  const [started] = screen.update(parkScreen(), keys(" ", ":", ..."wait 10000", "enter"));
  const [cut] = screen.update(started, keys("escape"));
  const { turn } = cut.sitting.session.state;
  assert(turn > 0 && turn < 500 && cut.sitting.phase.kind === "ready");
  assertEquals(screen.update(cut, keys("z"))[0].sitting.session.state.turn, 0);
});

Deno.test("a game that is saved as it goes is saved in the first pause after a move", () => {
  const [moved, atOnce] = screen.update(
    parkScreen({ save: "s", savesAlways: true }),
    keys(" ", "right"),
  );
  const [rested, inPause] = screen.update(moved, TICK);
  assertEquals([atOnce, textOf(inPause, "save")], [[], park.save(moved.sitting.session.state)]);
  assertEquals(screen.awaiting(rested), { kind: "user", ms: undefined });
  const [next] = screen.update(rested, keys("right"));
  assertEquals(textOf(screen.update(next, TICK)[1], "save"), park.save(next.sitting.session.state));
});

Deno.test("a wait that a signal cuts short is still answered", () => {
  const [started] = lines.update(parkLines({ json: true })[0], script("wait 10000"));
  const [{ sitting }, effects] = lines.update(started, SIGHUP);
  assertEquals(JSON.parse(textOf(effects, "print")).events, sitting.session.state.events);
});

Deno.test("on the screen too, a signal saves the part of a wait that was played", () => {
  const [started] = screen.update(
    parkScreen({ save: "s" }),
    keys(" ", ":", ..."wait 999", "enter"),
  );
  assert(JSON.parse(textOf(screen.update(started, SIGHUP)[1], "save")).state.turn > 0);
});

Deno.test("a failure on the way out is told, and makes the status 1 even after a signal", () => {
  const ending = (...inputs: lines.LinesInput<park.State>[]) => {
    const model = inputs.reduce((each, input) => lines.update(each, input)[0], parkLines()[0]);
    const [{ sitting: { phase } }, effects] = lines.update(model, TICK);
    return [phase.kind === "closed" && phase.status, textOf(effects, "note")];
  };
  const unsaved = { kind: "saved", occasion: "final", file: E.left("full") } as const;
  const unprinted = { kind: "stop", stop: { kind: "failed", message: "mute" } } as const;
  assertEquals(ending({ kind: "end" }, unprinted), [1, "mute\n"]);
  assertEquals(ending(SIGHUP, unsaved, unsaved), [1, "full\n"]);
});

Deno.test("a routine save's reply is not taken for that of a save that was ordered", () => {
  const [filing] = lines.update(parkLines()[0], script("save mine"));
  const routine = { kind: "saved", occasion: "routine", file: E.right("s") } as const;
  assertEquals(lines.update(filing, routine)[0].sitting.phase.kind, "filing");
});

Deno.test("a long script's output is written as it gathers", () => {
  const [first] = lines.openLines(openSitting(templeGame, OPTIONS, temple.start(7)), PIPED);
  const [model, effects] = lines.update(first, script("look\n".repeat(1000)));
  assert(model.at < 1000 && textOf(effects, "print") !== "");
});

Deno.test("play listens after each slow command, and a player sees its answer at once", () => {
  for (const hasPlayer of [false, true]) {
    const [model, effects] = lines.update(
      { ...parkLines()[0], manner: { ...PIPED, hasPlayer } },
      script("e\ne"),
    );
    assertEquals([model.sitting.session.state.turn, effects.length], [1, hasPlayer ? 1 : 0]);
  }
});

Deno.test("a game that is saved as it goes waits for a pause, but not for ever", () => {
  const first = parkScreen({ save: "s", savesAlways: true });
  const wait = screen.awaiting(screen.update(first, keys(" ", "right"))[0]);
  assert(wait.kind === "user" && wait.ms !== undefined);
  const [, effects] = screen.update(first, keys(" ", ...".".repeat(25)));
  assertEquals(effects.map(({ kind }) => kind), ["save"]);
});

Deno.test("on the screen a line of several commands stops at a refusal, or at a key", () => {
  const turnAfter = (...inputs: ReturnType<typeof keys>[]) => {
    const [started] = screen.update(screen.update(parkScreen(), keys(" "))[0], inputs[0]);
    const [model] = fold<typeof started, ReturnType<typeof keys> | typeof TICK>(
      screen,
      [started, []],
      [inputs[1] ?? TICK],
    );
    return model.sitting.session.state.turn;
  };
  assertEquals(turnAfter(command("e; e; e")), 3);
  assertEquals(turnAfter(command("e; sell boat; e")), 1);
  assertEquals(turnAfter(command("e; e; e"), keys("escape")), 1);
});
