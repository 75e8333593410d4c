// What a student reads.
import { explanation, resultLine } from "../battle/views/report.ts";
import { groupedBy } from "../engine/collections.ts";
import { columns, counted, printable, withCommas } from "../text/text.ts";
import { excerpt, indented } from "./excerpt.ts";
import { errorsOf, type Findings, GRADE_WORDS, verdictOf, warningsOf } from "./findings.ts";
import { netMs } from "./growth.ts";
import type { Reading } from "./readings.ts";
import { fileOf } from "./rounds.ts";
import type { Efficiency, Mishap, Series } from "./scale.ts";
import { MOST_TO_THIN } from "./shrink.ts";
import type { Remark } from "./slips.ts";
import { ourResult, sorted, type Trial } from "./trial.ts";

/** The count, the cause, one small Round to try, the efficiency and the outcome. */
export function checkReport(findings: Findings): string {
  const { trials, example, efficiency, notes } = findings;
  return [
    ...trials.length === 0 ? [] : [tally(findings)],
    ...notes.map((note) => `Note: ${note}.`),
    ...errorsOf(findings).map(errorText),
    ...warningsOf(findings).map(warningText),
    ...cause(findings),
    ...example === undefined ? [] : [illustration(example, findings.isLeast)],
    ...efficiency === undefined ? [] : [efficiencyText(efficiency)],
    outcome(findings),
  ].join("\n\n") + "\n";
}

function tally({ trials, plan: { cases } }: Findings): string {
  const counts = [...groupedBy(trials, ({ grade }) => grade)]
    .map(([grade, { length }]) => `${length} ${GRADE_WORDS[grade]}`).join(", ");
  const cutShort = trials.length < cases.length ? ` of ${cases.length}, and stopped there` : "";
  return `Ran ${counted(trials.length, "Round")}${cutShort}: ${counts}.`;
}

function outcome(findings: Findings): string {
  if (verdictOf(findings) === "passed") return "PASSED";
  if (verdictOf(findings) === "warned") return "PASSED, with warnings";
  return findings.slip || findings.failures.length > 0
    ? "FAILED"
    : "FAILED, as --strict allows no warning";
}

const remarkText = ({ name, advice }: Remark): string => `${name}.\n${indented(advice)}`;
export const errorText = (remark: Remark): string => `Error: ${remarkText(remark)}`;
export const warningText = (remark: Remark): string => `Warning: ${remarkText(remark)}`;

export function readingText({ name, isOpen, advice }: Reading): string {
  return (isOpen ? warningText : errorText)({
    name,
    advice: `The assignment ${isOpen ? "leaves this open" : "rules this out"}. ${advice}`,
  });
}

function cause({ readings, trials }: Findings): readonly string[] {
  if (readings.length === 0) return [];
  const subject = readings.length === 1
    ? "This reading explains"
    : "Together, these readings explain";
  const isWhole = trials.every(({ answer }) => answer !== undefined);
  return [
    `${subject} every answer${isWhole ? "" : " that was given"}:`,
    ...readings.map(readingText),
  ];
}

/** One Round, what the program made of it, and what it should have. */
export function illustration(trial: Trial, isLeast = false): string {
  const { round, run, grade, source } = trial;
  const output = `${run.stdout.trimEnd()}\n${run.stderr}`;
  const which = (source === undefined ? "" : ` (from ${printable(source)})`) +
    (isLeast ? ", from which no attack can be removed" : "");
  const isLong = round.length > MOST_TO_THIN;
  return [
    isLong
      ? `It shows on this Round of ${counted(round.length, "attack")}${which}:\n` +
        indented(excerpt(fileOf(round)))
      : `It shows on this Round${which}:\n${indented(fileOf(round))}`,
    `${whatItDid(trial)}:\n${indented(excerpt(grade === "wrong" ? run.stdout : output))}`,
    `Threefold's answer:\n${indented(resultLine(ourResult(round)))}`,
    ...isLong
      ? []
      : [`How it gets there:\n${indented([...explanation(sorted(round))].join("").trimEnd())}`],
  ].join("\n\n");
}

function whatItDid({ grade, topic, run: { status, ms } }: Trial): string {
  switch (grade) {
    case "right":
    case "noisy":
    case "wrong":
    case "ambiguous":
      return "Your program printed";
    case "misdirected":
      return "Your program printed no result on stdout, but on stderr";
    case "unreadable":
      return "Your program printed no result line, but";
    case "crashed":
      return `Your program crashed (${
        typeof status === "number" ? "exit status " : ""
      }${status}) after printing`;
    case "hung":
      return `Your program hung: it was stopped at ${
        topic === "size" ? "this Round's limit" : "the --timeout"
      } of ${ms / 1000} s, after printing`;
    case "flooded":
      return "Your program flooded its output, and was stopped. It began";
  }
}

const MISHAP_WORDS: Readonly<Record<Mishap, string>> = {
  "timed-out": "out of time",
  "overflowed": "stack overflow",
  "failed": "no result",
  "teleported": "a wrong Teleport",
};

export function efficiencyText({ sorting, fight, startUpMs, series }: Efficiency): string {
  const heading = `Efficiency: the sorting is ${sorting}, and the fight is ${fight}.`;
  if (series.length === 0) return `${heading} A program that gives no results cannot be timed.`;
  const doubt = sorting !== "unclear" && fight !== "unclear"
    ? ""
    : fight === "unclear" && sorting === "quadratic"
    ? "  Slow sorting can hide the fight's time.\n"
    : "  A busy machine makes times unclear.\n";
  const rows = series.map((each): [string, string] => [
    each.pattern === "survivable" ? "fight" : each.pattern,
    `${each.growth.padEnd(9)}  ${timesText(each)}`,
  ]);
  return `${heading}\n${doubt}  Attacks and times, less a start-up of ${
    Math.round(startUpMs)
  } ms:\n${columns(rows).trimEnd()}`;
}

function timesText({ points, stop }: Series): string {
  return [
    ...points.slice(-3).map((point) => `${withCommas(point.size)}: ${Math.round(netMs(point))} ms`),
    ...stop === undefined ? [] : [
      (stop.mishap === "timed-out" ? "" : `${withCommas(stop.size)}: `) + MISHAP_WORDS[stop.mishap],
    ],
  ].join("   ");
}
