// Checks one submission of a class, by the marker's command or as Java source.
import * as E from "fp-ts/lib/Either.js";
import type { HasProgram } from "../../marking/class/layout.ts";
import type { Submission } from "../../marking/class/submission.ts";
import type { CheckPlan, Findings } from "../../marking/findings.ts";
import { isProgramPath } from "../../marking/java.ts";
import { isArchive, isFilePath } from "../../marking/paths.ts";
import type { Call } from "../call.ts";
import type { Task } from "../effect.ts";
import { fail } from "../output.ts";
import { type Download, workspaceOf } from "./download.ts";
import { askPrograms } from "./effects.ts";
import { examine } from "./examine.ts";
import { examineJava } from "./java.ts";
import { findJdk, NO_JDK, proveJdk } from "./jdk.ts";

/** Left is why the submission could not be checked. */
export type Examined = E.Either<string, Findings>;

const DOCUMENT = /\.(pdf|txt|md|docx?|odt|rtf|html?|csv|png|jpe?g)$|(^|\/)readme$/i;

/** What a command needs is unknown, so any file may be its program but a document or an archive. */
export function programTest(command: readonly string[]): HasProgram {
  const mayBeProgram = (path: string): boolean =>
    command.includes(path) || isFilePath(path) && !DOCUMENT.test(path) && !isArchive(path);
  return (paths) => paths.some(command.length === 0 ? isProgramPath : mayBeProgram);
}

export function* examiner(
  call: Call,
  plan: CheckPlan,
  command: readonly string[],
  download: Download,
): Task<(submission: Submission) => Task<Examined>> {
  // Several checks cannot share one line of progress.
  const isTerminal = { ...call.environment.isTerminal, stderr: false };
  const environment = { ...call.environment, isTerminal };
  const shared = { plan, environment, shrinks: call.values.has("reports") };
  const jdk = command.length > 0 ? undefined : yield* proveJdk(
    (yield* findJdk(environment)) ??
      (yield* fail(`threefold ${call.name}: ${NO_JDK.name}. ${NO_JDK.advice}`)),
    environment,
  );
  return function* (submission) {
    const workspace = yield* workspaceOf(download, submission);
    if (E.isLeft(workspace)) return workspace;
    const { folder, isScratch, notes } = workspace.right;
    const findings = jdk === undefined
      ? yield* examine({ ...shared, command, folder })
      : yield* examineJava({ ...shared, folder, jdk });
    if (isScratch) yield* askPrograms("discardFolder", folder);
    return E.right({ ...findings, notes: [...notes, ...findings.notes] });
  };
}
