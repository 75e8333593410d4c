// One run, played again on the map. The same seed and changes give the very run that was charted.
import * as E from "fp-ts/lib/Either.js";
import type { Effect } from "../../front/web/effect.ts";
import type { Run } from "../../park/experiments/run.ts";
import { simulate } from "../../park/experiments/simulate.ts";
import type { MapName, World } from "../../park/rules/world/world.ts";

/** A world is kept at every multiple of this, and no update runs more turns than it. */
const TURNS_APART = 50;
const MS_A_TURN = 100;

export interface Watch {
  readonly seed: number;
  readonly run: Run;
  readonly kept: readonly World[];
  /** On the way to `turn` after a long seek, and otherwise at it. */
  readonly world: World;
  readonly turn: number;
  readonly map: MapName;
  readonly isPlaying: boolean;
}

export type WatchMessage =
  | { readonly kind: "seek"; readonly turn: number }
  | { readonly kind: "play"; readonly isPlaying: boolean }
  | { readonly kind: "choose-map"; readonly map: MapName }
  | { readonly kind: "tick" };

type Step = readonly [Watch, readonly Effect<WatchMessage>[]];

/** It opens, paused, at the run's first change after the start. */
export function startWatch(seed: number, run: Run): Step {
  const [first] = simulate(run.start, run.changes);
  const world = E.isRight(first) ? first.right.world : run.start;
  const turns = run.changes.map(({ turn }) => turn).filter((turn) => turn > 0 && turn < run.turns);
  const turn = turns.length > 0 ? Math.min(...turns) : 0;
  return approach({ seed, run, kept: [world], world, turn, map: "south", isPlaying: false });
}

export function updateWatch(watch: Watch, message: WatchMessage): Step {
  const { run, turn, world } = watch;
  switch (message.kind) {
    case "seek":
      return approach({ ...watch, turn: message.turn, isPlaying: false });
    case "play": {
      const { isPlaying } = message;
      return approach({ ...watch, isPlaying, turn: isPlaying && turn === run.turns ? 0 : turn });
    }
    case "choose-map":
      return [{ ...watch, map: message.map }, []];
    case "tick":
      return approach({ ...watch, turn: watch.isPlaying && world.turn === turn ? turn + 1 : turn });
  }
}

/** Moves the world towards the wanted turn, and asks for a tick if there is more to do. */
function approach(watch: Watch): Step {
  const { run, turn } = watch;
  const nearest = watch.kept[Math.min(Math.floor(turn / TURNS_APART), watch.kept.length - 1)];
  const from = watch.world.turn <= turn && watch.world.turn > nearest.turn ? watch.world : nearest;
  const nextKept = watch.kept.length * TURNS_APART;
  const goal = Math.min(turn, nextKept);
  let world = from;
  for (const step of simulate(from, run.changes.filter((change) => change.turn > from.turn))) {
    if (E.isRight(step)) world = step.right.world;
    if (world.turn === goal) break;
  }
  const kept = world.turn === nextKept ? [...watch.kept, world] : watch.kept;
  const isPlaying = watch.isPlaying && turn < run.turns;
  const ms = world.turn < turn ? 0 : MS_A_TURN;
  return [
    { ...watch, kept, world, isPlaying },
    isPlaying || world.turn < turn
      ? [{ kind: "timer", lane: "watch", ms, message: { kind: "tick" } }]
      : [],
  ];
}
