import { templeGame } from "../../temple/game.ts";
import { start, startOrdeal } from "../../temple/start.ts";
import { type Command, isOrdeal, type State } from "../../temple/state.ts";
import { type Call, SEED_FLAG, seedOf, type Subcommand } from "../call.ts";
import type { Task } from "../effect.ts";
import type { Playable, Start } from "../play/begin.ts";
import { play } from "../play/play.ts";
import { PLAIN_FLAG, PLAY_FLAGS } from "../play/options.ts";
import { completeLayout, LAYOUT_FLAGS, readLayoutDraft } from "./layout.ts";

export const playable: Playable<State, Command, null> = {
  game: templeGame,
  startAfresh,
  skinFor: (state) => isOrdeal(state) ? () => import("../../temple/screen/skin.ts") : undefined,
};

export const subcommand: Subcommand = {
  operands: "[LAYOUT]",
  mostOperands: 1,
  flags: [
    { name: "ordeal", help: "Race a torch for the tribute, with wishes to spend" },
    SEED_FLAG,
    ...LAYOUT_FLAGS,
    PLAIN_FLAG,
    ...PLAY_FLAGS,
  ],
  examples: [
    "threefold temple",
    "threefold temple --ordeal",
    "threefold temple --seed 7 < script.txt",
    "threefold temple my_temple.txt --save temple.json",
  ],
  run: (call) => play(playable, call),
};

export function* startAfresh(call: Call): Task<Required<Start<State>>> {
  const layout = yield* completeLayout(call, yield* readLayoutDraft(call));
  const seed = yield* seedOf(call);
  return { start: (call.switches.has("ordeal") ? startOrdeal : start)(seed, layout), seed };
}
