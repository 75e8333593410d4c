import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { solveAs } from "../support/solution.ts";
import { check, MISSING, runWith, solving } from "./support.ts";

Deno.test("a pack holds the check's Rounds and their answers, and comes back as --cases", async () => {
  const { files } = await runWith("battle pack p --rounds 3 --seed 1", () => MISSING);
  const rounds = Object.keys(files).filter((path) => path.endsWith(".txt"));
  for (const path of rounds) {
    const answer = solveAs([], files[path]).replace(".0 ", " ");
    assertEquals(files[path.replace("txt", "out")], `${answer}\n`);
  }
  const seen: string[] = [];
  await check((file) => (seen.push(file), solving()(file)), "--rounds 3 --seed 1 --cases p", {
    files,
  });
  const packed = rounds.map((path) => files[path]);
  assert(seen.join() === [...packed.slice(0, -1), ...packed, packed.at(-1)].join());
  assertEquals(
    (await runWith("battle pack p --rounds 3 --seed 2", () => MISSING, { files })).status,
    0,
  );
});

Deno.test("a marker's Rounds reach the program in the assignment's format, in their own order", async () => {
  const files = {
    "c/a.csv": "Speed;Type;Damage\r\nRound 1\r\n0,5;ice;77\r\n0,25;fire;3\r\nRound 2\r\n1;ice;5",
  };
  const seen: string[] = [];
  const { stdout } = await check(
    (file) => (seen.push(file), file.includes("Ice, 77,") ? { status: 1 } : solving()(file)),
    "--rounds 0 --cases c",
    { files },
  );
  assertEquals(seen.slice(28, 30), ["Ice, 77, .5\nFire, 3, .25", "Ice, 5, 1"]);
  assertStringIncludes(stdout, "(from a.csv)");
});

Deno.test("bad cases are refused by file and cause, before anything runs", async () => {
  for (
    const [files, words] of [
      [{ "c/a.txt": "Wind, 1, .5\nFire, 1, .6" }, /^c\/a.txt:1: /],
      [
        { "c/a.txt": "Fire, 1, .5", "c/a.out": "Logic took 7 Damage" },
        /^c\/a.out: .*wanted "Logic took 0/,
      ],
      [{ "c/notes.md": "" }, /^c: found no Rounds/],
      [{}, /^c: there is no such folder/],
    ] as const
  ) {
    const { status, stderr } = await check(() => MISSING, "--rounds 0 --cases c", { files });
    assertMatch(stderr, words);
    assertEquals(status, 1);
  }
});

Deno.test("no file of another kind is replaced by results, a pack or a report", async () => {
  const files = {
    "r.json": '{"name": 1}',
    "p/002-armor.out": "mine",
    "r/a.txt": "mine",
    "c/a/x": "",
  };
  for (const words of ["check --gradescope r.json -- x", "pack p", "mark c --reports r -- x"]) {
    const result = await runWith(`battle ${words}`, solving(), { files });
    assertMatch(result.stderr, /left it as it is/);
    assertEquals([result.status, result.files], [1, files]);
  }
});
