import { type CheckPlan, type Findings, neverRan, verdictOf } from "../../marking/findings.ts";
import { gradescopeResults } from "../../marking/gradescope.ts";
import { jsonReport } from "../../marking/json.ts";
import { checkReport } from "../../marking/report.ts";
import { decodeBytes } from "../../text/encoding.ts";
import { type Call, type Subcommand, usageError } from "../call.ts";
import { ask, exit, type Task } from "../effect.ts";
import { valueOrFail } from "../output.ts";
import { checkOwnFile, explainWrite, type FileKind } from "../own_file.ts";
import { askPrograms } from "./effects.ts";
import { examine } from "./examine.ts";
import { examineJava, findJdk, NO_JDK } from "./java.ts";
import { entriesOf, PLAN_FLAGS, planOf } from "./plan.ts";

export const subcommand: Subcommand = {
  operands: "-- COMMAND...",
  mostOperands: Infinity,
  flags: [
    ...PLAN_FLAGS,
    { name: "java", value: "DIR", help: "In place of a command, compile DIR's sorting.java" },
    { name: "json", help: "Print one JSON object in place of the report" },
    { name: "gradescope", value: "FILE", help: "Write Gradescope's results.json too" },
  ],
  examples: [
    "threefold battle check -- java sorting",
    "threefold battle check --java . --scale",
    "threefold battle check --rounds 500 --seed 1 --json -- python3 solution.py",
  ],
  run,
};

const NO_PROGRAM = 'give your program after "--", as in: -- java sorting';
const TWO_PROGRAMS = "found both --java and a command, wanted one of them.";

const RESULTS: FileKind = {
  description: "Gradescope's results",
  recognises: (head) => /^\s*\{[^]*"tests"\s*:\s*\[/.test(decodeBytes(head)),
};

function* run(call: Call): Task<void> {
  const { operands: command, environment, values } = call;
  // Accept the path of sorting.java in place of its folder.
  const folder = values.get("java")?.replace(/(^|[/\\])sorting\.java$/i, "$1.");
  const path = values.get("gradescope");
  if ((folder !== undefined) === (command.length > 0)) {
    return yield* usageError(call.name, folder === undefined ? NO_PROGRAM : TWO_PROGRAMS);
  }
  const plan = yield* planOf(call);
  if (path !== undefined) yield* valueOrFail(yield* checkOwnFile(path, RESULTS));

  const findings = folder === undefined
    ? yield* examine({ plan, command, environment, shrinks: true })
    : yield* examineFolder(plan, folder, call);
  // Overwrite without looking: the solution may have written its own results there.
  const written = path &&
    explainWrite(path, yield* ask("write", path, gradescopeResults(findings)));
  const { setupError, results } = findings;
  const isUnstarted = setupError !== undefined && results.length === 0 && folder === undefined;
  if (isUnstarted) {
    yield* ask("printError", `threefold ${call.name}: ${setupError.name}. ${setupError.advice}\n`);
  }
  if (call.switches.has("json")) yield* ask("print", jsonReport(findings));
  else if (!isUnstarted) yield* ask("print", checkReport(findings));
  if (written) yield* valueOrFail(written);
  if (verdictOf(findings) === "failed") yield* exit(1);
}

function* examineFolder(plan: CheckPlan, folder: string, { environment }: Call): Task<Findings> {
  const jdk = yield* findJdk(environment);
  if (jdk === undefined) return neverRan(plan, NO_JDK);
  // Without permission to read, stop here. A missing folder is reported as a finding.
  if (!(yield* askPrograms("mayRead", folder))) yield* entriesOf(folder);
  return yield* examineJava({ plan, folder, environment, jdk, shrinks: true });
}
