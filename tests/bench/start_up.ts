import { CLI, deno, race, target, targetsHeading } from "./measure.ts";

export function benchStartUp(scratch: string) {
  deno("task", "build");
  Deno.copyFileSync(".build/threefold.js", `${scratch}/threefold.js`);
  Deno.writeTextFileSync(`${scratch}/empty.ts`, "");
  const battle = (program: string) => () => deno("run", "-R", program, "battle", "data/battle.txt");
  const ms = race({
    empty: () => deno("run", `${scratch}/empty.ts`),
    bundle: battle(`${scratch}/threefold.js`),
    source: battle(CLI),
  }, 61);
  targetsHeading("Start-up, a battle of 10 attacks");
  target("Bundle / an empty script", [ms.bundle, ms.empty, "ms"], "at most", 2);
  target("Source / an empty script", [ms.source, ms.empty, "ms"], "at most", 4);
}
