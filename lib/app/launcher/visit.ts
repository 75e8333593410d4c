import * as E from "fp-ts/lib/Either.js";
import type { Stepped } from "../../engine/game.ts";
import type { Stop } from "../../engine/play/program.ts";
import { STDIN_SOURCE } from "../../engine/play/script.ts";
import type { Medal } from "../../engine/result.ts";
import { parseCall, type Subcommand } from "../call.ts";
import { ask, type Environment, load, type Task } from "../effect.ts";
import type { Playable } from "../play/begin.ts";
import { load as loadSave } from "../play/carry_out.ts";
import { commandFor } from "../play/options.ts";
import { type Outcome, sit } from "../play/sit.ts";
import type { Launch } from "./entries.ts";
import { keepMedal, markLast, savePath, setAside } from "./home.ts";

/** One game to play. Without a `home`, nothing of it is kept. */
interface Visit {
  readonly launch: Launch;
  readonly continues: boolean;
  /** The names that its medal is kept under. */
  readonly medalIds: readonly string[];
  readonly home: string | undefined;
  readonly environment: Environment;
}

export interface Return extends Pick<Outcome<Stepped, unknown>, "again"> {
  readonly notices: readonly string[];
  readonly stop?: Stop;
}

export function* visit(plan: Visit): Task<Return> {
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
  { launch, continues, medalIds, home, environment }: Visit,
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
  if (save && !continues && E.isRight(yield* ask("readHead", save))) {
    return { notices: [`${entry.title}: another launcher has begun this very game.`] };
  }
  const saved = continues && save ? yield* loadSave(game, save) : undefined;
  if (save && saved && E.isLeft(saved)) {
    const [complaint] = saved.left.split("\n");
    const isDamaged = !/cannot read it|from a newer Threefold/.test(complaint);
    return { notices: [isDamaged ? yield* setAside(save, complaint) : complaint] };
  }
  const fresh = yield* playable.startAfresh(call);
  const start = saved && E.isRight(saved) ? saved.right.state : fresh.start;
  if (home) yield* markLast(home, launch);

  const unkept: string[] = [];
  function* award(medal: Medal): Task<void> {
    for (const id of medalIds) {
      const complaint = home && (yield* keepMedal(home, id, medal, launch));
      if (complaint) unkept.push(complaint);
    }
  }
  const command = commandFor(call, fresh.seed) ?? `threefold ${entry.command}`;
  const { sitting: { session, complaints, phase }, again } = yield* sit(playable, {
    call,
    options: { json: false, strict: false, save, savesAlways: save !== undefined },
    beginning: { start, seed, source: STDIN_SOURCE },
    origin: { command, hasMenu: true },
    award,
  });
  const status = game.status(session.state);
  // A win whose medal could not be kept stays, so that continuing it tries again.
  if (save && status !== "playing" && unkept.length === 0) yield* ask("remove", save);
  const standing = status !== "playing"
    ? status
    : save && complaints.length === 0
    ? "saved"
    : "left";
  return {
    notices: [`${entry.title}: ${standing}. The same game: ${command}`, ...complaints, ...unkept],
    stop: phase.kind === "closed" ? phase.stop : undefined,
    again,
  };
}
