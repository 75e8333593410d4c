import { CLI, deno, race, target, targetsHeading } from "./measure.ts";

const SWEEP =
  "park simulate --seed 1 --runs 20 --turns 3000 --add velociraptor=0,2,8@500 --every 10";

export function benchJobs() {
  const outputs = new Set<string>();
  const on = (jobs: number) => () =>
    outputs.add(deno("run", "-R", CLI, ...SWEEP.split(" "), "--jobs", `${jobs}`).stdout);
  const ms = race({ one: on(1), two: on(2) }, 3);
  if (outputs.size !== 1) throw new Error("--jobs changed the output");
  targetsHeading("An experiment on two cores, whole process");
  target("60 runs of 3,000 turns, --jobs 1 / --jobs 2", [ms.one, ms.two, "ms"], "at least", 1.6);
}
