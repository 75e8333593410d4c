import { toColumns } from "../battle/attack.ts";
import { type Round, toRound } from "../battle/round.ts";
import { fight, type RoundResult } from "../battle/solver/fight.ts";
import { startRound } from "../battle/state.ts";
import { resultsIn } from "./answer.ts";
import { type Case, inArrivalOrder, type TestRound } from "./rounds.ts";

/** How one run of a solution ended. `status` is its exit status, or the signal that killed it. */
export interface Run {
  readonly ending: "exited" | "hung" | "flooded";
  readonly status: number | string;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
}

/** What can be wrong with a run, the worst first. */
export const FAULTS = [
  "hung",
  "flooded",
  "crashed",
  "misdirected",
  "unreadable",
  "ambiguous",
  "wrong",
] as const;

export type Grade = "right" | "noisy" | (typeof FAULTS)[number];

/** A solution's run on one Round, judged. */
export interface Trial extends Case {
  readonly run: Run;
  readonly answer: RoundResult | undefined;
  readonly grade: Grade;
}

/** Only the start and the end of a long output are kept. */
const KEPT_OUTPUT = 2000;

export function sorted(round: TestRound): Round {
  return toRound(toColumns(inArrivalOrder(round)));
}

export function ourResult(round: TestRound): RoundResult {
  return fight(startRound(sorted(round)));
}

export function isRight({ grade }: Trial): boolean {
  return grade === "right" || grade === "noisy";
}

/** Equal but for float noise, even a 32-bit float's. The least real difference is 0.7. */
export function agrees(answer: RoundResult, exact: RoundResult): boolean {
  const tolerance = Math.min(0.34, 1e-6 * exact.damage + 1e-9);
  return answer.outcome === exact.outcome &&
    (exact.outcome === "teleported" || Math.abs(answer.damage - exact.damage) <= tolerance);
}

export function judge({ topic, round, source }: Case, run: Run): Trial {
  const kept = { ...run, stdout: abridged(run.stdout), stderr: abridged(run.stderr) };
  const graded = (grade: Grade, answer?: RoundResult): Trial => (
    { topic, round, source, run: kept, answer, grade }
  );
  if (run.ending !== "exited") return graded(run.ending);
  if (run.status !== 0) return graded("crashed");
  const ours = ourResult(round);
  const results = resultsIn(run.stdout, ours);
  const answer = results.at(-1);
  if (answer === undefined) {
    return graded(resultsIn(run.stderr, ours).length > 0 ? "misdirected" : "unreadable");
  }
  if (!results.every((result) => agrees(result, answer))) return graded("ambiguous");
  if (!agrees(answer, ours)) return graded("wrong", answer);
  const isExact = ours.outcome === "teleported" || answer.damage === ours.damage;
  return graded(isExact ? "right" : "noisy", answer);
}

/** A total that is a tenth or two off is no float's noise, if no total ever has a fraction. */
export function regraded(trials: readonly Trial[]): readonly Trial[] {
  return trials.every(({ answer }) => Number.isInteger(answer?.damage ?? 0))
    ? trials.map((trial) => trial.grade === "noisy" ? { ...trial, grade: "wrong" } : trial)
    : trials;
}

/** The clone lets go of the whole output, which a mere slice would keep alive. */
function abridged(output: string): string {
  return output.length <= 2 * KEPT_OUTPUT
    ? output
    : structuredClone(`${output.slice(0, KEPT_OUTPUT)}\n...\n${output.slice(-KEPT_OUTPUT)}`);
}
