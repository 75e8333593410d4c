import { ask, type Environment, type Task } from "../effect.ts";

const BAR_WIDTH = 30;
/** An estimate made sooner than this is mostly of the time that it takes to start. */
const SETTLING_MS = 500;

/** A bar on stderr with the time left, if that is a terminal. */
export interface Progress {
  show(share: number): Task<void>;
  wipe(): Task<void>;
}

export function* startProgress({ isTerminal }: Environment): Task<Progress> {
  const began = yield* ask("clock");
  let shown = "";
  function* draw(text: string): Task<void> {
    if (isTerminal.stderr && text !== shown) yield* ask("note", `\r${text}\x1b[K`);
    shown = text;
  }
  return {
    *show(share: number): Task<void> {
      if (isTerminal.stderr) yield* draw(describeProgress(share, (yield* ask("clock")) - began));
    },
    wipe: () => draw(""),
  };
}

export function describeProgress(share: number, elapsedMs: number): string {
  const bar = "#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
  const isKnown = elapsedMs >= SETTLING_MS && share > 0;
  const left = isKnown ? `, ${duration(elapsedMs / 1000 * (1 - share) / share)} left` : "";
  return `[${bar}] ${Math.floor(100 * share)}%${left}`;
}

function duration(seconds: number): string {
  if (seconds <= 99) return `${Math.ceil(seconds)} s`;
  return seconds <= 99 * 60
    ? `${Math.round(seconds / 60)} min`
    : `${(seconds / 3600).toFixed(1)} h`;
}
