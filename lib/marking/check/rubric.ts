// What each test is worth, and when Gradescope shows it.
import * as E from "fp-ts/lib/Either.js";
import { parseJson, repeatedKey } from "../../text/json.ts";
import { failure, type Parsed, type Problem, quote, unlessProblems } from "../../text/problem.ts";
import { describeValue, isRecord } from "../../text/schema.ts";
import { didYouMean } from "../../text/suggest.ts";
import { decodeText, listed, type Source } from "../../text/text.ts";
import type { Topic } from "./rounds.ts";

export type TestId = "output" | Topic | "sorting" | "fight" | "own-sorts";

const VISIBILITIES = ["visible", "after_due_date", "after_published", "hidden"] as const;

export type RubricEntry = Readonly<{ weight: number; visibility: (typeof VISIBILITIES)[number] }>;

export type Rubric = Readonly<Partial<Record<TestId, RubricEntry>>>;

type Unchecked = Readonly<Record<string, unknown>>;

export const DEFAULT_ENTRY: RubricEntry = { weight: 1, visibility: "visible" };

const MAX_WEIGHT = 1000;
const WANTED = 'a rubric, such as {"armor": 2, "random": {"weight": 3, "visibility": "hidden"}}';

/** What the tests that are not always run depend on. */
const NEEDS: ReadonlyMap<string, string> = new Map([
  ["random", "--rounds above 0"],
  ["own", "--cases"],
  ["sorting", "timing, which --no-scale skips"],
  ["fight", "timing, which --no-scale skips"],
  ["own-sorts", "Java source, with no command"],
]);

/** Reads a rubric for a check that has these tests. A bare number is a weight. */
export function parseRubric(source: Source, tests: readonly TestId[]): Parsed<Rubric> {
  const text = decodeText(source);
  // Every word in a rubric is a keyword, and so may be in any letter case.
  return E.flatMap(parseJson(text.toLowerCase(), WANTED), (json) => {
    if (!isRecord(json)) return failure(`found ${describeValue(json)}, wanted ${WANTED}`);
    const repeated = repeatedKey(text);
    if (repeated) return E.left([repeated]);
    const entries = Object.entries(json).map(([id, value]) =>
      [id, { ...DEFAULT_ENTRY, ...isRecord(value) ? value : { weight: value } }] as const
    );
    const problems = entries.flatMap(([id, entry]) => problemsIn(id, entry, tests));
    const rubric = Object.fromEntries(entries) as Rubric;
    const isWorthless = problems.length === 0 && tests.every((id) => rubric[id]?.weight === 0);
    if (isWorthless) return failure("found a weight of 0 for every test, wanted one above 0");
    return unlessProblems(problems, () => rubric);
  });
}

function problemsIn(id: string, entry: Unchecked, tests: readonly string[]): readonly Problem[] {
  const { weight, visibility, ...others } = entry;
  const isWeight = typeof weight === "number" && weight >= 0 && weight <= MAX_WEIGHT;
  const isUnrun = !tests.includes(id);
  return [
    isUnrun && !NEEDS.has(id) &&
    `found the test ${quote(id)}, wanted ${listed(tests)}.${didYouMean(id, tests)}`,
    isUnrun && NEEDS.has(id) && weight !== 0 &&
    `found a weight for ${quote(id)}, but that test needs ${NEEDS.get(id)}`,
    !isWeight && `${id}: found ${describeValue(weight)}, wanted a weight from 0 to ${MAX_WEIGHT}`,
    !VISIBILITIES.some((each) => each === visibility) &&
    `${id}: found the visibility ${describeValue(visibility)}, wanted ${listed(VISIBILITIES)}`,
    ...Object.keys(others).map((key) => `${id}: found ${quote(key)}, wanted weight or visibility`),
  ].filter((message) => message !== false).map((message) => ({ message }));
}
