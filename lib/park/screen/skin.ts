import type { Skin } from "../../ui/skin.ts";
import type { State } from "../state.ts";
import { answered, opening } from "./answers.ts";
import { draw } from "./draw.ts";
import { goalsPage, keysPage, welcomePage } from "./guide.ts";
import { resampled } from "./history.ts";
import { press } from "./keys.ts";
import { following, SMALLEST } from "./layout.ts";
import { menuOf } from "./menus.ts";
import { type Own, SPEEDS } from "./own.ts";
import { keyBar } from "./prompts.ts";
import { summary } from "./summary.ts";

/** An errand is quick, but can be watched. */
const MS_PER_ERRAND_STEP = 20;
/** Above this speed, a frame shows several turns. */
const MOST_FRAMES_A_SECOND = 20;

function pace({ task, isRunning, mode, speed }: Own): { ms: number; line: string } | undefined {
  if (task !== undefined) return { ms: MS_PER_ERRAND_STEP, line: task.line };
  if (!isRunning || mode.kind !== "play" && mode.kind !== "cursor") return undefined;
  const turns = Math.ceil(SPEEDS[speed] / MOST_FRAMES_A_SECOND);
  return { ms: 1000 * turns / SPEEDS[speed], line: `wait ${turns}` };
}

export const skin: Skin<State, Own> = {
  smallest: SMALLEST,
  open: (state) => ({
    own: opening(state),
    page: state.scenario ? goalsPage(state) : state.turn === 0 ? welcomePage(state) : undefined,
  }),
  press,
  menu: menuOf,
  answered,
  pace,
  // A long wait has many frames and one answer, so the counts are taken here too.
  settled: ({ own, state, size }) =>
    following({ ...own, samples: resampled(own.samples, state) }, state, size),
  draw,
  keyBar,
  guide: keysPage,
  summary,
};
