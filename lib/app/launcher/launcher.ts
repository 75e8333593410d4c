// A bare `threefold` at a terminal: a menu of every game, which keeps medals and unfinished games.
import * as E from "fp-ts/lib/Either.js";
import { DONE } from "../../engine/play/program.ts";
import type { TerminalInput } from "../../ui/skin.ts";
import { ask, type Environment, type Task } from "../effect.ts";
import { exitOnSignal } from "../output.ts";
import { run } from "../play/runtime.ts";
import { terminalPort, windowSize } from "../play/terminal_port.ts";
import { challengeOf, isSameGame, type Launch, listEntries } from "./entries.ts";
import { dayId, findHome, type Holdings, readHoldings, savePath } from "./home.ts";
import * as menu from "./menu.ts";
import { type Return, visit } from "./visit.ts";

export function* launcher(environment: Environment): Task<void> {
  const entries = listEntries();
  const found = yield* findHome(environment.os);
  const home = E.isRight(found) ? found.right : undefined;
  let notices: readonly string[] = E.isLeft(found) ? [`Nothing will be kept: ${found.left}.`] : [];
  let wish: menu.Wish | undefined;
  yield* ask("catchSignals");
  while (true) {
    const today = challengeOf(yield* ask("today"), entries);
    if (wish === undefined) {
      const held: Holdings = home === undefined
        ? { medals: new Map(), unfinished: [], notices: [] }
        : yield* readHoldings(home, entries, today);
      const holdings = { ...held, notices: [...notices, ...held.notices] };
      wish = yield* choose(
        menu.openLauncher(entries, today, holdings, yield* windowSize()),
        environment,
      );
    }
    if (wish.kind === "leave") {
      return wish.stop.kind === "interrupted" ? yield* exitOnSignal(wish.stop) : undefined;
    }

    const launch: Launch = wish.kind === "continue"
      ? wish.launch
      : { entry: wish.entry, seed: wish.seed ?? (yield* ask("freshSeed")) };
    if (home !== undefined && wish.kind === "new" && wish.discards) {
      yield* ask("remove", savePath(home, wish.discards));
    }
    const medalIds = [launch.entry.id, ...isSameGame(launch, today) ? [dayId(today)] : []];
    const { stop, again, ...back }: Return = yield* visit({
      launch,
      continues: wish.kind === "continue",
      medalIds,
      home,
      environment,
    });
    if (stop?.kind === "interrupted") return yield* exitOnSignal(stop);
    notices = back.notices;
    wish = again &&
      { kind: "new", entry: launch.entry, seed: again === "same" ? launch.seed : undefined };
  }
}

function* choose(first: menu.Launcher, { noColor }: Environment): Task<menu.Wish> {
  const port = terminalPort<menu.Launcher, never>({
    mode: "screen",
    hasColour: !noColor,
    frameOf: menu.frameOf,
    isLeaving: () => false,
  });
  const { wish } = yield* run<menu.Launcher, TerminalInput<never>>(menu, [first, []], port);
  return wish ?? { kind: "leave", stop: DONE };
}
