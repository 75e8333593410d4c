// Tries one program on every Round, and finds out what it can about what went wrong.
import * as E from "fp-ts/lib/Either.js";
import { clocked } from "../../marking/cpu_time.ts";
import { diagnose, type Diagnosis } from "../../marking/diagnose.ts";
import { type Findings, type Plan, untried } from "../../marking/findings.ts";
import { timingRound } from "../../marking/patterns.ts";
import { boundaryCases, type Case, fileOf } from "../../marking/rounds.ts";
import { type Efficiency, measure, timingOf, UNMEASURED } from "../../marking/scale.ts";
import { MOST_TO_THIN, shrink } from "../../marking/shrink.ts";
import { ignoresRound, type Remark, slipOf, STDIN_SLIPS } from "../../marking/slips.ts";
import { isRight, judge, regraded, type Run, type Trial } from "../../marking/trial.ts";
import { withCommas } from "../../text/text.ts";
import type { Io, Task } from "../effect.ts";
import { showProgress, wipeProgress } from "../output.ts";
import type { Job } from "./effects.ts";
import { type Program, runOnce, showStatus, whyUnstarted } from "./program.ts";

/** Slow sorting is only a warning, so the Round of thousands gets this many timeouts. */
const LARGE_ROUND_TIMEOUTS = 3;
const SHRINKING_MS = 60_000;

/** Shrinking serves only a reader of the example, so it can be left out. */
export function* examine(plan: Plan, program: Program, shrinks: boolean): Task<Findings> {
  const { environment } = program;
  const first = yield* runOnce(program, jobFor(plan, plan.cases[0]));
  if (E.isLeft(first)) return untried(plan, yield* whyUnstarted(program, first.left));

  const tried = [judge(plan.cases[0], first.right)];
  const boundaries = boundaryCases().length;
  for (const next of plan.cases.slice(1)) {
    // More Rounds would tell nothing new, and each further hang would cost a whole timeout.
    if (tried.at(-1)?.grade === "hung" || tried.length === boundaries && ignoresRound(tried)) break;
    yield* showProgress(
      environment,
      tried.push(yield* attempt(plan, program, next)),
      plan.cases.length,
    );
  }

  const trials = regraded(tried);
  const diagnosis = diagnose(trials);
  const readsRound = !ignoresRound(trials);
  const slip = readsRound ? undefined : yield* findSlip(plan, program, trials);
  const findings: Findings = {
    plan,
    trials,
    slip,
    ...diagnosis,
    ...slip ? { readings: [] } : shrinks ? yield* shrunk(plan, program, diagnosis) : {},
    efficiency: !plan.scales ? undefined : readsRound ? yield* timed(plan, program) : UNMEASURED,
    notes: [],
  };
  yield* wipeProgress(environment);
  return findings;
}

function jobFor({ timeoutSeconds }: Plan, { topic, round }: Case): Pick<Job, "file" | "timeoutMs"> {
  const timeouts = topic === "size" ? LARGE_ROUND_TIMEOUTS : 1;
  return { file: fileOf(round), timeoutMs: Math.round(1000 * timeoutSeconds * timeouts) };
}

/** A program that started once, and will not start again, has as good as crashed. */
function asRun(ran: Io<Run>): Run {
  return E.isRight(ran)
    ? ran.right
    : { ending: "exited", status: "not started", stdout: "", stderr: ran.left.detail, ms: 0 };
}

function* attempt(plan: Plan, program: Program, tried: Case, stdin?: Job["stdin"]): Task<Trial> {
  return judge(tried, asRun(yield* runOnce(program, { ...jobFor(plan, tried), stdin })));
}

function* findSlip(
  plan: Plan,
  program: Program,
  trials: readonly Trial[],
): Task<Remark | undefined> {
  // Every reading gives the same answer to this Round, which an empty input does not give.
  const probe = trials.find(({ round }) => round.some(({ damage }) => damage === 500_000));
  for (const stdin of ["file", "path"] as const) {
    if (probe === undefined || isRight(probe) || probe.grade === "hung") break;
    const { answer } = yield* attempt(plan, program, probe, stdin);
    if (answer !== undefined && answer.damage !== probe.answer?.damage) return STDIN_SLIPS[stdin];
  }
  return slipOf(trials, program.command);
}

function* shrunk(
  plan: Plan,
  program: Program,
  { example, showsFault }: Diagnosis,
): Task<Pick<Findings, "example" | "isLeast">> {
  // Where a slow program passes its timeout depends on the machine, not on the Round.
  if (example === undefined || example.grade === "hung" && example.topic === "size") {
    return { example };
  }
  const smaller = shrink(example.round);
  let step = smaller.next(false);
  for (let spentMs = 0; !step.done && spentMs < SHRINKING_MS;) {
    yield* showStatus(program.environment, `Shrinking: ${step.value.length}`);
    const trial: Trial = yield* attempt(plan, program, { ...example, round: step.value });
    spentMs += trial.run.ms;
    if (showsFault(trial)) example = trial;
    step = smaller.next(example === trial);
  }
  return { example, isLeast: step.done && example.round.length <= MOST_TO_THIN };
}

function* timed({ seed = 0 }: Plan, program: Program): Task<Efficiency> {
  const command = program.environment.os === "windows" ? program.command : clocked(program.command);
  const measuring = measure();
  const files = new Map<string, string>();
  let step = measuring.next();
  while (!step.done) {
    const { pattern, size, timeoutMs } = step.value;
    const name = `${withCommas(size)} attacks, ${pattern}`;
    yield* showStatus(program.environment, `Timing: ${name}`);
    const file = files.get(name) ?? fileOf(timingRound(pattern, size, seed));
    files.set(name, file);
    const run = asRun(yield* runOnce({ ...program, command }, { file, timeoutMs, isTimed: true }));
    step = measuring.next(timingOf(pattern, run));
  }
  return step.value;
}
