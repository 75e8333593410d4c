import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import winning from "../../data/park_win.txt" with { type: "text" };
import { park } from "../../mod.ts";
import { parkOf } from "../games/park/support.ts";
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
  assertEquals(`# ${hint.events[0].reason}.`, stdin.split("\n")[1]);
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

Deno.test("several --rules files merge in order, for play, solve and simulate", async () => {
  const rules = {
    a: '{ "player": { "money": 7, "health": 8 }, "species": { "dodo": ' +
      '{ "like": "protoceratops", "glyph": "d", "eggPrice": 1, "taggedPrice": 2 } } }',
    b: '{ "player": { "money": 9 }, "species": { "dodo": { "sight": 3 } } }',
    bad: '{ "adultAge": 0 }',
  };
  const call = (command: string) => run(`park ${command} --seed 1`, { files: rules });
  const [{ view }] = jsonLines((await call("--json --rules a --rules b")).stdout);
  assertEquals([view.money, view.health], [9, 8]);
  assertStringIncludes((await call("simulate --turns 0 --rules a --rules b")).stdout, ",dodo,");
  assertMatch((await call("solve --rules bad --rules a")).stderr, /^bad: adultAge: found 0/);
});

Deno.test("a rules file that is huge, deep or no text at all is refused", async () => {
  const big = { huge: " ".repeat(5 * 2 ** 20), deep: '{"a":'.repeat(9999) };
  for (const [name, limit] of [["huge", /4 MiB/], ["deep", /\b32\b/]] as const) {
    assertMatch((await run(`park simulate --rules ${name}`, { files: big })).stderr, limit);
  }
  for (const junk of [undefined, null, 5, {}, []]) {
    assertEquals(park.parseRules(junk as never)._tag, "Left");
  }
});

Deno.test("no caller can change the rules that games share", () => {
  const { rules } = park.start(1);
  assert(
    [rules, rules.species[0].eats, rules.wares.all[0], rules.file.shop].every(Object.isFrozen),
  );
});

Deno.test("laysBelow is in a save only where it is on", () => {
  const saved = (laysBelow: number | null) =>
    park.save(parkOf("P.", { rules: { species: { protoceratops: { laysBelow } } } }));
  assertEquals([saved(null).includes("laysBelow"), saved(4).match(/laysBelow/g)?.length], [
    false,
    1,
  ]);
});

Deno.test("--scenario starts a game, and refuses a map beside it", async () => {
  const [{ view }] = jsonLines((await run("park --scenario drought --seed 1 --json")).stdout);
  assertEquals(view.scenario, "drought");
  for (const command of ["park --map bare", "park simulate --map bare"]) {
    const { status, stderr } = await run(`${command} --scenario drought`, { files });
    assertEquals(status, 2);
    assertStringIncludes(stderr, `leave out ${command.split(" ").at(-2)}`);
  }
});
