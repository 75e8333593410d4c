import * as E from "fp-ts/lib/Either.js";
import { SITE_NAMES } from "../../marking/class/layout.ts";
import { commandFailure, type Mark, markOf, unmarked } from "../../marking/class/mark.ts";
import { classSummary, listing } from "../../marking/class/sheet.ts";
import type { Submission } from "../../marking/class/submission.ts";
import { hasAnswered } from "../../marking/findings.ts";
import { checkReport } from "../../marking/report.ts";
import { scoreOf, scoreText } from "../../marking/score.ts";
import { decodeBytes } from "../../text/encoding.ts";
import { counted, printable } from "../../text/text.ts";
import { type Call, IN_POWERSHELL, type Subcommand, usageError, wholeNumberFlag } from "../call.ts";
import { ask, exit, type Task } from "../effect.ts";
import { exitOnSignal, fail, printNote, valueOrFail } from "../output.ts";
import { showsProgress, showStatus, wipeProgress } from "../output.ts";
import { bytesOf, checkOwnFile, textKind, writeFile, writeOwnFile } from "../own_file.ts";
import { askWorkers } from "../worker_effects.ts";
import { readDownload } from "./download.ts";
import { type Examined, examiner } from "./examiner.ts";
import { inParallel } from "./running/parallel.ts";
import { within } from "./folders.ts";
import { PLAN_FLAGS, planOf } from "./plan.ts";
import { type Marks, readGradebook, SHEET_FLAGS, sheetWriter } from "./sheet_writer.ts";

export const subcommand: Subcommand = {
  operands: "PATH [-- COMMAND...]",
  about: "PATH is a download from Canvas, Moodle or Gradescope, or a folder for each\n" +
    "student, zipped or not. The command runs among each student's files. With no\n" +
    "command, their sorting.java is compiled elsewhere, and run.\n\n" +
    "Each runs on a copy of its files, in a sandbox: bubblewrap, or sandbox-exec.",
  maxOperands: Infinity,
  flags: [
    ...PLAN_FLAGS,
    ...SHEET_FLAGS,
    { name: "reports", value: "DIR", help: "Write each submission's own report there" },
    { name: "jobs", value: "N", help: "Submissions to check at once (default: one a core)" },
    { name: "no-sandbox", help: "Run them with your own rights: only for a container" },
  ],
  examples: [
    "threefold battle mark submissions.zip --reports reports --out marks.csv",
    "threefold battle mark submissions.zip --gradebook grades.csv --out filled.csv",
    "threefold battle mark submissions -- python3 solution.py",
  ],
  run,
};

const WRONG_OPERANDS =
  `give one folder or zip, which holds the class, and any command after "--". ${IN_POWERSHELL}`;
const NO_ANSWERS = "the command answered for no submission, so none is marked";
const REPORT_TITLE = "Threefold's report on ";
const REPORT = textKind("one of Threefold's reports", new RegExp(`^${REPORT_TITLE}`));

