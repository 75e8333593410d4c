// A class's marks as CSV.
import { groupedBy, sortedBy } from "../engine/collections.ts";
import { capitalised, columns, counted, printable } from "../text/text.ts";
import { excerpt } from "./excerpt.ts";
import {
  countRight,
  errorsOf,
  type Findings,
  GRADE_WORDS,
  type Plan,
  verdictOf,
  warningsOf,
} from "./findings.ts";

export function headerRow({ scales }: Plan): string {
  const efficiency = scales ? ["sorting", "fight"] : [];
  return csvRow(["submission", "verdict", "rounds_right", "readings", ...efficiency, "note"]);
}

export function markRow(submission: string, findings: Findings): string {
  const { efficiency } = findings;
  return csvRow([
    submission,
    rowVerdict(findings),
    String(countRight(findings)),
    findings.readings.map(({ name }) => name).join("; "),
    ...efficiency === undefined ? [] : [efficiency.sorting, efficiency.fight],
    noteOn(findings).map(capitalised).join("; "),
  ]);
}

export function rowVerdict(findings: Findings): string {
  return findings.slip?.isCompileError ? "compile error" : verdictOf(findings);
}

function noteOn(findings: Findings): readonly string[] {
  const { slip, notes } = findings;
  return [
    ...errorsOf(findings).map(({ name }) => name),
    ...slip === undefined ? unanswered(findings) : [],
    ...warningsOf(findings).map(({ name }) => name),
    ...notes,
  ];
}

/** How many Rounds got no answer, for each cause, with the line that says most about a crash. */
function unanswered({ trials }: Findings): readonly string[] {
  const silent = trials.filter(({ answer }) => answer === undefined);
  return [...groupedBy(silent, ({ grade }) => grade)].map(([grade, group]) => {
    const { stderr, stdout } = group[0].run;
    const lines = `${stderr}\n${stdout}`.trim().split("\n");
    const telling = lines.findLast((line) => /^\S*(Exception|Error)\b/.test(line)) ?? lines[0];
    const hasWords = (grade === "crashed" || grade === "unreadable") && telling !== "";
    return `${counted(group.length, "Round")} ${GRADE_WORDS[grade]}` +
      (hasWords ? `: ${excerpt(telling)}` : "");
  });
}

function csvRow(cells: readonly string[]): string {
  return `${cells.map(csvCell).join(",")}\n`;
}

/** A spreadsheet runs a cell that begins like a formula, even in quotes, but not after a `'`. */
function csvCell(text: string): string {
  const inert = printable(text).replace(/(^|;)(?=[\s"]*[-=+@])/g, "$1'");
  return /[",;]|^\s|\s$/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The count of each verdict, and the misreadings, the commonest first. */
export function classSummary(plan: Plan, all: readonly Findings[]): string {
  const commonest = <Item>(items: readonly Item[]): readonly (readonly Item[])[] =>
    sortedBy([...groupedBy(items, (item) => item).values()], ({ length }) => -length);
  const verdicts = commonest(all.map(rowVerdict)).map((same) => `${same.length} ${same[0]}`);
  const readings = commonest(all.flatMap(({ readings }) => readings)).map((
    same,
  ): [string, string] => [
    String(same.length),
    same[0].name + (same[0].isOpen ? " (left open by the assignment)" : ""),
  ]);
  return `Marked ${counted(all.length, "submission")} on ${counted(plan.cases.length, "Round")}: ` +
    `${verdicts.join(", ")}.\n` +
    (readings.length === 0
      ? "No known misreading was found.\n"
      : `The commonest misreadings:\n${columns(readings)}`);
}
