// The results of checking one solution, and the verdict, errors and warnings that follow from them.
import { counted, listed } from "../text/text.ts";
import { excerpt, withoutColour } from "./output.ts";
import { diagnose, type Diagnosis } from "./diagnose.ts";
import type { Pattern } from "./patterns.ts";
import type { TestCase } from "./rounds.ts";
import { type Efficiency, UNMEASURED } from "./scale.ts";
import { MOST_TO_MINIMISE } from "./shrink.ts";
import type { Remark } from "./setup.ts";
import { type CaseResult, type Grade, ourResult } from "./grade.ts";

/** The Rounds and settings of a check. A whole class shares one. */
export interface CheckPlan {
  readonly cases: readonly TestCase[];
  /** Undefined if the check uses no random Rounds. */
  readonly seed: number | undefined;
  readonly timeoutSeconds: number;
  readonly isStrict: boolean;
  readonly scales: boolean;
}

export interface Findings extends Diagnosis {
  readonly plan: CheckPlan;
  readonly results: readonly CaseResult[];
  /** Whether no attack can be removed from the example. */
  readonly isMinimal?: boolean;
  /** Why the solution did not start, or did not read its Rounds. */
  readonly setupError?: Remark & { readonly isCompileError?: true };
  readonly efficiency?: Efficiency;
  /** Remarks on the source, for the marker. They change no verdict. */
  readonly notes: readonly string[];
}

type Part = "sorting" | "fight";
export type Verdict = "passed" | "warned" | "failed";

export const GRADE_WORDS: Readonly<Record<Grade, string>> = {
  right: "right",
  noisy: "right but for float noise",
  wrong: "different",
  ambiguous: "with two different results",
  unreadable: "with no result line",
  misdirected: "with the result on stderr",
  crashed: "crashed",
  hung: "hung",
  flooded: "flooded the output",
};

/** The findings on a program that never ran. */
export function neverRan(plan: CheckPlan, setupError: Findings["setupError"]): Findings {
  const efficiency = plan.scales ? UNMEASURED : undefined;
  return { plan, setupError, efficiency, results: [], ...diagnose([]), notes: [] };
}

export function verdictOf(findings: Findings): Verdict {
  if (findings.setupError !== undefined || findings.failures.length > 0) return "failed";
  if (warningsOf(findings).length === 0 && findings.readings.length === 0) return "passed";
  return findings.plan.isStrict ? "failed" : "warned";
}

/** The errors other than misreadings of the rules. */
export function errorsOf(findings: Findings): readonly Remark[] {
  const { setupError, results, failures, example, isUnexplained } = findings;
  if (setupError !== undefined) return [setupError];
  const saw = (grade: Grade): boolean => results.some((result) => result.grade === grade);
  const size = example?.round.length ?? 0;
  return [
    saw("misdirected") && {
      name: "The result went to stderr",
      advice: "Print it to stdout (System.out in Java).",
    },
    saw("ambiguous") && {
      name: "Two different results for one Round",
      advice: "Print one result line. A Teleport ends the Round, so stop there.",
    },
    size > MOST_TO_MINIMISE && failures.length > 0 && {
      name: `The program fails on a Round of ${counted(size, "attack")}`,
      advice: "The assignment asks for thousands of attacks. " +
        (example?.grade === "hung"
          ? "Look for a loop within a loop."
          : "Look for an array of fixed size, or for deep recursion."),
    },
    isUnexplained && {
      name: "No known reading of the rules explains these answers",
      advice: "Check the parsing and the sorts.",
    },
  ].filter((remark) => remark !== false);
}

export function warningsOf(findings: Findings): readonly Remark[] {
  return [...outputWarnings(findings), ...Object.values(efficiencyWarnings(findings)).flat()];
}

export function outputWarnings({ results }: Findings): readonly Remark[] {
  const answered = results.filter(({ answer }) => answer !== undefined);
  const noisy = answered.find(({ grade }) => grade === "noisy");
  const loose = answered.find(({ execution }) =>
    !/^Logic (took \S.{0,40} Damage|had to Teleport away)$/.test(
      withoutColour(execution.stdout).trim(),
    )
  );
  return [
    noisy && {
      name: `float noise, such as ${noisy.answer?.damage} for ${ourResult(noisy.round).damage}`,
      advice: "Count Damage in whole tenths (7 for each point), and divide by 10 only to print it.",
    },
    answered.find(({ execution }) => withoutColour(execution.stdout) !== execution.stdout) && {
      name: "the output has colour codes in it",
      advice: "Print plain text when stdout is no terminal: a grader may compare it exactly.",
    },
    loose && {
      name: "the assignment wants its result line alone, to the letter",
      advice: `The program printed:\n${excerpt(loose.execution.stdout)}`,
    },
  ].filter((remark) => remark !== undefined);
}

const QUICKSORT = "A quicksort that takes the first or last element as its pivot does this: " +
  "choose the pivot at random.";

const CAUSES: Readonly<Partial<Record<Pattern, string>>> = {
  "random": "Bubble, insertion and selection sort do this, " +
    "and so does a two-way quicksort of the three Types.",
  "sorted": QUICKSORT,
  "reversed": QUICKSORT,
  "clustered": "A bucket sort does this when one bucket takes nearly every attack: " +
    "give a crowded bucket to merge sort.",
  "few-valued": "A quicksort that puts all equal keys on one side does this: " +
    "partition three ways.",
};

export function efficiencyWarnings({ efficiency }: Findings): Record<Part, readonly Remark[]> {
  const patterns = quadraticPatterns(efficiency);
  return {
    sorting: patterns.length === 0 ? [] : [{
      name: `the sorting is quadratic on ${listed(patterns, "and")} input`,
      advice: [...new Set(patterns.map((pattern) => CAUSES[pattern]))].join("\n"),
    }],
    fight: efficiency?.fight !== "quadratic" ? [] : [{
      name: "the fight is quadratic",
      advice: "Do not search or shift an array for each attack. " +
        "Mark the attack as resolved, and move each array's head past those that are.",
    }],
  };
}

export function quadraticPatterns(efficiency: Efficiency | undefined): readonly Pattern[] {
  return (efficiency?.series ?? [])
    .filter(({ pattern, growth }) => growth === "quadratic" && pattern !== "survivable")
    .map(({ pattern }) => pattern);
}
