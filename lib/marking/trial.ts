import { toColumns } from "../battle/rules/attack.ts";
import { fight, type Result } from "../battle/solver/fight.ts";
import { type Round, toRound } from "../battle/rules/round.ts";
import { startRound } from "../battle/state.ts";
import { inArrivalOrder, type TestRound } from "./rounds.ts";

/** How one run of a solution ended. `status` is its exit status, or the signal that killed it. */
export interface Run {
  readonly ending: "exited" | "hung" | "flooded";
  readonly status: number | string;
  readonly stdout: string;
  readonly stderr: string;
}

export type Verdict = "right" | "noisy" | "wrong" | "unreadable" | "crashed" | "hung" | "flooded";

/** A solution's run on one Round, judged. */
export interface Trial {
  readonly round: TestRound;
  readonly run: Run;
  readonly answer: Result | undefined;
  readonly verdict: Verdict;
}

const ANSWER = /logic\s+(?:had\s+to\s+teleport\s+away|took\s+([-+\d.,e]{1,40})\s+damage)/gi;

export function sorted(round: TestRound): Round {
  return toRound(toColumns(inArrivalOrder(round)));
}

export function ourResult(round: TestRound): Result {
  return fight(startRound(sorted(round)));
}

/** The last result line in the output, in any letter case and any language's way with numbers. */
export function readAnswer(stdout: string): Result | undefined {
  const match = [...stdout.matchAll(ANSWER)].at(-1);
  if (match === undefined) return undefined;
  if (match[1] === undefined) return { outcome: "teleported", damage: 0 };
  const isGrouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(match[1]);
  const damage = Number(match[1].replaceAll(",", isGrouped ? "" : "."));
  return Number.isFinite(damage) ? { outcome: "survived", damage } : undefined;
}

/** Equal but for float noise, even a 32-bit float's. The least real difference is 0.7. */
export function agrees(answer: Result, exact: Result): boolean {
  const tolerance = Math.min(0.34, 1e-6 * exact.damage + 1e-9);
  return answer.outcome === exact.outcome &&
    (exact.outcome === "teleported" || Math.abs(answer.damage - exact.damage) <= tolerance);
}

export function judge(round: TestRound, run: Run): Trial {
  if (run.ending !== "exited" || run.status !== 0) {
    return {
      round,
      run,
      answer: undefined,
      verdict: run.ending === "exited" ? "crashed" : run.ending,
    };
  }
  const answer = readAnswer(run.stdout);
  if (answer === undefined) return { round, run, answer, verdict: "unreadable" };
  const ours = ourResult(round);
  const isExact = ours.outcome === "teleported" || answer.damage === ours.damage;
  return {
    round,
    run,
    answer,
    verdict: !agrees(answer, ours) ? "wrong" : isExact ? "right" : "noisy",
  };
}
