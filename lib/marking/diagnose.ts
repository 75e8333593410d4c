import { lowestBy } from "../engine/ranking.ts";
import { fightBy, type Reading, theories, type Theory } from "./readings.ts";
import { inArrivalOrder } from "./rounds.ts";
import { agrees, type Trial, type Verdict } from "./trial.ts";

export interface Diagnosis {
  /** The fewest readings that explain every answer; undefined where none do. */
  readonly readings: readonly Reading[] | undefined;
  readonly hasPassed: boolean;
  /** The trial to shrink and show, unless nothing differed. */
  readonly example: Trial | undefined;
  /** Whether a smaller Round still shows what the example shows. */
  readonly showsFault: (trial: Trial) => boolean;
}

/** The worst first. */
const FAULTS: readonly Verdict[] = ["hung", "flooded", "crashed", "unreadable", "wrong"];

const isOpen = ({ readings }: Theory): boolean => readings.every((reading) => reading.isOpen);

export function diagnose(trials: readonly Trial[]): Diagnosis {
  const all = theories();
  const fitting = trials.reduce(explaining, all);
  const theory = fitting.length === 0 ? undefined : lowestBy(fitting, cost);
  const fault = FAULTS.find((verdict) => trials.some((trial) => trial.verdict === verdict));
  const hasPassed = fault === undefined ||
    fault === "wrong" && theory !== undefined && isOpen(theory);

  // A failure is best shown on a Round whose answer no open reading excuses.
  const open = all.filter(isOpen);
  const isInexcusable = (trial: Trial): boolean =>
    trial.verdict === "wrong" && explaining(open, trial).length === 0;
  const showsFault = fault === "wrong" && trials.some(isInexcusable)
    ? isInexcusable
    : (trial: Trial): boolean => trial.verdict === fault;
  const faulty = trials.filter(showsFault);
  const example = faulty.length === 0 ? undefined : lowestBy(faulty, ({ round }) => round.length);
  return { readings: theory?.readings, hasPassed, example, showsFault };
}

function explaining(candidates: readonly Theory[], { round, answer }: Trial): readonly Theory[] {
  if (answer === undefined) return candidates;
  const attacks = inArrivalOrder(round);
  return candidates.filter(({ choices }) => agrees(answer, fightBy(choices, attacks)));
}

/** Of two theories that fit, the one that finds less fault is the fairer. */
function cost({ readings }: Theory): number {
  return readings.reduce((sum, reading) => sum + (reading.isOpen ? 1 : 10), 0);
}
