// The CSV's header and its summary rows. A run writes its own rows.
import { censusNames } from "../rules/world/census.ts";
import type { Rules } from "../rules/rules.ts";
import type { Combination, Design } from "./design.ts";
import { flowColumns } from "./flows.ts";
import type { Outcomes } from "./run.ts";
import { spreadOf } from "./statistics.ts";

export type TableForm = Readonly<{ isSummary: boolean; showsFlows: boolean }>;

const FIGURES = ["lasts", "median", "min", "max", "died_out"] as const;

export function headerOf({ isSummary, showsFlows }: TableForm, design: Design): string {
  const { rules } = design.combinations[0];
  const own = isSummary
    ? ["runs", ...rules.species.flatMap(({ name }) => FIGURES.map((each) => `${name}_${each}`))]
    : ["seed", "turn", ...censusNames(rules)];
  return `${[...design.columns, ...own, ...showsFlows ? flowColumns(rules) : []]}\n`;
}

export function summaryRow(form: TableForm, combination: Combination, outcomes: Outcomes): string {
  const [{ showsFlows }, { labels, rules }] = [form, combination];
  const flows = showsFlows ? medianFlows(outcomes) : [];
  return `${[...labels, outcomes.length, ...figuresOf(outcomes, rules), ...flows]}\n`;
}

function figuresOf(outcomes: Outcomes, rules: Rules): readonly (number | "")[] {
  return rules.species.flatMap(({ name, index }): (number | "")[] => {
    const { least, median, most } = spreadOf(outcomes.map(({ counts }) => counts[name]));
    const without = outcomes.filter(({ counts }) => counts[name] === 0);
    const share = Number((1 - without.length / outcomes.length).toFixed(4));
    // A species that was never there did not die out.
    const ends = without.map(({ lastSeen }) => lastSeen[index] + 1).filter((turn) => turn > 0);
    return [share, median, least, most, ends.length === 0 ? "" : spreadOf(ends).median];
  });
}

/** The median over the runs of each flow's total. */
function medianFlows(outcomes: Outcomes): readonly number[] {
  return outcomes[0].flows.map((_, at) => spreadOf(outcomes.map(({ flows }) => flows[at])).median);
}
