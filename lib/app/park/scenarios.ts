import ark from "../../../data/scenarios/ark.json" with { type: "text" };
import breakout from "../../../data/scenarios/breakout.json" with { type: "text" };
import drought from "../../../data/scenarios/drought.json" with { type: "text" };
import frontier from "../../../data/scenarios/frontier.json" with { type: "text" };
import islands from "../../../data/scenarios/islands.json" with { type: "text" };
import keeper from "../../../data/scenarios/keeper.json" with { type: "text" };
import wild from "../../../data/scenarios/wild.json" with { type: "text" };
import * as E from "fp-ts/lib/Either.js";
import { keyMeant } from "../../park/formats/keyed.ts";
import { parseScenario } from "../../park/formats/scenario_file.ts";
import type { Scenario } from "../../park/rules/scenario/scenario.ts";
import { builtInScenario, SCENARIO_FILES } from "../../park/scenarios.ts";
import { WRITTEN_JSON } from "../../text/json.ts";
import { quote } from "../../text/problem.ts";
import { didYouMean } from "../../text/suggest.ts";
import { listed } from "../../text/text.ts";
import { type Call, misuse, type Subcommand } from "../call.ts";
import { ask, type Task } from "../effect.ts";
import { readParsed } from "../input.ts";
import { printAll } from "../output.ts";

const NAMES: readonly string[] = Object.keys(SCENARIO_FILES);

/** The files as they are laid out, which the library cannot hold: a package imports JSON parsed. */
const TEXTS: Readonly<Record<string, string>> = {
  ark,
  breakout,
  drought,
  frontier,
  islands,
  keeper,
  wild,
};

export const subcommand: Subcommand = {
  operands: "[NAME]",
  mostOperands: 1,
  flags: [{ name: "json", help: "One JSON object for each scenario" }],
  examples: [
    "threefold park scenarios",
    "threefold park --scenario drought",
    "threefold park scenarios drought > mine.json",
  ],
  *run(call: Call): Task<void> {
    const typed = call.operands.at(0);
    const isJson = call.switches.has("json");
    if (typed !== undefined) {
      const name = keyMeant(typed, NAMES) ?? (yield* unknown(call, typed));
      return yield* printAll([isJson ? `${JSON.stringify(SCENARIO_FILES[name])}\n` : TEXTS[name]]);
    }
    const all = NAMES.map(builtInScenario);
    yield* printAll(
      isJson
        ? all.map(({ name, title, problem, deadline }) =>
          `${JSON.stringify({ name, title, problem, deadline })}\n`
        )
        : all.map(({ name, problem }) => `${name.padEnd(10)}${problem}\n`),
    );
  },
};

/** The scenario that `--scenario` names: a built-in one, or else a file. */
export function* scenarioOf(call: Call, typed: string): Task<Scenario> {
  const name = keyMeant(typed, NAMES);
  if (name !== undefined) return builtInScenario(name);
  // A bare word that opens no file was surely meant for a name.
  if (/^\w+$/.test(typed) && E.isLeft(yield* ask("open", typed))) yield* unknown(call, typed);
  return yield* readParsed(typed, parseScenario, WRITTEN_JSON.bytes);
}

function unknown(call: Call, typed: string): Task<never> {
  const guess = didYouMean(typed, NAMES) || ` There are ${listed(NAMES, "and")}.`;
  return misuse(call.name, `there is no scenario ${quote(typed)}.${guess}`);
}
