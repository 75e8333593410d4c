// A bare `threefold` at a terminal: a menu of every game, which keeps medals and unfinished games.
import * as E from "fp-ts/lib/Either.js";
import type { Stepped } from "../../engine/game.ts";
import { SIGNAL_STATUS } from "../../engine/play/program.ts";
import { STDIN_SOURCE } from "../../engine/play/script.ts";
import type { Medal } from "../../engine/result.ts";
import type { TerminalInput } from "../../ui/skin.ts";
import { parseCall, type Subcommand } from "../call.ts";
import { ask, type Environment, exit, load, type Task } from "../effect.ts";
import type { Playable } from "../play/begin.ts";
import { commandFor } from "../play/options.ts";
import { sit } from "../play/play.ts";
import { load as loadSave, run } from "../play/runtime.ts";
import { terminalPort, windowSize } from "../play/terminal_port.ts";
import { challengeOf, isSameGame, type Launch, listEntries } from "./entries.ts";
import {
  dayId,
  findHome,
  type Holdings,
  keepMedal,
  markLast,
  readHoldings,
  savePath,
  setAside,
} from "./home.ts";
import * as menu from "./menu.ts";

/** One game to play. Without a `home`, nothing of it is kept. */
interface Visit {
  readonly launch: Launch;
  readonly continues: boolean;
  readonly home: string | undefined;
  readonly environment: Environment;
}

interface Return {
  readonly notice: string;
  readonly medals: readonly Medal[];
  readonly status: number;
  readonly again?: "same" | "new";
}

export function* launcher(environment: Environment): Task<void> {
  const entries = listEntries();
  const found = yield* findHome(environment.os);
  const home = E.isRight(found) ? found.right : undefined;
  let notices = E.isLeft(found) ? [`Nothing will be kept: ${found.left}.`] : [];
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
      return yield* exit(wish.stop.kind === "interrupted" ? SIGNAL_STATUS[wish.stop.signal] : 0);
    }

    const launch: Launch = wish.kind === "continue"
      ? wish.launch
      : { entry: wish.entry, seed: wish.seed ?? (yield* ask("freshSeed")) };
    if (home !== undefined && wish.kind === "new" && wish.discards) {
      yield* ask("remove", savePath(home, wish.discards));
    }
    const { notice, medals, status, again }: Return = yield* visit({
      launch,
      continues: wish.kind === "continue",
      home,
      environment,
    });
    const ids = [launch.entry.id, ...isSameGame(launch, today) ? [dayId(today)] : []];
    notices = [notice];
    for (const medal of medals) {
      for (const id of ids) notices.push(home && (yield* keepMedal(home, id, medal, launch)) || "");
    }
    notices = notices.filter((each) => each !== "");
    // Any other status is a signal's. A game that failed has said why, and the menu is still of use.
    if (status > 1) return yield* exit(status);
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
  return wish ?? { kind: "leave", stop: { kind: "done" } };
}

function* visit(plan: Visit): Task<Return> {
  switch (plan.launch.entry.command) {
    case "battle play":
      return yield* playFrom(yield* load(() => import("../battle/play.ts")), plan);
    case "temple":
      return yield* playFrom(yield* load(() => import("../temple/play.ts")), plan);
    case "park":
      return yield* playFrom(yield* load(() => import("../park/play.ts")), plan);
  }
}

function* playFrom<State extends Stepped, Command, Own>(
  { playable, subcommand }: {
    readonly playable: Playable<State, Command, Own>;
    readonly subcommand: Subcommand;
  },
  { launch, continues, home, environment }: Visit,
): Task<Return> {
  const { game } = playable;
  const { entry, seed } = launch;
  const call = yield* parseCall(
    entry.command,
    subcommand,
    [...entry.flags, "--seed", `${seed}`],
    environment,
  );
  const save = home && savePath(home, launch);
  const saved = continues && save ? yield* loadSave(game, save) : undefined;
  if (save && saved && E.isLeft(saved)) {
    return { notice: yield* setAside(save, saved.left.split("\n")[0]), medals: [], status: 0 };
  }
  const start = saved && E.isRight(saved)
    ? saved.right.state
    : (yield* playable.startAfresh(call)).start;
  if (home) yield* markLast(home, launch);

  const command = commandFor(call, seed);
  const options = { json: false, strict: false, save, savesAlways: save !== undefined };
  const { sitting, again, endings = [] } = yield* sit(playable, call, options, {
    start,
    seed,
    source: STDIN_SOURCE,
  }, { command, hasMenu: true });
  const outcome = game.status(sitting.session.state);
  if (save && outcome !== "playing") yield* ask("remove", save);
  // `load` can bring in another game altogether, whose medal is not this entry's.
  const medals = sitting.options.seed === undefined
    ? []
    : endings.flatMap((state) => game.result?.(state)?.medal ?? []);
  const standing = outcome !== "playing"
    ? outcome
    : save && sitting.complaints.length === 0
    ? "saved"
    : "left";
  const notice = [`${entry.title}: ${standing}. The same game: ${command}`, ...sitting.complaints]
    .join(" ");
  return {
    notice,
    medals,
    again,
    status: sitting.phase.kind === "closed" ? sitting.phase.status : 0,
  };
}
