import { defineGame, type Game } from "../../engine/game.ts";
import { mapParsed, MAX_FILE_BYTES } from "../../text/problem.ts";
import { decode, encode, withLog } from "./formats/codec.ts";
import { HELP, isMove, LANGUAGE } from "./command.ts";
import { legal, reduce } from "./reduce.ts";
import { resultOf, withPar } from "./solver/par.ts";
import { type Command, isOrdeal, type State, status } from "./state.ts";
import { ordealAim, ordealHelp } from "./views/ordeal_text.ts";
import { figure, review } from "./views/review.ts";
import { farewell, narrate } from "./views/text.ts";
import { fullView, view } from "./views/view.ts";

export type TempleTypes = Readonly<{ state: State; command: Command }>;

const AIM = "The Temple of Wishes: beat every dragon, and take the item that each one guards.";

export const templeGame: Game<TempleTypes> = defineGame({
  name: "temple",
  prompt: "What would you like to do? ",
  aim: (state) => isOrdeal(state) ? ordealAim(state) : AIM,
  help: (state) => isOrdeal(state) ? ordealHelp(HELP) : HELP,
  look: (state) => reduce(state, { kind: "look" }),
  language: LANGUAGE,
  reduce,
  forbidsUndo: isOrdeal,
  missingVerbs: (state) => isOrdeal(state) ? [] : ["leave", "wish"],
  result: resultOf,
  figure,
  withLog,
  review,
  isMove: (command) => isMove(command) || command.kind === "leave" || command.kind === "wish",
  isSlow: ({ kind }) => kind === "hint" || kind === "leave",
  status,
  legal,
  text: narrate,
  farewell,
  view,
  fullView,
  saveVersion: 3,
  // 20,000 items with the longest names.
  saveLimits: { bytes: MAX_FILE_BYTES, parts: 200_000, numbers: 200_000 },
  encode,
  // Par is not saved, so a save and a recording hold nothing that a better planner would change.
  decode: (encoded, version) => mapParsed(decode(encoded, version), withPar),
  // At worst a step copies a page of chambers, the list of pages, and 20 links of the pouch.
  weight: () => 6 * 1024,
});
