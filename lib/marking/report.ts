import { counted, printable } from "../text/text.ts";
import { explanation, resultLine } from "../battle/views/report.ts";
import type { Diagnosis } from "./diagnose.ts";
import { fileOf } from "./rounds.ts";
import { ourResult, sorted, type Trial, type Verdict } from "./trial.ts";

export interface Findings {
  readonly trials: readonly Trial[];
  readonly planned: number;
  readonly diagnosis: Diagnosis;
  /** The diagnosis's example, shrunk. */
  readonly example: Trial | undefined;
  readonly timeoutSeconds: number;
}

const TALLY_WORDS: Readonly<Record<Verdict, string>> = {
  right: "right",
  noisy: "right but for float noise",
  wrong: "different",
  unreadable: "with no result line",
  crashed: "crashed",
  hung: "hung",
  flooded: "flooded the output",
};

/** What a student reads: the count, the cause, one small Round to try, and the outcome. */
export function checkReport(findings: Findings): string {
  const { trials, planned, diagnosis, example } = findings;
  const tally = [...Map.groupBy(trials, ({ verdict }) => verdict)]
    .map(([verdict, { length }]) => `${length} ${TALLY_WORDS[verdict]}`).join(", ");
  const cutShort = trials.length < planned ? ` of ${planned}, and stopped there` : "";
  const warnings = [...noiseWarning(trials), ...wordingWarning(trials)];
  const isClean = warnings.length === 0 && example === undefined;
  return [
    `Ran ${counted(trials.length, "Round")}${cutShort}: ${tally}.`,
    ...warnings,
    ...cause(findings),
    ...example === undefined ? [] : illustration(example, findings.timeoutSeconds),
    !diagnosis.hasPassed ? "FAILED" : isClean ? "PASSED" : "PASSED, with warnings",
  ].join("\n\n") + "\n";
}

function noiseWarning(trials: readonly Trial[]): readonly string[] {
  const noisy = trials.find(({ verdict }) => verdict === "noisy");
  if (noisy?.answer === undefined) return [];
  const exact = ourResult(noisy.round).damage;
  return [
    `Warning: float noise, such as ${noisy.answer.damage} for ${exact}.\n` +
    "  Count Damage in whole tenths (7 for each point), and divide by 10 only to print it.",
  ];
}

function wordingWarning(trials: readonly Trial[]): readonly string[] {
  const loose = trials.find(({ answer, run }) =>
    answer !== undefined &&
    !/^Logic (took \S+ Damage|had to Teleport away)$/.test(run.stdout.trim())
  );
  return loose === undefined ? [] : [
    "Warning: the assignment wants its result line alone, to the letter. The program printed:\n" +
    excerpt(loose.run.stdout),
  ];
}

function cause({ trials, diagnosis: { readings } }: Findings): readonly string[] {
  if (!trials.some(({ verdict }) => verdict === "wrong")) return [];
  if (readings === undefined) {
    const suspect = trials.every(isOffByRounding)
      ? "They are all close, so look for a total that is rounded or cut to a whole number."
      : "Check the parsing and the sorts.";
    return [`No known reading of the rules explains these answers. ${suspect}`];
  }
  return [
    `${
      readings.length === 1 ? "This reading explains" : "Together, these readings explain"
    } every answer:`,
    ...readings.map(({ name, isOpen, advice }) =>
      `${isOpen ? "Warning" : "Error"}: ${name}.\n` +
      `  The assignment ${isOpen ? "leaves this open" : "rules this out"}. ${advice}`
    ),
  ];
}

function isOffByRounding({ round, answer, verdict }: Trial): boolean {
  if (verdict !== "wrong" || answer === undefined) return true;
  const ours = ourResult(round);
  return answer.outcome === ours.outcome && Math.abs(answer.damage - ours.damage) < round.length;
}

function illustration({ round, run, verdict }: Trial, timeoutSeconds: number): readonly string[] {
  const output = `${run.stdout.trimEnd()}\n${run.stderr}`.trim();
  const theirs = {
    right: "Your program printed",
    noisy: "Your program printed",
    wrong: "Your program printed",
    unreadable: "Your program printed no result line, but",
    crashed: `Your program crashed (${
      typeof run.status === "number" ? "exit status " : ""
    }${run.status}) after printing`,
    hung:
      `Your program hung: it was stopped at the --timeout of ${timeoutSeconds} s, after printing`,
    flooded: "Your program flooded its output, and was stopped. It began",
  }[verdict];
  return [
    `It shows on this Round, from which no attack can be removed:\n${indented(fileOf(round))}`,
    `${theirs}:\n${excerpt(verdict === "wrong" ? run.stdout : output)}`,
    `Threefold's answer:\n${indented(resultLine(ourResult(round)))}`,
    `How it gets there:\n${indented([...explanation(sorted(round))].join("").trimEnd())}`,
  ];
}

function indented(text: string): string {
  return text.replace(/^/gm, "  ");
}

/** A few lines of a stranger's output, safe to show. */
function excerpt(output: string): string {
  const lines = output.trim().split(/\r?\n/, 9);
  const shown = lines.slice(0, 8).map((line) => printable(line.slice(0, 160).toWellFormed()));
  return indented([...shown, ...lines.length > 8 ? ["..."] : []].join("\n") || "(nothing)");
}
