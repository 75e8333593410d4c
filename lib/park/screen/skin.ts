import { unpainted } from "../../engine/game.ts";
import type { Skin } from "../../ui/skin.ts";
import { type State, status } from "../state.ts";
import { tell } from "../views/text.ts";
import { answered, opening } from "./answers.ts";
import { draw, keyBar } from "./draw.ts";
import { keysPage, welcomePage } from "./guide.ts";
import { press } from "./keys.ts";
import { following, SMALLEST } from "./layout.ts";
import { menuOf } from "./menus.ts";
import type { Own } from "./own.ts";

const MS_PER_LIVE_TURN = 120;

export const skin: Skin<State, Own> = {
  smallest: SMALLEST,
  open: (state) => ({
    own: opening(state),
    page: state.turn === 0 ? welcomePage(state) : undefined,
  }),
  press,
  menu: menuOf,
  answered,
  pace: ({ isRunning, mode }) =>
    isRunning && mode.kind !== "fence" ? { ms: MS_PER_LIVE_TURN, line: "wait" } : undefined,
  settled: ({ own, state, size }) => following(own, state, size),
  draw,
  keyBar,
  guide: keysPage,
  summary: ({ state }) => ({
    title: "The end",
    lines: tell({ kind: status(state) === "won" ? "won" : "lost" }, state, unpainted).trimEnd()
      .split("\n"),
  }),
};
