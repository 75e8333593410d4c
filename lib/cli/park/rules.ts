import { labelOf } from "../../games/park/experiments/design.ts";
import { settingsOf } from "../../games/park/rules/overrides.ts";
import { describeRule, type Range } from "../../games/park/rules/schema.ts";
import { quote } from "../../text/problem.ts";
import { didYouMean } from "../../text/suggest.ts";
import { listed, withCommas } from "../../text/text.ts";
import { type Call, type Subcommand, usageError } from "../call.ts";
import type { Task } from "../effect.ts";
import { printAll } from "../output.ts";
import { chosenScenario, rulesOf, SETUP_FLAGS } from "./setup.ts";

/** A longer cell, such as a list, pushes the rest of its own row along. */
const WIDEST_CELL = 18;

export const subcommand: Subcommand = {
  operands: "[WORD]",
  maxOperands: 1,
  about: "With a WORD, it lists only the keys that contain it.",
  flags: [
    ...SETUP_FLAGS.filter(({ name }) => name !== "map" && name !== "legend"),
    { name: "json", help: "One JSON object for each rule" },
  ],
  examples: ["threefold park rules velociraptor", "threefold park rules --scenario wild --json"],
  *run(call: Call): Task<void> {
    const word = call.operands.at(0) ?? "";
    const all = settingsOf((yield* chosenScenario(call))?.rules ?? (yield* rulesOf(call)));
    const rules = all.filter(({ key }) => key.toLowerCase().includes(word.toLowerCase()))
      .map(({ key, value }) => {
        const { range, meaning, affectsRuns } = describeRule(key);
        return { key, value, range, meaning, affectsRuns };
      });
    if (rules.length === 0) {
      const guess = didYouMean(word, all.flatMap(({ key }) => key.split(".")));
      return yield* usageError(call, `no key contains ${quote(word)}.${guess}`);
    }
    if (call.switches.has("json")) {
      return yield* printAll(rules.map((rule) => `${JSON.stringify(rule)}\n`));
    }
    const rows = rules.map(({ key, value, range, meaning }) => {
      return [key, labelOf(value), describeRange(range), meaning];
    });
    yield* printAll(aligned([["Key", "Value", "Range", "Meaning"], ...rows]));
  },
};

function describeRange(range: Range): string {
  switch (range.kind) {
    case "number": {
      const top = range.max === null ? "or more" : `to ${withCommas(range.max)}`;
      const span = range.isWhole ? `${range.min} ${top}` : `${range.min}.0 ${top}.0`;
      return range.isNullable ? `${span}, or null` : span;
    }
    case "boolean":
      return "true or false";
    case "letter":
      return "a letter";
    case "choice":
      return listed(range.options);
    case "list":
      return range.options ? `any of ${listed(range.options, "and")}` : "a list of words";
  }
}

function aligned(rows: readonly (readonly string[])[]): readonly string[] {
  const widths = rows[0].map((_, column) => {
    const lengths = rows.map((cells) => cells[column].length);
    return Math.max(...lengths.filter((length) => column === 0 || length <= WIDEST_CELL));
  });
  return rows.map((cells) =>
    `${cells.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()}\n`
  );
}
