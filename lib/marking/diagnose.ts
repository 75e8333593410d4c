import type { RoundResult } from "../battle/solver/fight.ts";
import { lowestBy } from "../engine/collections.ts";
import { fightBy, type Reading, theories, type Theory } from "./readings.ts";
import { inArrivalOrder } from "./rounds.ts";
import { agrees, FAULTS, isRight, type Trial } from "./trial.ts";

export interface Diagnosis {
  /** The fewest readings that explain every answer. */
  readonly readings: readonly Reading[];
  /** Whether no readings do. */
  readonly isUnexplained: boolean;
  /** The trials that neither our reading nor an open one accounts for. */
  readonly failures: readonly Trial[];
  /** The trial to shrink and show, unless nothing differed. */
  readonly example: Trial | undefined;
  /** Whether a smaller Round still shows what the example shows. */
  readonly showsFault: (trial: Trial) => boolean;
}

const isOpen = ({ readings }: Theory): boolean => readings.every((reading) => reading.isOpen);

export function diagnose(trials: readonly Trial[]): Diagnosis {
  const all = theories();
  // A fault that takes thousands of attacks to show should not hide a misreading.
  const fittingSmall = trials.filter(({ topic }) => topic !== "size").reduce(explaining, all);
  const fitting = trials.filter(({ topic }) => topic === "size").reduce(explaining, fittingSmall);
  const candidates = fitting.length > 0 ? fitting : fittingSmall;
  const theory = candidates.length === 0 ? undefined : lowestBy(candidates, cost);
  const isExcused = (trial: Trial): boolean =>
    trial.grade === "wrong" && theory !== undefined && isOpen(theory) &&
    explaining([theory], trial).length > 0;
  const failures = trials.filter((trial) => !isRight(trial) && !isExcused(trial));

  // A failure is best shown on a Round whose answer no open reading excuses.
  const open = all.filter(isOpen);
  const isInexcusable = (trial: Trial): boolean =>
    trial.grade === "wrong" && explaining(open, trial).length === 0;
  const fault = FAULTS.find((fault) => trials.some(({ grade }) => grade === fault));
  const showsFault = fault === "wrong" && trials.some(isInexcusable)
    ? isInexcusable
    : (trial: Trial): boolean => trial.grade === fault;
  const faulty = trials.filter(showsFault);
  const example = faulty.length === 0 ? undefined : lowestBy(faulty, ({ round }) => round.length);
  const readings = theory?.readings ?? [];
  return { readings, isUnexplained: theory === undefined, failures, example, showsFault };
}

/** The theories under which a program would give this trial's answer. */
export function explaining(
  candidates: readonly Theory[],
  { round, answer }: Trial,
): readonly Theory[] {
  if (answer === undefined) return candidates;
  const attacks = inArrivalOrder(round);
  return candidates.filter(({ choices }) =>
    choices.dropsFraction
      ? isRounded(answer, fightBy(choices, attacks), attacks.length)
      : agrees(answer, fightBy(choices, attacks))
  );
}

/** A program may round the total, or each attack, which loses less than a point apiece. */
function isRounded(answer: RoundResult, exact: RoundResult, attacks: number): boolean {
  return answer.outcome === exact.outcome && (exact.outcome === "teleported" ||
    Number.isInteger(answer.damage) && Math.abs(answer.damage - exact.damage) < attacks);
}

/** Of two theories that fit, the one that finds less fault is the fairer. */
function cost({ readings }: Theory): number {
  return readings.reduce((sum, reading) => sum + (reading.isOpen ? 1 : 10), 0);
}
