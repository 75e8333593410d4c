import * as E from "fp-ts/lib/Either.js";
import { defineGame, type Game } from "../../engine/game.ts";
import { MAX_FILE_BYTES } from "../../text/problem.ts";
import { decode, encode } from "./formats/codec.ts";
import { HELP, LANGUAGE } from "./command.ts";
import { legal, reduce } from "./reduce.ts";
import { dealResult, verifyDeal } from "./solver/dealer.ts";
import { type Command, isDeal, type State, status } from "./state.ts";
import { ADVICE_HELP, DEAL_AIM } from "./views/deal_text.ts";
import { figure, review } from "./views/review.ts";
import { farewell, narrate } from "./views/text.ts";
import { view } from "./views/view.ts";

export type BattleTypes = Readonly<{ state: State; command: Command }>;

const AIM = "Survive Lord Bug's attacks with 5 Shields, and less than 1200000 Damage taken.";

export const battleGame: Game<BattleTypes> = defineGame({
  name: "battle",
  prompt: "Shield, armor or teleport? ",
  aim: (state) => isDeal(state) ? DEAL_AIM : AIM,
  help: (state) =>
    HELP.map(([name, what]) => [name, name === "advise" && isDeal(state) ? ADVICE_HELP : what]),
  look: (state) => reduce(state, { kind: "look" }),
  language: LANGUAGE,
  reduce,
  forbidsUndo: isDeal,
  result: (state) => isDeal(state) ? dealResult(state) : null,
  figure,
  review,
  isMove: ({ kind }) => kind !== "advise" && kind !== "look",
  status,
  legal,
  text: narrate,
  farewell,
  view,
  saveVersion: 3,
  // 5,000,000 attacks of two numbers.
  saveLimits: { bytes: MAX_FILE_BYTES, parts: 1_000, numbers: 10_001_000, fractions: 5_001_000 },
  encode,
  decode: (encoded, version) => E.flatMap(decode(encoded, version), verifyDeal),
  weight: () => 256,
});
