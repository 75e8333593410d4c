// What can be told of a Java submission from its text.
import { printable } from "../text/text.ts";
import { excerpt } from "./output.ts";
import type { Remark } from "./setup.ts";

export interface JavaFile {
  /** Within the submission. */
  readonly path: string;
  readonly text: string;
  /** The text with its comments and strings blanked, and every line in its place. */
  readonly code: string;
  /** With its package, as in `project3/sorting`. */
  readonly qualified: string;
}

const NOT_CODE =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""(?:\\[^]|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

export function javaFile(path: string, source: string): JavaFile {
  const text = source.replace(/\r\n?/g, "\n");
  const code = text.replace(NOT_CODE, (skipped) => skipped.replace(/[^\n]/g, " "));
  const folders = code.match(/\bpackage\s+([\p{L}\p{N}_$.\s]+);/u)?.[1].match(/[^.\s]+/g) ?? [];
  const name = path.replace(/^.*\/|\.java$/gis, "");
  return { path, text, code, qualified: [...folders, name].join("/") };
}

const isProgram = ({ path }: JavaFile): boolean => /(^|\/)sorting\.java$/i.test(path);
const isWellNamed = ({ path }: JavaFile): boolean => path.endsWith("sorting.java");

/** sorting.java and then its helpers. Of two files for one class, the one beside it is used. */
export function programIn(files: readonly JavaFile[]): readonly JavaFile[] | undefined {
  const main = files.filter(isProgram).find(isWellNamed) ?? files.find(isProgram);
  if (main === undefined) return undefined;
  const folder = main.path.replace(/[^/]*$/, "");
  const helpers = files.filter(({ path, code }) =>
    !path.endsWith("module-info.java") && !/\bimport\s[^;]{0,20}junit/.test(code)
  );
  const beside = helpers.filter(({ path }) => path.replace(/[^/]*$/, "") === folder);
  return [main, ...beside, ...helpers].filter((file, at, all) =>
    all.findIndex(({ qualified }) => qualified === file.qualified) === at
  );
}

/** Tells the marker if `main` is misnamed, or was one of several versions. */
export function notesOnChoice(main: JavaFile, files: readonly JavaFile[]): readonly string[] {
  const rivals = files.filter((file) => isProgram(file) && file.text !== main.text);
  return [
    ...isWellNamed(main) ? [] : [`${main.path} should be sorting.java`],
    ...rivals.map(({ path }) => `${main.path} was checked, and ${path} was not`),
  ].map(printable);
}

/** Errors that an older compiler gives for what Java 25 allows. */
const NEWER_JAVA =
  /preview feature|not supported in -source|variable IO\b|'_' is a keyword|call to (super|this) must be first|method (getFirst|getLast|removeFirst|removeLast|addFirst|addLast|reversed|clamp)\(/;

/** Whether the program has a main method that only Java 25 starts, or a module's import. */
export function needsJava25({ code }: JavaFile): boolean {
  const hasClassicMain =
    /\b(public\s+static|static\s+public)\s+(final\s+)?void\s+main\s*\(\s*[^\s)]/;
  return /\bimport\s+module\b/.test(code) ||
    /\bvoid\s+main\s*\(/.test(code) && !hasClassicMain.test(code);
}

export const BRIEF_JAVA = 25;

export function tooOld(jdk: number): string {
  return `JDK ${jdk} is too old for this source: the assignment asks for Java ${BRIEF_JAVA}`;
}

/** A compiler's output as a remark, with its first error in the name. */
export function compileError(printed: string, main: JavaFile, jdk: number): Remark {
  const output = printed.replace(/^\.[/\\]/gm, "");
  const first = output.split("\n").find((line) => /\berror\b/.test(line)) ?? output;
  const isJdkOld = jdk < BRIEF_JAVA && (needsJava25(main) || NEWER_JAVA.test(output));
  return {
    name: `${isJdkOld ? tooOld(jdk) : "It does not compile"} (${excerpt(first, 1)})`,
    advice: excerpt(output, 24),
  };
}
