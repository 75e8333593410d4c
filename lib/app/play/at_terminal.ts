// The two front ends that take keys. Only a game at a terminal loads them.
import type { Stepped } from "../../engine/game.ts";
import { isOpen } from "../../engine/play/closing.ts";
import type { Lines } from "../../engine/play/lines.ts";
import type { Sitting } from "../../engine/play/sitting.ts";
import { frameOf } from "../../ui/frame.ts";
import * as editing from "../../ui/prompt.ts";
import { hasEnded, openScreen, type Screen, summaryOf } from "../../ui/screen.ts";
import type { Skin, TerminalInput } from "../../ui/skin.ts";
import * as screen from "../../ui/update.ts";
import { ask, type Task } from "../effect.ts";
import { carryOut, show } from "./carry_out.ts";
import { run } from "./runtime.ts";
import type { Setting } from "./sit.ts";
import { terminalPort, windowSize } from "./terminal_port.ts";

export function* playAtPrompt<State extends Stepped, Command>(
  play: Lines<State, Command>,
): Task<Sitting<State, Command>> {
  const port = terminalPort<editing.Prompt<State, Command>, State>({
    mode: "line",
    hasColour: false,
    isLeaving: (model) => !isOpen(model.play.sitting),
    carryOut: (effect) => carryOut(play.sitting.game, effect),
  });
  const first = editing.openPrompt(play, (yield* windowSize()).columns);
  const last = yield* run<typeof first, TerminalInput<State>>(editing, [first, []], port);
  yield* ask("setTerminal", "usual");
  return last.play.sitting;
}

export function* playOnScreen<State extends Stepped, Command, Own>(
  sitting: Sitting<State, Command>,
  skin: Skin<State, Own>,
  { origin, award, call: { environment: { noColor } } }: Setting<State>,
): Task<Screen<State, Command, Own>> {
  const port = terminalPort<Screen<State, Command, Own>, State>({
    mode: "screen",
    hasColour: !noColor,
    frameOf,
    isLeaving: (model) => !isOpen(model.sitting),
    *carryOut(effect) {
      if (effect.kind === "award" && award !== undefined) yield* award(effect.medal);
      return yield* carryOut(sitting.game, effect);
    },
  });
  const last = yield* run<Screen<State, Command, Own>, TerminalInput<State>>(
    screen,
    [openScreen(sitting, skin, yield* windowSize(), origin), []],
    port,
  );
  if (last.again !== undefined || origin.hasMenu) return last;
  yield* ask("setTerminal", "usual");
  yield* show(lastWords(last));
  return last;
}

/** The screen goes when the game does, so what is worth keeping is printed after it. */
function lastWords<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
): string {
  const { game, session: { state, notice }, options } = model.sitting;
  const { file } = model.origin;
  const saved = file !== undefined && options.save === undefined ? `Last saved in ${file}\n` : "";
  if (!hasEnded(model.sitting)) {
    return saved + (notice?.kind === "quit" ? game.farewell(state) : "");
  }
  const { title, lines } = summaryOf(model);
  return saved +
    [title, ...lines].map((line) => `${typeof line === "string" ? line : line.text}\n`).join("");
}
