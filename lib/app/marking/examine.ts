// Runs one solution on every Round, then diagnoses, shrinks and times it.
import * as E from "fp-ts/lib/Either.js";
import { diagnose, type Diagnosis } from "../../marking/diagnose.ts";
import { type Findings, neverRan } from "../../marking/findings.ts";
import {
  type CaseResult,
  type Execution,
  gradeOutput,
  isRight,
  withRoundingAsWrong,
} from "../../marking/grade.ts";
import { timingRound } from "../../marking/patterns.ts";
import { boundaryCases, fileOf, type TestCase } from "../../marking/rounds.ts";
import {
  type Efficiency,
  measure,
  timingOf,
  UNMEASURED,
  withCpuTime,
} from "../../marking/scale.ts";
import { ignoresRound, type Remark, setupErrorOf, STDIN_ERRORS } from "../../marking/setup.ts";
import { MOST_TO_MINIMISE, shrink } from "../../marking/shrink.ts";
import { withCommas } from "../../text/text.ts";
import type { Io, Task } from "../effect.ts";
import { showProgress, wipeProgress } from "../output.ts";
import type { Job } from "./effects.ts";
import { runOnce, showStatus, type Solution, whyUnstarted } from "./solution.ts";

/** Slow sorting is only a warning, so the largest Round may take this many times the timeout. */
const LARGE_ROUND_TIMEOUTS = 3;
const SHRINKING_MS = 60_000;

export function* examine(solution: Solution): Task<Findings> {
  const { plan, environment } = solution;
  const first = yield* runCase(solution, plan.cases[0]);
  if (E.isLeft(first)) return neverRan(plan, yield* whyUnstarted(solution, first.left));

  const results = withRoundingAsWrong(
    yield* runRest(solution, gradeOutput(plan.cases[0], first.right)),
  );
  const diagnosis = diagnose(results);
  const readsRound = !ignoresRound(results);
  const setupError = readsRound ? undefined : yield* findSetupError(solution, results);
  const shown = setupError ? { readings: [] } : yield* shrunk(solution, diagnosis);
  const efficiency = !plan.scales ? undefined : readsRound ? yield* timed(solution) : UNMEASURED;
  yield* wipeProgress(environment);
  return { plan, results, setupError, ...diagnosis, ...shown, efficiency, notes: [] };
}

/** Stops at a hang, which costs a whole timeout, or once the solution plainly ignores its file. */
function* runRest(solution: Solution, first: CaseResult): Task<readonly CaseResult[]> {
  const { plan: { cases }, environment } = solution;
  const [results, boundaries] = [[first], boundaryCases().length];
  for (const next of cases.slice(1)) {
    if (results.at(-1)?.grade === "hung") break;
    if (results.length === boundaries && ignoresRound(results)) break;
    results.push(yield* gradeCase(solution, next));
    yield* showProgress(environment, results.length, cases.length);
  }
  return results;
}

function runCase(
  solution: Solution,
  { topic, round }: TestCase,
  stdin?: Job["stdin"],
): Task<Io<Execution>> {
  const seconds = solution.plan.timeoutSeconds * (topic === "size" ? LARGE_ROUND_TIMEOUTS : 1);
  return runOnce(solution, { file: fileOf(round), timeoutMs: Math.round(1000 * seconds), stdin });
}

/** A solution that started once, and then fails to start, counts as crashed. */
const orCrashed: (ran: Io<Execution>) => Execution = E.getOrElse(({ detail }): Execution => (
  { ending: "exited", status: "not started", stdout: "", stderr: detail, ms: 0 }
));

function* gradeCase(solution: Solution, test: TestCase, stdin?: Job["stdin"]): Task<CaseResult> {
  return gradeOutput(test, orCrashed(yield* runCase(solution, test, stdin)));
}

function* findSetupError(
  solution: Solution,
  results: readonly CaseResult[],
): Task<Remark | undefined> {
  // Every reading gives the same answer to this Round, and an empty input gives another.
  const probe = results.find(({ round }) => round.some(({ damage }) => damage === 500_000));
  for (const stdin of ["file", "path"] as const) {
    if (probe === undefined || isRight(probe) || probe.grade === "hung") break;
    const { answer } = yield* gradeCase(solution, probe, stdin);
    if (answer !== undefined && answer.damage !== probe.answer?.damage) return STDIN_ERRORS[stdin];
  }
  return setupErrorOf(results, solution.command);
}

function* shrunk(solution: Solution, { example, showsFault }: Diagnosis): Task<Partial<Findings>> {
  // The size at which a slow solution times out depends on the machine, so it is not searched for.
  const isSlow = example?.grade === "hung" && example.topic === "size";
  if (!solution.shrinks || example === undefined || isSlow) return {};
  const smaller = shrink(example.round);
  let step = smaller.next(false);
  for (let spentMs = 0; !step.done && spentMs < SHRINKING_MS;) {
    yield* showStatus(solution.environment, `Shrinking: ${step.value.length}`);
    const result: CaseResult = yield* gradeCase(solution, { ...example, round: step.value });
    spentMs += result.execution.ms;
    if (showsFault(result)) example = result;
    step = smaller.next(example === result);
  }
  return { example, isMinimal: step.done && example.round.length <= MOST_TO_MINIMISE };
}

function* timed(solution: Solution): Task<Efficiency> {
  const { environment, plan: { seed = 0 } } = solution;
  const command = environment.os === "windows" ? solution.command : withCpuTime(solution.command);
  const measuring = measure();
  const files = new Map<string, string>();
  let step = measuring.next();
  while (!step.done) {
    const { pattern, size, timeoutMs } = step.value;
    const name = `${withCommas(size)} attacks, ${pattern}`;
    yield* showStatus(environment, `Timing: ${name}`);
    const file = files.get(name) ?? fileOf(timingRound(pattern, size, seed));
    files.set(name, file);
    const ran = yield* runOnce({ ...solution, command }, { file, timeoutMs, isTimed: true });
    step = measuring.next(timingOf(pattern, orCrashed(ran)));
  }
  return step.value;
}
