// Finds a submission's sorting.java, compiles a copy of it, and checks that.
import * as E from "fp-ts/lib/Either.js";
import { type Findings, neverRan } from "../../marking/findings.ts";
import * as java from "../../marking/java.ts";
import { librarySorts } from "../../marking/library_sorts.ts";
import { decodeText, printable } from "../../text/text.ts";
import { ask, type Environment, type Task } from "../effect.ts";
import { tryReadFile } from "../input.ts";
import { fail } from "../output.ts";
import { askPrograms } from "./effects.ts";
import { examine } from "./examine.ts";
import { folderFailure, isHidden, within } from "./plan.ts";
import { NEEDS_PERMISSION, runOnce, type Solution } from "./solution.ts";

/** These flags shorten the JVM's start, which is most of a short run. */
export const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

const JAVAC = [
  "javac",
  ...QUICK_START.map((flag) => `-J${flag}`),
  ..."-J-Duser.language=en -encoding UTF-8 -proc:none -nowarn -d classes -sourcepath .".split(" "),
  // Otherwise every run begins by generating code for the + of two strings.
  "-XDstringConcat=inline",
];

const COMPILING_MS = 120_000;
const MOST_FOLDERS = 2000;
const MOST_SOURCES = 200;
const MOST_SOURCE_BYTES = 1024 * 1024;

/** The major version of the JDK on the PATH, if there is one. */
export function* findJdk(environment: Environment): Task<number | undefined> {
  const command = ["javac", "-version"];
  const ran = yield* runOnce({ command, environment }, { timeoutMs: COMPILING_MS });
  const words = E.isRight(ran) ? ran.right.stdout + ran.right.stderr : "";
  const version = words.match(/^javac (?:1\.)?(\d+)/m)?.[1];
  return version === undefined ? undefined : Number(version);
}

export const NO_JDK = {
  name: "found no javac on the PATH",
  advice: `Install JDK ${java.BRIEF_JAVA}, or give the command to run after "--".`,
};

export interface JavaSubmission extends Omit<Solution, "command"> {
  readonly folder: string;
  readonly jdk: number;
}

export function* examineJava(submission: JavaSubmission): Task<Findings> {
  const { plan, folder, jdk } = submission;
  const { files, unread } = yield* sourcesIn(folder);
  const sources = java.programIn(files);
  if (sources === undefined) {
    const others = files.slice(0, 5).map(({ path }) => printable(path)).join(", ");
    const name = `found no sorting.java${others && `, only ${others}`}`;
    const advice = "Hand the program in under that name, and not in an archive.";
    return { ...neverRan(plan, { name, advice }), notes: unread };
  }
  const [main] = sources;
  const notes = [
    ...unread,
    ...java.notesOnChoice(main, files),
    ...librarySorts(sources).map((call) => `library sort: ${call}`),
  ];
  const built = yield* compile(sources, submission);
  if (E.isLeft(built)) return { ...neverRan(plan, built.left), notes };

  const name = main.qualified.replaceAll("/", ".");
  const command = ["java", ...QUICK_START, "-cp", built.right, name];
  const findings = yield* examine({ ...submission, command });
  const isJdkOld = findings.setupError !== undefined && jdk < java.BRIEF_JAVA &&
    java.needsJava25(main);
  return { ...findings, notes: isJdkOld ? [java.tooOld(jdk), ...notes] : notes };
}

/** The Java files under a folder, the shallowest first, and why any could not be read. */
function* sourcesIn(root: string): Task<{ files: java.JavaFile[]; unread: string[] }> {
  const files: java.JavaFile[] = [];
  const unread: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    const listed = yield* ask("entries", within(root, folder));
    if (E.isLeft(listed)) unread.push(folderFailure(within(root, folder), listed.left));
    for (const entry of E.isLeft(listed) ? [] : listed.right.filter((each) => !isHidden(each))) {
      const path = folder + entry.name;
      if (entry.kind === "folder" && !entry.isLink && folders.length < MOST_FOLDERS) {
        folders.push(`${path}/`);
      }
      if (entry.kind !== "file" || !/\.java$/i.test(path) || files.length >= MOST_SOURCES) continue;
      const parse = (bytes: Uint8Array) => E.right(java.javaFile(path, decodeText(bytes)));
      const file = yield* tryReadFile(within(root, path), parse, MOST_SOURCE_BYTES);
      if (E.isRight(file)) files.push(file.right);
      else unread.push(printable(`${path}: ${file.left[0].message}`));
    }
  }
  return { files, unread };
}

/** Compiles UTF-8 copies of the sources, laid out by package. Returns the folder of classes. */
function* compile(
  sources: readonly java.JavaFile[],
  { environment, jdk }: JavaSubmission,
): Task<E.Either<Findings["setupError"], string>> {
  const copies = new Map(sources.map(({ qualified, text }) => [`${qualified}.java`, text]));
  const folder = yield* askPrograms("scratchFolder", copies);
  if (E.isLeft(folder)) {
    if (folder.left.cause === "permission") return yield* fail(`threefold: ${NEEDS_PERMISSION}`);
    return E.left({ name: "the source cannot be copied", advice: printable(folder.left.detail) });
  }
  // Alone, the main file draws in only what it uses, so a broken draft beside it does no harm.
  // But javac cannot find a class in a file of another name, unless it is given every file.
  const paths = [...copies.keys()].map((path) => `./${path}`);
  const basename = paths[0].replace(/^.*\//, "");
  const outputs: string[] = [];
  for (const given of paths.length > 1 ? [paths.slice(0, 1), paths] : [paths]) {
    const javac = { command: [...JAVAC, ...given], folder: folder.right, environment };
    const ran = yield* runOnce(javac, { timeoutMs: COMPILING_MS });
    if (E.isRight(ran) && ran.right.status === 0) return E.right(within(folder.right, "classes"));
    outputs.push(E.isRight(ran) ? ran.right.stderr + ran.right.stdout : ran.left.detail);
    if (!outputs[0].includes("cannot find symbol")) break;
  }
  const output = outputs.findLast((each) => each.includes(`${basename}:`)) ?? outputs[0];
  return E.left({ ...java.compileError(output, sources[0], jdk), isCompileError: true });
}
