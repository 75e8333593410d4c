import { defineGame, type Game } from "../../engine/game.ts";
import { decode, encode } from "./formats/saves/codec.ts";
import { withLog } from "./formats/saves/log_codec.ts";
import { HELP, isMove, LANGUAGE } from "./command.ts";
import { legal } from "./rules/player/act.ts";
import { reduce, unfold } from "./reduce.ts";
import { type Command, type State, status } from "./state.ts";
import { resultOf } from "./rules/scenario/judge.ts";
import type { Area } from "./rules/world/world.ts";
import { CLASSIC_AIM } from "./views/goals.ts";
import { figure, review } from "./views/review.ts";
import { farewell, narrate } from "./views/text.ts";
import { fullView, view } from "./views/view.ts";

export type ParkTypes = Readonly<{ state: State; command: Command }>;

export const parkGame: Game<ParkTypes> = defineGame({
  name: "park",
  aim: ({ scenario }) => scenario?.problem ?? CLASSIC_AIM,
  help: ({ scenario }) =>
    scenario ? HELP.map((row) => row[0] === "hint" ? ["hint", "hear a tip"] : row) : HELP,
  look: (state) => reduce(state, { kind: "look" }),
  language: LANGUAGE,
  reduce,
  unfold,
  isSlow: () => true,
  result: resultOf,
  figure,
  withLog,
  review,
  isMove,
  status,
  legal,
  text: narrate,
  farewell,
  view,
  fullView,
  saveVersion: 2,
  // A dinosaur and an egg on each square of two 500 × 500 maps, or as many fish as the bytes hold.
  saveLimits: { bytes: 80 * 2 ** 20, parts: 3_000_000, numbers: 26_000_000, fractions: 1_000_000 },
  encode,
  decode,
  weight: ({ areas: { north, south } }) => 2048 + bytesOf(north) + bytesOf(south),
});

function bytesOf({ terrain, fish, dinosaurs, items }: Area): number {
  return terrain.length + 5 * fish.length + 80 * dinosaurs.length + 64 * items.length;
}
