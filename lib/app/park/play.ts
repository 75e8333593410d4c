import { parkGame } from "../../park/game.ts";
import type { Call, Subcommand } from "../call.ts";
import { load, type Task } from "../effect.ts";
import { begin } from "../play/begin.ts";
import { playLines } from "../play/line_loop.ts";
import { PLAY_FLAGS } from "../play/options.ts";
import { SETUP_FLAGS, startAfresh } from "./setup.ts";

export const subcommand: Subcommand = {
  flags: [
    ...SETUP_FLAGS,
    { name: "plain", help: "Play line by line, even at a terminal" },
    ...PLAY_FLAGS,
  ],
  examples: [
    "threefold park",
    "threefold park --save park.json",
    "echo 'go shop; buy tag 10; wait 50; map' | threefold park --seed 1",
  ],
  *run(call: Call): Task<void> {
    const { environment, switches } = call;
    const beginning = yield* begin(parkGame, call, startAfresh);
    const wantsLines = ["plain", "json", "strict"].some((flag) => switches.has(flag));
    if (wantsLines || !environment.isTerminal.stdin || !environment.isTerminal.stdout) {
      return yield* playLines(beginning, environment);
    }
    const { playOnScreen } = yield* load(() => import("../play/screen_loop.ts"));
    yield* playOnScreen(beginning, environment);
  },
};
