import * as E from "fp-ts/lib/Either.js";
import { diagnose } from "../../marking/diagnose.ts";
import { checkReport } from "../../marking/report.ts";
import { boundaryRounds, fileOf, randomRounds, type TestRound } from "../../marking/rounds.ts";
import { shrink } from "../../marking/shrink.ts";
import { judge, type Trial } from "../../marking/trial.ts";
import { quote } from "../../text/problem.ts";
import { type Call, misuse, SEED_FLAG, seedOf, type Subcommand, wholeNumberFlag } from "../call.ts";
import { ask, exit, type IoFailure, type Task } from "../effect.ts";
import { askPrograms } from "./effects.ts";
import { exitOnSignal, fail, showProgress, wipeProgress } from "../output.ts";

const MOST_OUTPUT_BYTES = 1024 * 1024;
/** Only the start and the end of a long output are kept: the answer is at its end. */
const KEPT_OUTPUT = 2000;

export const subcommand: Subcommand = {
  operands: "-- COMMAND...",
  mostOperands: Infinity,
  flags: [
    { name: "rounds", value: "N", help: "Random Rounds to run after the fixed ones (default 50)" },
    SEED_FLAG,
    { name: "timeout", value: "SECONDS", help: "How long one Round may take (default 10)" },
  ],
  examples: [
    "threefold battle check -- java sorting",
    "threefold battle check --rounds 500 --seed 1 -- python3 solution.py",
  ],
  run,
};

function* run(call: Call): Task<void> {
  const { operands: command, environment } = call;
  if (command.length === 0) {
    return yield* misuse(call.name, 'give your program after "--", as in: -- java sorting');
  }
  const count = (yield* wholeNumberFlag(call, "rounds", 0, 10_000)) ?? 50;
  const timeoutSeconds = yield* timeoutOf(call);
  const rounds = [
    ...boundaryRounds(),
    ...count === 0 ? [] : randomRounds(count, yield* seedOf(call)),
  ];

  function* attempt(round: TestRound): Task<Trial> {
    const limits = { timeoutMs: 1000 * timeoutSeconds, mostBytes: MOST_OUTPUT_BYTES };
    const ran = yield* askPrograms("runProgram", { command, file: fileOf(round), ...limits });
    if (E.isLeft(ran) || "signal" in ran.right) yield* wipeProgress(environment);
    if (E.isLeft(ran)) return yield* fail(cannotRun(command[0], ran.left));
    if ("signal" in ran.right) return yield* exitOnSignal(ran.right);
    const { stdout, stderr } = ran.right;
    return judge(round, { ...ran.right, stdout: abridged(stdout), stderr: abridged(stderr) });
  }

  const trials: Trial[] = [];
  for (const round of rounds) {
    const trial = yield* attempt(round);
    yield* showProgress(environment, trials.push(trial), rounds.length);
    // Each further hang would cost a whole timeout, and tell nothing new.
    if (trial.verdict === "hung") break;
  }
  yield* wipeProgress(environment);

  const diagnosis = diagnose(trials);
  let { example } = diagnosis;
  const smaller = shrink(example?.round ?? []);
  for (let step = smaller.next(false); !step.done;) {
    if (environment.isTerminal.stderr) {
      yield* ask("note", `\rShrinking: ${step.value.length}\x1b[K`);
    }
    const trial = yield* attempt(step.value);
    if (diagnosis.showsFault(trial)) example = trial;
    step = smaller.next(example === trial);
  }
  yield* wipeProgress(environment);
  yield* ask(
    "print",
    checkReport({ trials, planned: rounds.length, diagnosis, example, timeoutSeconds }),
  );
  if (!diagnosis.hasPassed) yield* exit(1);
}

function* timeoutOf(call: Call): Task<number> {
  const text = call.values.get("timeout") ?? "10";
  const seconds = /^\d*\.?\d+s?$/.test(text) ? parseFloat(text) : NaN;
  if (seconds > 0 && seconds <= 3600) return seconds;
  return yield* misuse(
    call.name,
    `--timeout is ${quote(text)}, wanted seconds above 0, up to 3600.`,
  );
}

/** The clone lets go of the whole output, which a mere slice would keep alive. */
function abridged(output: string): string {
  return output.length <= 2 * KEPT_OUTPUT
    ? output
    : structuredClone(`${output.slice(0, KEPT_OUTPUT)}\n...\n${output.slice(-KEPT_OUTPUT)}`);
}

function cannotRun(program: string, { cause, detail }: IoFailure): string {
  const reason = cause === "permission"
    ? "it needs Deno's permission: use deno run --allow-run --allow-write"
    : cause === "missing"
    ? "there is no such program (it is run with no shell, so give each word by itself)"
    : detail;
  return `threefold battle check: cannot run ${quote(program)}: ${reason}`;
}
