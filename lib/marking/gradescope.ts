// Gradescope's results.json: a test for each rule, worth a point.
import { lowestBy } from "../engine/collections.ts";
import { counted } from "../text/text.ts";
import { explaining } from "./diagnose.ts";
import { efficiencyWarnings, errorsOf, type Findings, outputWarnings } from "./findings.ts";
import { theories } from "./readings.ts";
import {
  checkReport,
  efficiencyText,
  errorText,
  illustration,
  readingText,
  warningText,
} from "./report.ts";
import type { Topic } from "./rounds.ts";
import type { Trial } from "./trial.ts";

interface Test {
  readonly name: string;
  readonly hasPassed: boolean;
  readonly paragraphs: readonly string[];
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
  ].map(({ name, hasPassed, paragraphs }) => ({
    name,
    score: hasPassed ? 1 : 0,
    max_score: 1,
    status: hasPassed ? "passed" : "failed",
    output: paragraphs.join("\n\n"),
  }));
  const score = tests.reduce((sum, test) => sum + test.score, 0);
  // As plain text, nothing that a program printed can become markup.
  const formats = { output_format: "text", test_output_format: "text" };
  return JSON.stringify({ tests, score, output: checkReport(findings), ...formats }, null, 2) +
    "\n";
}

function shortest(trials: readonly Trial[]): readonly string[] {
  return trials.length === 0 ? [] : [illustration(lowestBy(trials, ({ round }) => round.length))];
}

function outputTest(findings: Findings): Test {
  const { trials, slip, plan } = findings;
  const unanswered = trials.filter(({ answer, topic }) => answer === undefined && topic !== "size");
  const warnings = outputWarnings(findings);
  const hasFailed = slip !== undefined || unanswered.length > 0;
  return {
    name: "The program runs, and prints one result line",
    hasPassed: !hasFailed && !(plan.isStrict && warnings.length > 0),
    paragraphs: [
      ...hasFailed ? errorsOf(findings).map(errorText) : ["Each Round got its result line."],
      ...warnings.map(warningText),
      ...shortest(unanswered),
    ],
  };
}

/** One misreading spoils Rounds that were made for other rules, but costs only its own rule. */
function topicTest(topic: Topic, findings: Findings): Test {
  const { plan, trials, failures, slip } = findings;
  const name = TITLES[topic];
  const planned = plan.cases.filter((each) => each.topic === topic).length;
  const run = trials.filter((trial) => trial.topic === topic).length;
  const failed = failures.filter((trial) => trial.topic === topic);
  if (slip !== undefined || run < planned && failed.length === 0) {
    return { name, hasPassed: false, paragraphs: ["Not tried: mend the first failed test."] };
  }
  const all = findings.readings;
  const isMixed = topic === "random" || topic === "own";
  const readings = all.filter((reading) => isMixed || reading.topic === topic);
  const held = theories(all);
  const unexplained = failed.filter((trial) =>
    isMixed || trial.answer === undefined || explaining(held, trial).length === 0 ||
    all.length === 0
  );
  const hasPassed = unexplained.length === 0 &&
    (isMixed || readings.every(({ isOpen }) => isOpen && !plan.isStrict));
  return {
    name,
    hasPassed,
    paragraphs: [
      `${run - failed.length} of ${counted(planned, "Round")} right.` +
      (hasPassed && failed.length > 0 ? " The rest differ by a misreading of another rule." : ""),
      ...topic === "size" && !hasPassed ? errorsOf(findings).map(errorText) : [],
      ...readings.map(readingText),
      ...hasPassed ? [] : shortest(unexplained.length > 0 ? unexplained : failed),
    ],
  };
}

/** Quadratic is a warning, and unclear is not the student's fault. */
function efficiencyTests(findings: Findings): readonly Test[] {
  const { efficiency, plan } = findings;
  if (efficiency === undefined) return [];
  return Object.entries(efficiencyWarnings(findings)).map(([part, warnings]) => ({
    name: `The ${part} is efficient`,
    hasPassed: efficiency.series.length > 0 && !(plan.isStrict && warnings.length > 0),
    paragraphs: [...warnings.map(warningText), efficiencyText(efficiency)],
  }));
}
