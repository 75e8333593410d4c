import type { Chart } from "../../park/experiments/chart.ts";
import { quote } from "../../text/problem.ts";
import { type Call, usageError } from "../call.ts";
import { load, type Task } from "../effect.ts";
import { valueOrFail } from "../output.ts";
import { checkOwnFile, type FileKind, writeOwnFile } from "../own_file.ts";

const MOST_PLOTTED = 36;

const CHART: FileKind = {
  description: "a chart of park simulate's own",
  recognises: (head) =>
    /^<svg [^<>]*>\s*<title>Park populations<\/title>/.test(new TextDecoder().decode(head)),
};

/** The path of `--plot`, if given, once it is known that the chart can be written there. */
export function* plotPathOf(call: Call, combinations: number): Task<string | undefined> {
  const path = call.values.get("plot");
  if (path === undefined) return undefined;
  if (combinations > MOST_PLOTTED) {
    const found = `found ${combinations} combinations`;
    return yield* usageError(
      call.name,
      `--plot: ${found}, wanted at most ${MOST_PLOTTED} in a chart.`,
    );
  }
  yield* valueOrFail(yield* checkOwnFile(path, CHART));
  if (!/\.(?!svg$)[a-z][a-z\d]*$/i.test(path)) return path;
  return yield* usageError(call.name, `--plot is ${quote(path)}, wanted a name that ends in .svg.`);
}

export function* writeChart(path: string, chart: Chart): Task<void> {
  const { drawChart } = yield* load(() => import("../../park/experiments/chart.ts"));
  yield* valueOrFail(yield* writeOwnFile(path, CHART, drawChart(chart)));
}