function* run(call: Call): Task<void> {
  const { environment, values } = call;
  const [root, ...command] = yield* operandsOf(call);
  const jobs = (yield* wholeNumberFlag(call, "jobs", 1, 256)) ?? (yield* askWorkers("cores"));
  const plan = yield* planOf(call, command.length === 0);
  const reports = values.get("reports");
  const book = yield* readGradebook(call);
  const download = yield* readDownload(root, command, values, book);
  const { site, submissions } = download;
  const total = submissions.length;
  yield* printNote(`${root}: found ${SITE_NAMES[site]}, with ${counted(total, "submission")}`);
  const sheet = yield* sheetWriter(call, download, book, plan.scales);
  for (const each of submissions) {
    if (reports) yield* valueOrFail(yield* checkOwnFile(reportPath(reports, each), REPORT));
  }
  const examineOne = yield* examiner(call, plan, command, download);

  const marks = new Map<Submission, Mark>();
  const complaints: string[] = [];
  // Until one program has answered, the command itself may be at fault, so no verdict is given out.
  const held: (readonly [Submission, Examined])[] = [];
  let isProven = command.length === 0;
  function* record(index: number, examined: Examined): Task<void> {
    held.push([submissions[index], examined]);
    isProven ||= E.exists(hasAnswered)(examined);
    if (isProven) yield* release();
    else yield* showStatus(environment, `[${held.length}/${total}] No answer yet`);
  }
  function* release(): Task<void> {
    for (const each of held.splice(0)) yield* publish(...each);
  }
  function* publish(submission: Submission, examined: Examined): Task<void> {
    const mark = E.match(unmarked, markOf)(examined);
    marks.set(submission, mark);
    const path = reports && reportPath(reports, submission);
    const written = path && (yield* writeReport(path, reportOn(submission, examined)));
    if (written && E.isLeft(written)) complaints.push(`${written.left}\n`);
    yield* wipeProgress(environment);
    yield* sheet.flush(marks);
    const status = printable(`[${marks.size}/${total}] ${submission.key}: ${mark.verdict}`);
    if (showsProgress(environment)) yield* showStatus(environment, status.slice(0, 79));
    else yield* printNote(status);
  }

  yield* showStatus(environment, `[0/${total}]`);
  const signal = yield* inParallel(submissions.map(examineOne), jobs, record);
  yield* wipeProgress(environment);
  const said = commandFailure(held.flatMap(([, each]) => E.isRight(each) ? each.right : []));
  if (said !== undefined && signal === undefined) {
    yield* fail(`threefold ${call.name}: ${NO_ANSWERS}:\n${said}`);
  }
  yield* release();
  yield* wipeProgress(environment);
  const outcome = yield* sheet.finish(marks);
  if (signal !== undefined) {
    yield* printNote(`Stopped after ${marks.size} of ${counted(total, "submission")}.`);
    return yield* exitOnSignal(signal);
  }
  const inOrder = new Map(submissions.map((each) => [each, marks.get(each)!]));
  const trouble = outcome.trouble + unscored(inOrder) + complaints.join("");
  const summary = classSummary([...inOrder.values()], plan) + outcome.summary + untimed(inOrder);
  yield* ask("printError", summary + trouble);
  if (trouble !== "") yield* exit(1);
}

function* operandsOf(call: Call): Task<readonly string[]> {
  const { operands, environment: { args } } = call;
  const afterDashes = args.includes("--") ? args.length - args.indexOf("--") - 1 : 0;
  if (operands.length !== afterDashes + 1) return yield* usageError(call, WRONG_OPERANDS);
  return operands;
}

function untimed(marks: Marks): string {
  const keys = [...marks].filter(([, { sorting, score }]) => sorting === "unclear" && score?.points)
    .map(([{ key }]) => key);
  return listing("Sorting of unclear efficiency, which costs no points", keys);
}

function unscored(marks: Marks): string {
  const lines = [...marks].filter(([, { score }]) => score === undefined)
    .map(([{ key }, { note }]) => `${key}: ${note}`);
  return listing("Given no score, as the fault may not be the student's", lines);
}

function reportPath(folder: string, { key }: Submission): string {
  return within(folder, `${key.replace(/[/\\]/g, "_")}.txt`);
}

/** What varies between runs that find the same: the seed, its tally, times and temporary folders. */
const CHANCE =
  /(?<=, with seed )\d+$|(?<=^Ran \d+ Rounds.*)\d+|( *[\d,]+:)? \d+ ms|threefold-check-\w+/gm;

/** An earlier report is kept only if it found something else, or has been edited. */
function* writeReport(path: string, text: string): Task<E.Either<string, unknown>> {
  const earlier = decodeBytes((yield* bytesOf(path)) ?? new Uint8Array());
  const isSame = earlier.replace(CHANCE, "") === text.replace(CHANCE, "");
  return yield* isSame ? writeFile(path, text, false) : writeOwnFile(path, REPORT, text);
}

function reportOn({ key }: Submission, examined: Examined): string {
  const title = REPORT_TITLE + printable(key);
  if (E.isLeft(examined)) return `${title}\n\nNot marked: ${printable(examined.left)}.\n`;
  const findings = examined.right;
  const seed = findings.plan.seed === undefined ? "" : `, with seed ${findings.plan.seed}`;
  const score = findings.doubt === undefined ? `\n${scoreText(scoreOf(findings))}` : "";
  return `${title}${seed}\n\n${checkReport(findings)}${score}`;
}
