import * as E from "fp-ts/lib/Either.js";
import type { CheckPlan, Findings } from "../../marking/findings.ts";
import { checkReport } from "../../marking/report.ts";
import { classSummary, headerRow, markRow, rowVerdict } from "../../marking/sheet.ts";
import { decodeBytes } from "../../text/encoding.ts";
import { counted, printable } from "../../text/text.ts";
import { type Call, type Subcommand, usageError, wholeNumberFlag } from "../call.ts";
import { ask, exit, type Task } from "../effect.ts";
import { exitOnSignal, fail, showsProgress, valueOrFail, wipeProgress } from "../output.ts";
import { checkOwnFile, type FileKind, writeOwnFile } from "../own_file.ts";
import { askPrograms } from "./effects.ts";
import { examine } from "./examine.ts";
import { examineJava, findJdk, NO_JDK } from "./java.ts";
import { inParallel } from "./parallel.ts";
import { entriesOf, PLAN_FLAGS, planOf, within } from "./plan.ts";
import { showStatus } from "./solution.ts";

export const subcommand: Subcommand = {
  operands: "DIR [-- COMMAND...]",
  about: "Each folder in DIR is a submission, and the command runs in it. With no command,\n" +
    "its sorting.java is compiled elsewhere, and run.\n\n" +
    "Submissions run with your own rights, and can read or delete whatever you can.\n" +
    "Mark them in a container.",
  mostOperands: Infinity,
  flags: [
    ...PLAN_FLAGS,
    { name: "reports", value: "DIR", help: "Write each submission's own report there" },
    { name: "jobs", value: "N", help: "Submissions to check at once (default: one a core)" },
  ],
  examples: [
    "threefold battle mark submissions --seed 1 --reports reports > marks.csv",
    "threefold battle mark submissions --scale -- python3 solution.py",
  ],
  run,
};

const WRONG_OPERANDS =
  'give one folder, which holds a folder for each submission, and any command after "--".';
const REPORT_TITLE = "Threefold's report on ";

const REPORT: FileKind = {
  description: "one of Threefold's reports",
  recognises: (head) => decodeBytes(head).startsWith(REPORT_TITLE),
};

function* run(call: Call): Task<void> {
  const { environment } = call;
  const [root, ...command] = call.operands;
  const { args } = environment;
  const afterDashes = args.includes("--") ? args.length - args.indexOf("--") - 1 : 0;
  if (call.operands.length !== afterDashes + 1) return yield* usageError(call.name, WRONG_OPERANDS);
  const jobs = (yield* wholeNumberFlag(call, "jobs", 1, 256)) ?? (yield* askPrograms("cores"));
  const plan = yield* planOf(call);
  const names = yield* submissionsIn(root, call);
  const reports = call.values.get("reports");
  for (const name of names) {
    if (reports) yield* valueOrFail(yield* checkOwnFile(within(reports, `${name}.txt`), REPORT));
  }
  const examineOne = yield* examiner(call, plan, command);

  const marked = new Map<number, Findings>();
  const complaints: string[] = [];
  let printed = 0;
  function* finish(index: number, findings: Findings): Task<void> {
    marked.set(index, findings);
    const name = names[index];
    const written = reports &&
      (yield* writeOwnFile(within(reports, `${name}.txt`), REPORT, reportOn(name, findings)));
    if (written && E.isLeft(written)) complaints.push(written.left);
    yield* wipeProgress(environment);
    // Print rows in name order, each as soon as all the earlier ones are done.
    for (let next; (next = marked.get(printed)) !== undefined; printed++) {
      yield* ask("print", markRow(names[printed], next));
    }
    const status = `[${marked.size}/${names.length}] ${printable(name)}: ${rowVerdict(findings)}`;
    if (showsProgress(environment)) yield* showStatus(environment, status.slice(0, 79));
    else yield* ask("printError", `${status}\n`);
  }

  yield* ask("print", headerRow(plan.scales));
  yield* showStatus(environment, `[0/${names.length}]`);
  const tasks = names.map((name) => examineOne(within(root, name)));
  const signal = yield* inParallel(tasks, jobs, finish);
  yield* wipeProgress(environment);
  for (const [index, name] of names.entries()) {
    const findings = marked.get(index);
    if (index >= printed && findings) yield* ask("print", markRow(name, findings));
  }
  if (signal !== undefined) {
    yield* ask(
      "printError",
      `Stopped after ${marked.size} of ${counted(names.length, "submission")}.\n`,
    );
    return yield* exitOnSignal(signal);
  }
  yield* ask("printError", complaints.map((complaint) => `${complaint}\n`).join(""));
  yield* ask("printError", classSummary(names.map((_, index) => marked.get(index)!)));
  if (complaints.length > 0) yield* exit(1);
}

function* submissionsIn(root: string, { values }: Call): Task<readonly string[]> {
  const plain = (path = ""): string => path.replaceAll("\\", "/").replace(/^(\.\/)+|\/+$/g, "");
  const ours = [values.get("reports"), values.get("cases")].map(plain);
  const entries = (yield* entriesOf(root))
    .filter(({ name }) => !ours.includes(plain(within(root, name))));
  const names = entries.filter(({ kind }) => kind === "folder").map(({ name }) => name);
  if (names.length === 0) {
    return yield* fail(printable(`${root}: found no folders, wanted one for each submission`));
  }
  for (const { name, kind } of entries) {
    if (kind !== "folder" && /\.(java|zip|jar|t?gz|rar|7z)$/i.test(name)) {
      yield* ask(
        "printError",
        `${printable(within(root, name))}: not marked, as it is not a folder\n`,
      );
    }
  }
  return names;
}

function* examiner(
  call: Call,
  plan: CheckPlan,
  command: readonly string[],
): Task<(folder: string) => Task<Findings>> {
  // Several checks cannot share one line of progress.
  const isTerminal = { ...call.environment.isTerminal, stderr: false };
  const environment = { ...call.environment, isTerminal };
  const shared = { plan, environment, shrinks: call.values.has("reports") };
  if (command.length > 0) return (folder) => examine({ ...shared, command, folder });
  const jdk = (yield* findJdk(environment)) ??
    (yield* fail(`threefold ${call.name}: ${NO_JDK.name}. ${NO_JDK.advice}`));
  return (folder) => examineJava({ ...shared, folder, jdk });
}

function reportOn(name: string, findings: Findings): string {
  const { seed } = findings.plan;
  const title = REPORT_TITLE + printable(name) + (seed === undefined ? "" : `, with seed ${seed}`);
  return `${title}\n\n${checkReport(findings)}`;
}
