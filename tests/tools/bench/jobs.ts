import { CLI, figure, race, row, shell, target, targetsHeading } from "./measure.ts";

const sweep = (seed: number, runs: number, jobs: number) =>
  `$0 run -R "${CLI}" park simulate --turns 2000 --add velociraptor=0,2,8@500 --every 10 ` +
  `--seed ${seed} --runs ${runs} --jobs ${jobs}`;

export function benchJobs() {
  const outputs = new Set<string>();
  const ms = race({
    one: () => outputs.add(shell(sweep(1, 20, 1)).stdout),
    two: () => outputs.add(shell(sweep(1, 20, 2)).stdout),
    // Two cores may share their hardware. This shows the most that the machine has to give.
    apart: () => shell(`${sweep(1, 10, 1)} & ${sweep(11, 10, 1)} && wait $!`),
  }, 3);
  if (outputs.size !== 1) throw new Error("--jobs changed the output");
  targetsHeading("An experiment of 60 runs of 2,000 turns, whole process");
  target("--jobs 1 / --jobs 2", [ms.one, ms.two, "ms"], "at least", 1.6);
  row(
    "--jobs 1 / two processes, each with half of the seeds",
    `${figure(ms.one)} / ${figure(ms.apart)} ms`,
    figure(ms.one / ms.apart),
    "",
  );
}
