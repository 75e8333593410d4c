import { Dice, seedRandom } from "../../../lib/engine/random.ts";
import { temple } from "../../../mod.ts";
import { range } from "../../support/values.ts";
import {
  figure,
  heading,
  race,
  releaseCli,
  row,
  shell,
  target,
  targetsHeading,
} from "./measure.ts";

export function benchTemple(scratch: string) {
  // No `p`, so that the game is never won and every line is played.
  const dice = new Dice(seedRandom(1));
  const script = range(1_000_000).map(() => `${dice.pick("neswfril")}\n`).join("");
  Deno.writeTextFileSync(`${scratch}/1m`, script);
  Deno.writeTextFileSync(`${scratch}/5m`, script.repeat(5));
  const game = "cli.ts temple --seed 7 --expect playing";
  const piped = (program: string, input: string) => () =>
    shell(`cat ${scratch}/${input} | "$0" run ${program} | cat > /dev/null`);
  const ms = race({
    ours: piped(game, "1m"),
    release: piped(game.replace("cli.ts", releaseCli(scratch)), "1m"),
    echo: piped("tests/tools/bench/baselines/echo.ts", "1m"),
  }, 9);
  targetsHeading("Temple, 1,000,000 piped commands");
  target("Ours / an echo with one write a line", [ms.ours, ms.echo, "ms"], "at most", 0.5);
  target("Ours / the release's", [ms.ours, ms.release, "ms"], "at most", 1.1);

  const cli = (args: string) => () => shell(`"$0" run -R cli.ts temple ${args}`);
  const generate = (size: string) => cli(`generate --size ${size} --seed 1 > ${scratch}/${size}`);
  const solve = (size: string, mode = "") =>
    cli(`solve ${scratch}/${size} ${mode} --seed 1 > ${scratch}/${size}${mode}.win`);
  const play = (size: string, mode = "", program = "cli.ts") => () =>
    shell(
      `"$0" run -A ${program} temple ${scratch}/${size} ${mode} --seed 1 --expect won ` +
        `< ${scratch}/${size}${mode}.win > /dev/null`,
    );
  const [large, tenth] = ["200x200", "50x80"];
  const [start, ordeal] = [temple.start(7), temple.startOrdeal(7)];
  const times = {
    ...race({
      "Solve 18 items exactly, in process": () => temple.solve(start),
      "Set an ordeal's par, in process": () => temple.solve(ordeal),
    }, 9),
    ...race({
      "5,000,000 commands in a 64 MiB heap": piped(
        `--v8-flags=--max-old-space-size=64 ${game}`,
        "5m",
      ),
      "200 × 200: generate": generate(large),
      "200 × 200: load": cli(`${scratch}/${large} --seed 1 < /dev/null`),
      "200 × 200: solve": solve(large),
      "200 × 200: solve the ordeal": solve(large, "--ordeal"),
      "200 × 200: play the ordeal's solution, and set par": play(large, "--ordeal"),
    }, 1),
  };

  generate(tenth)();
  solve(tenth)();
  const played = race({
    large: play(large),
    tenth: play(tenth),
    release: play(large, "", releaseCli(scratch)),
  }, 3);
  const megabytes =
    Number(play(large, "", "--preload ./tests/tools/bench/peak_memory.ts cli.ts")().stderr) *
    1024 / 1e6;
  targetsHeading("Temple, playing the solution of 200 × 200 chambers");
  target(
    "Time / that of a tenth of the chambers",
    [played.large, played.tenth, "ms"],
    "at most",
    15,
  );
  target("Time / the release's", [played.large, played.release, "ms"], "at most", 1.1);
  target("Peak memory / the allowance", [megabytes, 300, "MB"], "at most", 1);

  heading("Temple, other jobs", "Job", "ms");
  for (const [job, time] of Object.entries(times)) row(job, figure(time));
}
