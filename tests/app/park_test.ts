import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import winning from "../../data/park_win.txt" with { type: "text" };
import { jsonLines, run } from "../support/memory_shell.ts";

const HEADER = "seed,turn,grass,trees,reeds,fish,protoceratops,velociraptor,plesiosaur," +
  "pteranodon,tyrannosaurus,eggs,corpses";
const files = { bare: "[north]\n###\n[south]\n_~_", lone: "[north]\n$@\n[south]\n##" };

Deno.test("data/park_win.txt wins seed 1", async () => {
  assertEquals((await run("park --seed 1 --strict --expect won", { stdin: winning })).status, 0);
});

Deno.test("park solve's script wins by ordinary commands, and begins as the hint does", async () => {
  const { stdout: stdin } = await run("park solve --seed 0");
  assertEquals((await run("park --seed 0 --strict --expect won", { stdin })).status, 0);
  const [, hint] = jsonLines((await run("park --seed 0 --json", { stdin: "hint" })).stdout);
  assertEquals(hint.events[0].command, stdin.split("\n")[1]);
  assertEquals(
    Object.keys(hint.view).slice(0, 8).join(),
    "turn,map,position,money,health,inventory,census,rows",
  );
});

Deno.test("where it finds no win, park solve prints no script and exits 1", async () => {
  const { status, stdout, stderr } = await run("park solve --seed 1 --map lone", { files });
  assertEquals([status, stdout], [1, ""]);
  assertStringIncludes(stderr, "found no win");
});

Deno.test("simulate prints turn 0, every Mth turn and the last, for each seed", async () => {
  const { stdout, stderr } = await run("park simulate --turns 5 --every 2 --seed 9 --runs 2");
  const [header, ...rows] = stdout.trimEnd().split("\n");
  assertEquals([header, stderr], [HEADER, ""]);
  assertEquals(
    rows.map((row) => row.split(",", 2).join("@")).join(),
    "9@0,9@2,9@4,9@5,10@0,10@2,10@4,10@5",
  );
  assertStringIncludes(
    stdout,
    (await run("park simulate --turns 5 --seed 10")).stdout.split("\n")[6],
  );
});

Deno.test("--add repeats, releases on free squares, and says when there are too few", async () => {
  const simulate = (flags: string) =>
    run(`park simulate --map bare --turns 1 --seed 1 ${flags}`, { files });
  const { stdout } = await simulate("--add raptor=2@0 --add Plesiosaur=1@1");
  assertMatch(stdout, /\n1,0,0,0,0,0,0,2,0,0,0,0,0\n1,1,0,0,\d,0,0,2,1,0,0,0,0\n$/);
  assertMatch((await simulate("--add raptor=3@0")).stderr, /found 2 free squares.*wanted 3/);
  for (const wrong of ["raptor", "cow=1@0", "raptor=1@2", "raptor=1.5@0"]) {
    assertEquals((await simulate(`--add ${wrong}`)).status, 2);
  }
});

Deno.test("simulate shows progress at a terminal, and wipes it", async () => {
  const { stderr } = await run("park simulate --turns 20 --seed 1", { terminal: true });
  assert(stderr.includes("%") && stderr.endsWith("\r\x1b[K"));
});

Deno.test("--plot draws a line for each population, and bands only for several runs", async () => {
  const plot = async (flags: string) =>
    (await run(`park simulate --turns 60 --seed 1 --add raptor=3@0 --plot p ${flags}`)).files.p;
  const [one, many] = [await plot(""), await plot("--runs 3")];
  assertEquals([one.includes("fill-opacity"), many.includes("fill-opacity")], [false, true]);
  assertEquals(many.includes("NaN"), false);
  for (const text of [...HEADER.split(",").slice(2), "Turn", "Count"]) {
    assertStringIncludes(one, `>${text}`);
  }
  const heightOf = (count: string) =>
    Number(new RegExp(`y="([\\d.]+)"[^>]*"end">${count}<`).exec(one)![1]);
  assert(heightOf("0") - heightOf("3") > 40, "3 velociraptors stand clear of the axis");
});

Deno.test("--plot does not replace a file that is no picture", async () => {
  const { status, files: after } = await run("park simulate --turns 1 --plot bare", { files });
  assertEquals([status, after], [1, files]);
});
