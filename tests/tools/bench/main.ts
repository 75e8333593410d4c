// Prints the tables of docs/performance.md. Name some parts to run only those.
import { benchArena } from "./arena.ts";
import { benchBattle } from "./battle.ts";
import { benchExports } from "./exports.ts";
import { benchJobs } from "./jobs.ts";
import { benchLab } from "./lab.ts";
import { benchScenarios, benchSteps, benchWalks } from "./library.ts";
import { benchMarking, benchMarkingCosts, benchMarkingScale } from "./marking.ts";
import { benchKept, benchPage } from "./page.ts";
import { benchPark, benchTurns } from "./park.ts";
import { benchOwn } from "./own.ts";
import { benchPlanner } from "./planner.ts";
import { benchCheck } from "./check.ts";
import { benchSorts } from "./sorts.ts";
import { benchStartUp } from "./start_up.ts";
import { benchTemple } from "./temple.ts";

const PARTS: Record<string, (scratch: string) => unknown> = {
  battle: benchBattle,
  sorts: benchSorts,
  temple: benchTemple,
  arena: benchArena,
  steps: benchSteps,
  turns: benchTurns,
  scenarios: benchScenarios,
  walks: benchWalks,
  exports: benchExports,
  park: benchPark,
  planner: benchPlanner,
  check: benchCheck,
  jobs: benchJobs,
  own: benchOwn,
  "start-up": benchStartUp,
  web: (scratch) => benchPage(scratch).then(benchLab),
  kept: benchKept,
  marking: benchMarking,
  "marking-costs": benchMarkingCosts,
  "marking-scale": benchMarkingScale,
};

/** Marking needs a JDK and takes minutes, so it runs only when it is named. */
const USUAL = Object.keys(PARTS).filter((name) => !name.startsWith("marking"));

const scratch = Deno.makeTempDirSync({ prefix: "threefold-bench-" });
try {
  for (const name of Deno.args.length > 0 ? Deno.args : USUAL) {
    if (!(name in PARTS)) throw new Error(`No part "${name}" among ${Object.keys(PARTS)}`);
    await PARTS[name](scratch);
  }
} finally {
  Deno.removeSync(scratch, { recursive: true });
}
