import type { RoundResult } from "../battle/solver/fight.ts";
import { lowestBy } from "../engine/collections.ts";
import { fightBy, type Reading, theories, type Theory } from "./readings.ts";
import { inArrivalOrder } from "./rounds.ts";
import { agrees, type CaseResult, FAULTS, isRight } from "./grade.ts";

export interface Diagnosis {
  /** The fewest readings that explain every answer. */
  readonly readings: readonly Reading[];
  /** True if no combination of readings explains the answers. */
  readonly isUnexplained: boolean;
  /** The results that are wrong under our reading and under every open one. */
  readonly failures: readonly CaseResult[];
  /** The result to shrink and show, unless all were right. */
  readonly example: CaseResult | undefined;
  /** Whether the result of a smaller Round still has the example's fault. */
  readonly showsFault: (result: CaseResult) => boolean;
}

const isOpen = ({ readings }: Theory): boolean => readings.every((reading) => reading.isOpen);

export function diagnose(results: readonly CaseResult[]): Diagnosis {
  const theory = bestTheory(results);
  const isExcused = (result: CaseResult): boolean =>
    result.grade === "wrong" && theory !== undefined && isOpen(theory) &&
    explaining([theory], result).length > 0;
  const failures = results.filter((result) => !isRight(result) && !isExcused(result));
  const showsFault = worstFault(results);
  const example = shortest(results.filter(showsFault));
  return {
    readings: theory?.readings ?? [],
    isUnexplained: !theory,
    failures,
    example,
    showsFault,
  };
}

function bestTheory(results: readonly CaseResult[]): Theory | undefined {
  // A fault that only shows on the largest Round must not hide a misreading on the others.
  const fittingSmall = results.filter(({ topic }) => topic !== "size").reduce(
    explaining,
    theories(),
  );
  const fitting = results.filter(({ topic }) => topic === "size").reduce(explaining, fittingSmall);
  const candidates = fitting.length > 0 ? fitting : fittingSmall;
  return candidates.length === 0 ? undefined : lowestBy(candidates, cost);
}

/** Matches the worst grade. Among wrong answers, prefers those that no open reading gives. */
function worstFault(results: readonly CaseResult[]): (result: CaseResult) => boolean {
  const fault = FAULTS.find((fault) => results.some(({ grade }) => grade === fault));
  const open = theories().filter(isOpen);
  const isInexcusable = (result: CaseResult): boolean =>
    result.grade === "wrong" && explaining(open, result).length === 0;
  if (fault === "wrong" && results.some(isInexcusable)) return isInexcusable;
  return ({ grade }) => grade === fault;
}

export function shortest(results: readonly CaseResult[]): CaseResult | undefined {
  return results.length === 0 ? undefined : lowestBy(results, ({ round }) => round.length);
}

/** The theories under which a solution would give this answer. */
export function explaining(candidates: readonly Theory[], result: CaseResult): readonly Theory[] {
  const { round, answer } = result;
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

/** Among theories that fit, prefer the one that costs the student least. */
function cost({ readings }: Theory): number {
  return readings.reduce((sum, reading) => sum + (reading.isOpen ? 1 : 10), 0);
}
