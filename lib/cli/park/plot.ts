import type { Design } from "../../games/park/experiments/design.ts";
import { quote } from "../../text/problem.ts";
import { type Call, usageError } from "../call.ts";
import type { Task } from "../effect.ts";
import { valueOrFail } from "../output.ts";
import { checkOwnFile, textKind, writeOwnFile } from "../own_file.ts";

const MAX_PLOTTED = 36;
const CHOICES: readonly Plot["kind"][] = ["survival", "phase"];

const OWN_CHART = /^<svg [^<>]*>\s*<title>Park (populations|survival|predators)<\/title>/;
const CHART = textKind("a chart of park simulate's own", OWN_CHART);

export type Plot = Readonly<{ kind: "populations" | "survival" | "phase"; path: string }>;

/** What `--plot` asks for, if anything, once it is known that the chart can be written. */
export function* plotOf(call: Call, design: Design, runs: number): Task<Plot | undefined> {
  const path = call.values.get("plot");
  const [kind = "populations", rival] = CHOICES.filter((flag) => call.switches.has(flag));
  if (rival) return yield* usageError(call, "--survival and --phase each choose a chart: use one.");
  if (path === undefined) {
    if (kind === "populations") return undefined;
    return yield* usageError(call, `--${kind} chooses a chart, so it needs --plot FILE.svg.`);
  }
  const fault = faultOf(kind, design, runs);
  if (fault !== undefined) return yield* usageError(call, fault);
  yield* valueOrFail(yield* checkOwnFile(path, CHART));
  if (!/\.(?!svg$)[a-z][a-z\d]*$/i.test(path)) return { kind, path };
  return yield* usageError(call, `--plot is ${quote(path)}, wanted a name that ends in .svg.`);
}

export function* writeChart({ path }: Plot, svg: string): Task<void> {
  yield* valueOrFail(yield* writeOwnFile(path, CHART, svg));
}

function faultOf(kind: Plot["kind"], design: Design, runs: number): string | undefined {
  const [columns, combinations] = [design.columns.length, design.combinations.length];
  switch (kind) {
    case "survival":
      if (columns === 1 || columns === 2) return undefined;
      return `--survival: found ${columns} varied columns, wanted one or two, from --vary or --add.`;
    case "phase":
      if (combinations * runs === 1) return undefined;
      return `--phase: found ${combinations * runs} runs, wanted one, with nothing varied.`;
    case "populations":
      if (combinations <= MAX_PLOTTED) return undefined;
      return `--plot: found ${combinations} combinations, wanted at most ${MAX_PLOTTED} in a chart.`;
  }
}
