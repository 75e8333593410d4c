// Gradescope's results.json: a test for each rule, worth a point.
import { counted } from "../text/text.ts";
import { explaining, shortest } from "./diagnose.ts";
import { efficiencyWarnings, errorsOf, type Findings, outputWarnings } from "./findings.ts";
import { theories } from "./readings.ts";
import * as report from "./report.ts";
import type { Topic } from "./rounds.ts";
import type { CaseResult } from "./grade.ts";

type Test = { readonly score: number } & Readonly<Record<string, unknown>>;

/** One entry of results.json. */
function test(name: string, hasPassed: boolean, paragraphs: readonly string[]): Test {
  const status = hasPassed ? "passed" : "failed";
  return { name, score: Number(hasPassed), max_score: 1, status, output: paragraphs.join("\n\n") };
}

const TITLES: Readonly<Record<Topic, string>> = {
  "armor": "Armor lets 70% of the Damage through",
  "third-row": "Fire and Ice are shielded once no heavy attack, or no Lightning, remains",
  "remaining": "A resolved attack leaves A2 and A3",
  "shields": "There are five Shields, and Lightning takes a Shield or a Teleport",
  "limit": "The total stays under 1200000",
  "random": "Random Rounds: the sorts and all the rules together",
  "own": "The marker's own Rounds",
  "size": "Thousands of attacks",
};

export function gradescopeResults(findings: Findings): string {
  const topics = [...new Set(findings.plan.cases.map(({ topic }) => topic))];
  const tests = [
    outputTest(findings),
    ...topics.map((topic) => topicTest(topic, findings)),
    ...efficiencyTests(findings),
  ];
  const score = tests.reduce((sum, each) => sum + each.score, 0);
  // As plain text, nothing that a program printed can become markup.
  const formats = { output_format: "text", test_output_format: "text" };
  return JSON.stringify(
    { tests, score, output: report.checkReport(findings), ...formats },
    null,
    2,
  ) +
    "\n";
}

function example(results: readonly CaseResult[]): readonly string[] {
  const result = shortest(results);
  return result === undefined ? [] : [report.illustration(result)];
}

function outputTest(findings: Findings): Test {
  const { results, setupError, plan } = findings;
  const unanswered = results.filter(({ answer, topic }) =>
    answer === undefined && topic !== "size"
  );
  const warnings = outputWarnings(findings);
  const hasFailed = setupError !== undefined || unanswered.length > 0;
  const hasPassed = !hasFailed && !(plan.isStrict && warnings.length > 0);
  return test("The program runs, and prints one result line", hasPassed, [
    ...hasFailed ? errorsOf(findings).map(report.errorText) : ["Each Round got its result line."],
    ...warnings.map(report.warningText),
    ...example(unanswered),
  ]);
}

/** A misreading also breaks Rounds that test other rules, but costs only its own rule's test. */
function topicTest(topic: Topic, findings: Findings): Test {
  const { plan, results, failures, setupError } = findings;
  const name = TITLES[topic];
  const planned = plan.cases.filter((each) => each.topic === topic).length;
  const run = results.filter((result) => result.topic === topic).length;
  const failed = failures.filter((result) => result.topic === topic);
  if (setupError !== undefined || run < planned && failed.length === 0) {
    return test(name, false, ["Not tried: mend the first failed test."]);
  }
  const all = findings.readings;
  const isMixed = topic === "random" || topic === "own";
  const readings = all.filter((reading) => isMixed || reading.topic === topic);
  const held = theories(all);
  const unexplained = failed.filter((result) =>
    isMixed || result.answer === undefined || explaining(held, result).length === 0 ||
    all.length === 0
  );
  const hasPassed = unexplained.length === 0 &&
    (isMixed || readings.every(({ isOpen }) => isOpen && !plan.isStrict));
  return test(name, hasPassed, [
    `${run - failed.length} of ${counted(planned, "Round")} right.` +
    (hasPassed && failed.length > 0 ? " The rest differ by a misreading of another rule." : ""),
    ...topic === "size" && !hasPassed ? errorsOf(findings).map(report.errorText) : [],
    ...readings.map(report.readingText),
    ...hasPassed ? [] : example(unexplained.length > 0 ? unexplained : failed),
  ]);
}

/** Quadratic is a warning, and unclear is not the student's fault. */
function efficiencyTests(findings: Findings): readonly Test[] {
  const { efficiency, plan } = findings;
  if (efficiency === undefined) return [];
  return Object.entries(efficiencyWarnings(findings)).map(([part, warnings]) => {
    const hasPassed = efficiency.series.length > 0 && !(plan.isStrict && warnings.length > 0);
    const paragraphs = [...warnings.map(report.warningText), report.efficiencyText(efficiency)];
    return test(`The ${part} is efficient`, hasPassed, paragraphs);
  });
}
