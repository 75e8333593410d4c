// A class's marks as CSV.
import { groupedBy, sortedBy } from "../engine/collections.ts";
import { capitalised, columns, counted, printable } from "../text/text.ts";
import { excerpt } from "./output.ts";
import { errorsOf, type Findings, GRADE_WORDS, verdictOf, warningsOf } from "./findings.ts";
import { isRight } from "./grade.ts";

export function headerRow(scales: boolean): string {
  const efficiency = scales ? ["sorting", "fight"] : [];
  return csvRow(["submission", "verdict", "rounds_right", "readings", ...efficiency, "note"]);
}

export function markRow(submission: string, findings: Findings): string {
  const { efficiency } = findings;
  return csvRow([
    submission,
    rowVerdict(findings),
    String(findings.results.filter(isRight).length),
    findings.readings.map(({ name }) => name).join("; "),
    ...efficiency === undefined ? [] : [efficiency.sorting, efficiency.fight],
    noteOn(findings).map(capitalised).join("; "),
  ]);
}

export function rowVerdict(findings: Findings): string {
  return findings.setupError?.isCompileError ? "compile error" : verdictOf(findings);
}

function noteOn(findings: Findings): readonly string[] {
  const { setupError, notes } = findings;
  return [
    ...errorsOf(findings).map(({ name }) => name),
    ...setupError === undefined ? unanswered(findings) : [],
    ...warningsOf(findings).map(({ name }) => name),
    ...notes,
  ];
}

/** How many Rounds got no answer, for each cause, with the line that says most about a crash. */
function unanswered({ results }: Findings): readonly string[] {
  const silent = results.filter(({ answer }) => answer === undefined);
  return [...groupedBy(silent, ({ grade }) => grade)].map(([grade, group]) => {
    const { stderr, stdout } = group[0].execution;
    const lines = `${stderr}\n${stdout}`.trim().split("\n");
    const cause = lines.findLast((line) => /^\S*(Exception|Error)\b/.test(line)) ?? lines[0];
    const hasWords = (grade === "crashed" || grade === "unreadable") && cause !== "";
    return `${counted(group.length, "Round")} ${GRADE_WORDS[grade]}` +
      (hasWords ? `: ${excerpt(cause)}` : "");
  });
}

function csvRow(cells: readonly string[]): string {
  return `${cells.map(csvCell).join(",")}\n`;
}

/** A leading `'` stops a spreadsheet from running the cell as a formula. Quotes do not. */
function csvCell(text: string): string {
  const inert = printable(text).replace(/(^|;)(?=[\s"]*[-=+@])/g, "$1'");
  return /[",;]|^\s|\s$/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The count of each verdict, and the misreadings, the commonest first. */
export function classSummary(all: readonly Findings[]): string {
  const verdicts = tally(all.map(rowVerdict)).map((pair) => pair.join(" ")).join(", ");
  const readings = all.flatMap(({ readings }) => readings)
    .map(({ name, isOpen }) => name + (isOpen ? " (left open by the assignment)" : ""));
  const rounds = counted(all[0].plan.cases.length, "Round");
  return `Marked ${counted(all.length, "submission")} on ${rounds}: ${verdicts}.\n` +
    (readings.length === 0
      ? "No known misreading was found.\n"
      : `The commonest misreadings:\n${columns(tally(readings))}`);
}

function tally(words: readonly string[]): readonly (readonly [count: string, word: string])[] {
  const groups = [...groupedBy(words, (word) => word).values()];
  return sortedBy(groups, ({ length }) => -length).map((same) => [String(same.length), same[0]]);
}
