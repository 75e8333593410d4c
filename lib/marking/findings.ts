// All that is known of one program, and what it adds up to.
import { counted, listed } from "../text/text.ts";
import { withoutColour } from "./answer.ts";
import type { Diagnosis } from "./diagnose.ts";
import { excerpt } from "./excerpt.ts";
import type { Pattern } from "./patterns.ts";
import type { Case } from "./rounds.ts";
import { type Efficiency, UNMEASURED } from "./scale.ts";
import { MOST_TO_THIN } from "./shrink.ts";
import type { Remark } from "./slips.ts";
import { type Grade, isRight, ourResult, type Trial } from "./trial.ts";

/** How every program of one run is checked. */
export interface Plan {
  readonly cases: readonly Case[];
  /** Undefined where nothing was drawn. */
  readonly seed: number | undefined;
  readonly timeoutSeconds: number;
  readonly isStrict: boolean;
  readonly scales: boolean;
}

export interface Findings extends Omit<Diagnosis, "showsFault"> {
  readonly plan: Plan;
  readonly trials: readonly Trial[];
  /** Whether no attack can be removed from the example. */
  readonly isLeast?: boolean;
  /** What kept the program from being tried at all, or from reading its Rounds. */
  readonly slip?: Remark & { readonly isCompileError?: true };
  readonly efficiency?: Efficiency;
  /** What a marker should know of the source. It changes no verdict. */
  readonly notes: readonly string[];
}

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
export function untried(plan: Plan, slip: Findings["slip"]): Findings {
  const efficiency = plan.scales ? UNMEASURED : undefined;
  return {
    plan,
    slip,
    efficiency,
    trials: [],
    failures: [],
    readings: [],
    isUnexplained: false,
    example: undefined,
    notes: [],
  };
}

export function verdictOf(findings: Findings): Verdict {
  if (findings.slip !== undefined || findings.failures.length > 0) return "failed";
  if (warningsOf(findings).length === 0 && findings.readings.length === 0) return "passed";
  return findings.plan.isStrict ? "failed" : "warned";
}

/** The faults that have a name, beside the readings. */
export function errorsOf(findings: Findings): readonly Remark[] {
  const { slip, trials, failures, example, isUnexplained } = findings;
  if (slip !== undefined) return [slip];
  const saw = (grade: Grade): boolean => trials.some((trial) => trial.grade === grade);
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
    size > MOST_TO_THIN && failures.length > 0 && {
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
  const { sorting, fight } = efficiencyWarnings(findings);
  return [...outputWarnings(findings), ...sorting, ...fight];
}

export function outputWarnings({ trials }: Findings): readonly Remark[] {
  const answered = trials.filter(({ answer }) => answer !== undefined);
  const noisy = answered.find(({ grade }) => grade === "noisy");
  const loose = answered.find(({ run }) =>
    !/^Logic (took \S.{0,40} Damage|had to Teleport away)$/.test(withoutColour(run.stdout).trim())
  );
  return [
    noisy && {
      name: `float noise, such as ${noisy.answer?.damage} for ${ourResult(noisy.round).damage}`,
      advice: "Count Damage in whole tenths (7 for each point), and divide by 10 only to print it.",
    },
    answered.find(({ run }) => withoutColour(run.stdout) !== run.stdout) && {
      name: "the output has colour codes in it",
      advice: "Print plain text when stdout is no terminal: a grader may compare it exactly.",
    },
    loose && {
      name: "the assignment wants its result line alone, to the letter",
      advice: `The program printed:\n${excerpt(loose.run.stdout)}`,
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

export function efficiencyWarnings(
  { efficiency }: Findings,
): Readonly<Record<"sorting" | "fight", readonly Remark[]>> {
  const patterns = hurtingPatterns(efficiency);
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

export function hurtingPatterns(efficiency: Efficiency | undefined): readonly Pattern[] {
  return (efficiency?.series ?? [])
    .filter(({ pattern, growth }) => growth === "quadratic" && pattern !== "survivable")
    .map(({ pattern }) => pattern);
}

export function countRight({ trials }: Findings): number {
  return trials.filter(isRight).length;
}
