// The terminal's reducer, called directly.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import parkWin from "../../data/park_win.txt" with { type: "text" };
import { frameOf } from "../../lib/terminal/frame.ts";
import { openTerminal } from "../../lib/terminal/model.ts";
import { timeout, update } from "../../lib/terminal/terminal.ts";
import { openPlay } from "../../lib/play/model.ts";
import { openScreen } from "../../lib/screen/screen.ts";
import { park } from "../../mod.ts";
import { REGISTERED } from "../support/listed.ts";

const keys = (...pressed: string[]) => ({ kind: "keys", keys: pressed } as const);
const command = (text: string) => keys(":", ...text, "enter");

const { game, gameScreen, terminal } = REGISTERED.park;
const { drawing } = await terminal();

function opened(config = {}) {
  const screen = openScreen(openPlay(game, config, park.start(1)), gameScreen);
  return openTerminal({ ...screen, dialog: undefined }, drawing, { columns: 80, rows: 24 });
}
type Model = ReturnType<typeof opened>;

/** Gives each input in turn, and after each as many ticks as the model is busy for. */
function fold(model: Model, ...inputs: ReturnType<typeof keys>[]) {
  for (const input of inputs) {
    [model] = update(model, input);
    while (timeout(model) === 0) [model] = update(model, { kind: "tick" });
  }
  return model;
}

const stateOf = (model: Model) => model.screen.play.session.state as park.State;

Deno.test("a whole screen game: a held key leaves its end card in view, and q leaves", () => {
  const moves = parkWin.split("\n").filter((line) => /^\w/.test(line)).map(command);
  const won = fold(opened(), ...moves, keys("tab", "tab"), keys("enter", " ", "r"));
  const shown = frameOf(won).map((row) => row.map(({ glyph }) => glyph).join("")).join("\n");
  assertEquals([park.status(stateOf(won)), won.screen.dialog?.kind], ["won", "summary"]);
  assertStringIncludes(shown, "R play again");
  assertEquals(fold(won, keys("q")).stop, { kind: "done" });
  assertEquals(fold(won, keys("R")).screen.nextGame, "restart");
  assertEquals(park.status(stateOf(fold(won, keys("z")))), "playing");
});

Deno.test("a key stops a long wait, and a line of several commands", () => {
  const turnAfter = (line: string) =>
    stateOf(fold(update(opened(), command(line))[0], keys("escape"))).turn;
  assert(turnAfter("wait 10000") > 0 && turnAfter("wait 10000") < 500);
  assertEquals(turnAfter("e; e; e"), 1);
});

Deno.test("a signal saves the part of a wait that was played", () => {
  const [started] = update(opened({ save: "s" }), command("wait 999"));
  const stop = { kind: "interrupted", signal: "SIGHUP" } as const;
  const [, [save]] = update(started, { kind: "stop", stop });
  assert(save.kind === "save" && JSON.parse(save.text).state.turn > 0);
});

Deno.test("a kept game asks for a tick only while it has something to save", () => {
  const moved = fold(opened({ isKept: true }), keys("right"), keys("left"));
  assert(timeout(moved)! > 0);
  assertEquals(timeout(update(moved, { kind: "tick" })[0]), undefined);
});
