import { answerText } from "../../engine/answer.ts";
import { unpainted } from "../../engine/game.ts";
import { isFileOrder, type Order, readOrders } from "../../engine/orders.ts";
import { type Session, wasAccepted } from "../../engine/session.ts";
import { formatCommand } from "../../park/command.ts";
import { parkGame } from "../../park/game.ts";
import { type Command, type State, status } from "../../park/state.ts";
import { tell } from "../../park/views/text.ts";
import { paintFor } from "../colour.ts";
import { ask, type Environment, type Interrupted, type KeyInput, type Task } from "../effect.ts";
import type { Beginning } from "./begin.ts";
import { replaySilently } from "./line_loop.ts";
import type { Sitting, Stop } from "./sitting.ts";
import type { Frame } from "../../ui/canvas.ts";
import { draw } from "../../park/screen/draw.ts";
import { press, withoutRepeats } from "../../park/screen/keys.ts";
import { following } from "../../park/screen/layout.ts";
import { repaint } from "../../ui/repaint.ts";
import type { Reaction } from "../../park/screen/ui.ts";
import { afterAnswer, openingUi } from "../../park/screen/updates.ts";

const MS_PER_LIVE_TURN = 120;
/** Keys that waited longer than this for the game are a backlog, not quick typing. */
const MS_BEHIND = 250;
/** About a fifth of a second of simulation. */
const SQUARES_PER_SLICE = 2_000_000;
const QUIT: Order<Command> = { kind: "quit", text: "quit" };

/** Plays the park on the whole screen, and ends the subcommand. */
export function* playOnScreen(
  beginning: Beginning<State, Command>,
  environment: Environment,
): Task<void> {
  const { sitting } = beginning;
  let stop = yield* replaySilently(beginning, environment);
  if (stop === undefined) {
    yield* ask("catchSignals");
    yield* ask("openScreen");
    stop = yield* interact(sitting, !environment.noColor);
    yield* ask("closeScreen");
  }
  const { session } = sitting;
  const outcome = status(session.state);
  const paint = paintFor(environment);
  if (outcome !== "playing") yield* ask("print", tell({ kind: outcome }, session.state, paint));
  else if (hasQuit(session)) yield* ask("print", answerText(parkGame, session, paint));
  yield* sitting.close(stop);
}

function hasQuit({ notice }: Session<State>): boolean {
  return notice?.kind === "quit";
}

/** A long wait as several short ones, so that the screen can show it and a key can stop it. */
function inSlices(order: Order<Command>, { grid }: State): readonly Order<Command>[] {
  if (order.kind !== "game" || order.command.kind !== "wait") return [order];
  const { turns } = order.command;
  const most = Math.ceil(SQUARES_PER_SLICE / grid.length);
  return Array.from({ length: Math.ceil(turns / most) }, (_, slice) => {
    const command = { kind: "wait", turns: Math.min(most, turns - slice * most) } as const;
    return { kind: "game", text: formatCommand(command), command };
  });
}

function* interact(sitting: Sitting<State, Command>, hasColour: boolean): Task<Stop> {
  let ui = openingUi(sitting.session.state, sitting.options);
  let shown: Frame | undefined;
  /** Input that cut a long wait short, and is still to be answered. */
  let interruption: KeyInput | Interrupted | undefined;

  function* showAndRead(timeoutMs: number | undefined): Task<KeyInput | Interrupted> {
    const size = yield* ask("windowSize");
    ui = following(ui, sitting.session.state, size);
    const frame = draw(sitting.session.state, ui, size);
    yield* ask("print", repaint(shown, frame, hasColour));
    yield* sitting.flush();
    const input = yield* ask("readKeys", timeoutMs);
    shown = input.kind === "resized" ? undefined : frame;
    return input;
  }

  /** Returns whether the orders after it should go on. */
  function* obey(order: Order<Command>): Task<boolean> {
    if (isFileOrder(order)) {
      // Deno may ask for a permission, which needs the ordinary screen. The answer stays there.
      yield* ask("closeScreen");
      yield* sitting.obeyFileOrder(order);
      yield* ask("print", `${answerText(parkGame, sitting.session, unpainted).split("\n")[0]}\n`);
      yield* ask("openScreen");
      shown = undefined;
    } else sitting.obey(order);
    const { session } = sitting;
    ui = afterAnswer(ui, session);
    const isAttacked = !session.notice && session.state.events.some((e) => e.kind === "attacked");
    return wasAccepted(session) && !hasQuit(session) && !isAttacked &&
      status(session.state) === "playing";
  }

  /** Runs a reaction's commands as a script would, but stops at the first that goes wrong. */
  function* carryOut({ ui: next, line = "", thenQuit }: Reaction): Task<void> {
    ui = next;
    for (const order of readOrders(parkGame, line)) {
      for (const [index, slice] of inSlices(order, sitting.session.state).entries()) {
        const input = index === 0 ? undefined : yield* showAndRead(0);
        if (input !== undefined && input.kind !== "timeout" && input.kind !== "resized") {
          interruption = input;
          return;
        }
        const goesOn = yield* obey(slice);
        if (thenQuit && sitting.session.notice?.kind === "saved") yield* obey(QUIT);
        if (!goesOn || hasQuit(sitting.session)) return;
      }
    }
  }

  while (true) {
    const isLive = ui.isRunning && (ui.mode.kind === "play" || ui.mode.kind === "cursor");
    const input: KeyInput | Interrupted = interruption ??
      (yield* showAndRead(isLive ? MS_PER_LIVE_TURN : undefined));
    interruption = undefined;
    if (input.kind === "interrupted") return input;
    if (input.kind === "end") return { kind: "done" };
    if (input.kind === "timeout") yield* carryOut({ ui, line: "wait" });
    if (input.kind !== "keys") continue;
    // All the keys that have come are played before one frame is drawn, so none lags behind.
    const isBehind = input.busyMs > MS_BEHIND && ui.mode.kind === "play";
    for (const key of isBehind ? withoutRepeats(input.keys) : input.keys) {
      if (key === "ctrl-c") return { kind: "interrupted", signal: "SIGINT" };
      if (key === "ctrl-l") shown = undefined;
      else yield* carryOut(press(ui, sitting.session.state, key));
      if (hasQuit(sitting.session)) return { kind: "done" };
    }
  }
}
