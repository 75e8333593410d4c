import { lowestBy } from "../engine/collections.ts";
import { type CaseResult, FAULTS, isRight } from "./grade.ts";
import { type Reading, READINGS } from "./readings.ts";
import { isFixed } from "./rounds.ts";
import { bestTheory, explainer, NO_FAULT, readingsOf, theories } from "./theories.ts";

export interface Diagnosis {
  /** The fewest readings that explain every answer, or else those to the fixed Rounds. */
  readonly readings: readonly Reading[];
  /** True if no combination of readings explains the answers. */
  readonly isUnexplained: boolean;
  /** The results that are wrong under our reading and under every open one. */
  readonly failures: readonly CaseResult[];
  /** The failures that have no answer, or one that is neither ours nor given by the readings. */
  readonly unexplained: readonly CaseResult[];
  /** The result to shrink and show, unless all were right. */
  readonly example: CaseResult | undefined;
  /** Whether the result of a smaller Round still has the example's fault. */
  readonly showsFault: (result: CaseResult) => boolean;
}

export function diagnose(results: readonly CaseResult[]): Diagnosis {
  const whole = bestTheory(results);
  const theory = whole ?? bestTheory(results.filter(({ topic }) => isFixed(topic))) ?? NO_FAULT;
  const readings = readingsOf(theory);
  const isExcused = (result: CaseResult): boolean =>
    result.grade === "wrong" && readings.length > 0 && readings.every(({ isOpen }) => isOpen) &&
    explainer(result)(theory);
  const failures = results.filter((result) => !isRight(result) && !isExcused(result));
  const unexplained = failures.filter((result) => ![theory, NO_FAULT].some(explainer(result)));
  const showsFault = worstFault(results);
  const example = shortest(results.filter(showsFault));
  return { readings, isUnexplained: !whole, failures, unexplained, example, showsFault };
}

/** Matches the worst grade. Among wrong answers, prefers those that no open reading gives. */
function worstFault(results: readonly CaseResult[]): (result: CaseResult) => boolean {
  const fault = FAULTS.find((fault) => results.some(({ grade }) => grade === fault));
  const open = theories(READINGS.filter(({ isOpen }) => isOpen));
  const isInexcusable = (result: CaseResult): boolean =>
    result.grade === "wrong" && !open.some(explainer(result));
  if (fault === "wrong" && results.some(isInexcusable)) return isInexcusable;
  return ({ grade }) => grade === fault;
}

export function shortest(results: readonly CaseResult[]): CaseResult | undefined {
  return results.length === 0 ? undefined : lowestBy(results, ({ round }) => round.length);
}
