// Gradescope's results.json.
import type { Findings } from "./findings.ts";
import { checkReport } from "./report.ts";
import { scoreOf } from "./score.ts";

export function gradescopeResults(findings: Findings): string {
  const score = scoreOf(findings);
  const tests = score.tests.map(({ name, points, weight, hasPassed, paragraphs, visibility }) => ({
    name,
    score: points,
    max_score: weight,
    status: hasPassed ? "passed" : "failed",
    output: paragraphs.join("\n\n"),
    visibility,
  }));
  // The whole report is always shown, and would give away the tests that are not.
  const output = tests.every(({ visibility }) => visibility === "visible")
    ? checkReport(findings)
    : "Some tests are not shown now.";
  // As plain text, nothing that a program printed can become markup.
  const formats = { output_format: "text", test_output_format: "text" };
  return `${JSON.stringify({ tests, score: score.points, output, ...formats }, null, 2)}\n`;
}
