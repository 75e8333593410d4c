// A solution's points: a test for each rule, so that one fault costs one test.
import { columns, counted } from "../text/text.ts";
import { shortest } from "./check/diagnose.ts";
import type { CheckPlan, Findings } from "./findings.ts";
import { efficiencyWarnings, errorsOf, hasAnswered, outputWarnings } from "./findings.ts";
import { type CaseResult, UNFINISHED } from "./check/grade.ts";
import type { Reading } from "./check/readings.ts";
import * as report from "./report.ts";
import type { Topic } from "./check/rounds.ts";
import { DEFAULT_ENTRY, type RubricEntry, type TestId } from "./check/rubric.ts";

type Outcome = Readonly<{ hasPassed: boolean; paragraphs: readonly string[] }>;

interface ScoredTest extends Outcome, RubricEntry {
  readonly id: TestId;
  readonly name: string;
  readonly points: number;
}

export type Score = Readonly<{ tests: readonly ScoredTest[]; points: number; most: number }>;

const TITLES: Readonly<Record<TestId, string>> = {
  "output": "The program runs, and prints one result line",
  "armor": "Armor lets 70% of the Damage through",
  "third-row": "Fire and Ice are shielded once no heavy attack, or no Lightning, remains",
  "remaining": "A resolved attack leaves A2 and A3",
  "shields": "There are five Shields, and Lightning takes a Shield or a Teleport",
  "limit": "The total stays under 1200000",
  "random": "Random Rounds: the sorts and all the rules together",
  "own": "The marker's own Rounds",
  "size": "Thousands of attacks",
  "sorting": "The sorting is efficient",
  "fight": "The fight is efficient",
  "own-sorts": "No library sort is used",
};

const failure = (why: string): Outcome => ({ hasPassed: false, paragraphs: [why] });

const NOT_TRIED = failure("Not tried: mend the first failed test.");
const NOT_SHOWN = failure(
  "Your other faults hide this rule: the answers would be the same without it.",
);

export function testsOf(
  plan: Pick<CheckPlan, "cases" | "scales" | "readsSource">,
): readonly TestId[] {
  const topics = new Set(plan.cases.map(({ topic }) => topic));
  const timings = plan.scales ? ["sorting", "fight"] as const : [];
  return ["output", ...topics, ...timings, ...plan.readsSource ? ["own-sorts"] as const : []];
}

export function scoreOf(findings: Findings): Score {
  const tests = testsOf(findings.plan).map((id): ScoredTest => {
    const entry = findings.plan.rubric[id] ?? DEFAULT_ENTRY;
    const outcome = outcomeOf(id, findings);
    const points = outcome.hasPassed ? entry.weight : 0;
    return { id, name: TITLES[id], ...entry, ...outcome, points };
  });
  const points = total(tests.map(({ points }) => points));
  return { tests, points, most: mostPoints(findings.plan) };
}

export function mostPoints(plan: CheckPlan): number {
  return total(testsOf(plan).map((id) => (plan.rubric[id] ?? DEFAULT_ENTRY).weight));
}

/** Rounded, as weights such as 0.1 do not add exactly. */
function total(values: readonly number[]): number {
  return Number(values.reduce((sum, value) => sum + value).toFixed(6));
}

export function scoreText({ tests, points, most }: Score): string {
  const rows = tests.map(({ points, weight, name }) => [`${points}/${weight}`, name] as const);
  return `Score: ${points} of ${most}\n${columns(rows, 100)}`;
}

function outcomeOf(id: TestId, findings: Findings): Outcome {
  if (id === "output") return outputOutcome(findings);
  if (findings.setupError !== undefined) return NOT_TRIED;
  if (id === "own-sorts") return sourceOutcome(findings);
  if (id === "sorting" || id === "fight") return timedOutcome(id, findings);
  return topicOutcome(id, findings);
}

function example(results: readonly CaseResult[]): readonly string[] {
  const result = shortest(results);
  return result === undefined ? [] : [report.illustration(result)];
}

function outputOutcome(findings: Findings): Outcome {
  const { failures, setupError, plan } = findings;
  // With no answer, an unfinished run costs the Round's own test and not the output's too.
  const misprinted = failures.filter(({ grade, answer, topic }) =>
    grade !== "wrong" && topic !== "size" &&
    (answer !== undefined || !UNFINISHED.some((each) => each === grade) || !hasAnswered(findings))
  );
  const warnings = outputWarnings(findings);
  const hasFailed = setupError !== undefined || misprinted.length > 0 || !hasAnswered(findings);
  const paragraphs = [
    ...hasFailed ? errorsOf(findings).map(report.errorText) : ["Each answer is a result line."],
    ...warnings.map(report.warningText),
    ...example(misprinted),
  ];
  return { hasPassed: !hasFailed && !(plan.isStrict && warnings.length > 0), paragraphs };
}

/** A misreading also breaks Rounds that test other rules, but costs only its own rule's test. */
function topicOutcome(topic: Topic, findings: Findings): Outcome {
  const { plan, results, failures, unexplained } = findings;
  const here = (each: { readonly topic: Topic }): boolean => each.topic === topic;
  const [planned, run] = [plan.cases.filter(here).length, results.filter(here).length];
  const failed = failures.filter(here);
  const readings = findings.readings.filter((reading) => chargedTopic(reading, plan) === topic);
  // The output's test leaves the largest Round out, so any fault there is charged here.
  const charged = failed.filter((result) =>
    unexplained.includes(result) || topic === "size" && result.grade !== "wrong" &&
      !failures.some((other) => !here(other) && other.answer && other.grade === result.grade)
  );
  if (run < planned && charged.length === 0) return NOT_TRIED;
  if (findings.hidden.includes(topic) && readings.every(({ isOpen }) => isOpen)) return NOT_SHOWN;
  const hasPassed = charged.length === 0 &&
    readings.every(({ isOpen }) => isOpen && !plan.isStrict);
  const paragraphs = [
    `${run - failed.length} of ${counted(planned, "Round")} right.` +
    (hasPassed && failed.length > 0 ? " The rest fail by a fault that costs another test." : ""),
    ...topic === "size" && charged.length > 0 ? errorsOf(findings).map(report.errorText) : [],
    ...readings.map(report.readingText),
    ...hasPassed ? [] : example(charged.length > 0 ? charged : failed),
  ];
  return { hasPassed, paragraphs };
}

/** A slip in the order belongs to the random Rounds, or to the largest if there are none. */
function chargedTopic({ topic }: Reading, { cases }: CheckPlan): Topic {
  return cases.some((each) => each.topic === topic) ? topic : "size";
}

/** Only a time that is quadratic beyond doubt loses the test: unclear is not the student's fault. */
function timedOutcome(part: "sorting" | "fight", findings: Findings): Outcome {
  const { efficiency } = findings;
  if (efficiency === undefined) return NOT_TRIED;
  const warnings = efficiencyWarnings(findings)[part];
  const paragraphs = [...warnings.map(report.warningText), report.efficiencyText(efficiency)];
  return { hasPassed: efficiency.series.length > 0 && warnings.length === 0, paragraphs };
}

function sourceOutcome(findings: Findings): Outcome {
  const { librarySorts = [] } = findings;
  if (librarySorts.length > 0) {
    return failure(`The assignment forbids library sorts. Found:\n${librarySorts.join("\n")}`);
  }
  return hasAnswered(findings) ? { hasPassed: true, paragraphs: ["None was found."] } : NOT_TRIED;
}
