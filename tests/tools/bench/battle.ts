import { assertEquals } from "@std/assert";
import { CLI, deno, peakMemory, race, ROOT, shell, target, targetsHeading } from "./measure.ts";

export function benchBattle(scratch: string) {
  const generated = (pattern: string, count: number) => {
    const file = `${scratch}/${pattern}-${count}.txt`;
    shell(
      `"$0" run cli.ts battle generate --count ${count} --seed 1 --pattern ${pattern} >${file}`,
    );
    return file;
  };
  const [random, survivable, clustered] = ["random", "survivable", "clustered"]
    .map((pattern) => generated(pattern, 1_000_000));
  const [tenth, half, fivefold] = [100_000, 500_000, 5_000_000].map((n) => generated("random", n));
  const respelt = (name: string, header: string, line: (cells: string[]) => string) => {
    const lines = Deno.readTextFileSync(random).trimEnd().split("\n");
    const file = `${scratch}/${name}.csv`;
    Deno.writeTextFileSync(
      file,
      [header, ...lines.map((each) => line(each.split(", ")))].join("\n"),
    );
    return file;
  };
  const comma = (speed: string) => speed.replace(".", "0,");
  const semicolons = respelt("semicolons", "", ([t, d, s]) => `${t};${d};${comma(s)}`);
  const reordered = respelt("reordered", "Speed, Type, Damage", ([t, d, s]) => `${s}, ${t}, ${d}`);
  const both = respelt("both", "Damage;Speed;Type", ([t, d, s]) => `${d};${comma(s)};${t}`);
  const script = `${ROOT}tests/tools/bench/baselines/plain_battle.ts`;
  const ours = (file: string) => () => deno("run", "-R", CLI, "battle", file).stdout;
  const plain = (file: string) => () => deno("run", "-R", script, file).stdout;
  assertEquals(ours(survivable)(), plain(survivable)());

  const ms = race({
    random: ours(random),
    plainRandom: plain(random),
    survivable: ours(survivable),
    plainSurvivable: plain(survivable),
    clustered: ours(clustered),
    semicolons: ours(semicolons),
    reordered: ours(reordered),
    both: ours(both),
    tenth: ours(tenth),
    half: ours(half),
    fivefold: ours(fivefold),
  }, 5);
  const memory = [peakMemory(CLI, "battle", survivable), peakMemory(script, survivable)];

  targetsHeading("Battle, whole process, 1,000,000 attacks");
  target("Plain script / ours, random", [ms.plainRandom, ms.random, "ms"], "at least", 7);
  target("The same, survivable", [ms.plainSurvivable, ms.survivable, "ms"], "at least", 5);
  target("Peak memory, ours / plain script", [memory[0], memory[1], "MiB"], "at most", 0.5);
  target("Clustered / spread Speeds", [ms.clustered, ms.random, "ms"], "at most", 2);
  target(
    "Semicolons and decimal commas / plain file",
    [ms.semicolons, ms.random, "ms"],
    "at most",
    2,
  );
  target("Reordered columns / plain file", [ms.reordered, ms.random, "ms"], "at most", 2);
  target("Both / plain file", [ms.both, ms.random, "ms"], "at most", 2);
  target("1,000,000 / 100,000 attacks", [ms.random, ms.tenth, "ms"], "at most", 12);
  target("5,000,000 / 500,000 attacks", [ms.fivefold, ms.half, "ms"], "at most", 12);
}
