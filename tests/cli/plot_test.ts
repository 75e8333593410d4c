import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import * as E from "fp-ts/lib/Either.js";
import { heatMapsOf } from "../../lib/games/park/experiments/figures.ts";
import { defaultRules } from "../../lib/games/park/formats/rules_file.ts";
import { range } from "../support/values.ts";
import { SPECIES } from "../games/park/support.ts";
import { refusing, rowsOf, simulated } from "../support/experiments.ts";

const plot = async (flags: string) => (await simulated(`--plot p.svg ${flags}`)).files["p.svg"];
const countOf = (svg: string, text: string) => svg.split(text).length - 1;

Deno.test("--plot draws a line for each population, and bands only for several runs", async () => {
  const [one, many] = [await plot("--add raptor=3@0"), await plot("--runs 3")];
  assertEquals([one.includes("fill-opacity"), many.includes("fill-opacity")], [false, true]);
  assertEquals((many + await plot("--turns 0 --add raptor=1@0")).includes("NaN"), false);
  for (const text of [...SPECIES.slice(0, 2), "grass", "trees", "eggs", "Turn", "Count"]) {
    assertStringIncludes(one, `>${text}`);
  }
  const heightOf = (count: string) =>
    Number(new RegExp(`y="([\\d.]+)"[^>]*"end">${count}<`).exec(one)![1]);
  assert(heightOf("0") - heightOf("3") > 40, "3 velociraptors stand clear of the axis");
});

Deno.test("--plot puts combinations side by side on shared axes, and marks each change", async () => {
  const svg = await plot("--add raptor=0,40@5 --set fish.chance=0@9 --summary");
  const places = [0, 40].map((count) =>
    new RegExp(`translate\\((\\d+) (\\d+)\\)">\\n<text[^>]*>add.velociraptor=${count}<`).exec(svg)!
  );
  assert(+places[0][1] < +places[1][1] && places[0][2] === places[1][2]);
  // The herd of 4 starts at one height, though only one panel has to hold 40 velociraptors.
  const [left, right] = [...svg.matchAll(/d="M0,([\d.]+)[^"]*" fill="none" stroke="#0072b2"/g)];
  assertEquals(left[1], right[1]);
  assert(!/\d,-\d/.test(svg), "no line leaves its panel");
  assertEquals(["+0 velo", "+40 velociraptor", "fish.chance=0"].map((text) => countOf(svg, text)), [
    0,
    1,
    2,
  ]);
});

Deno.test("--plot replaces its own charts, the first release's too, and nothing else", async () => {
  const released = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="616" ' +
    'viewBox="0 0 900 616" font-family="sans-serif" font-size="12" role="img">\n' +
    "<title>Park populations</title>\n";
  const fresh = await plot("");
  const over = (old: string) => simulated("--plot p.svg", { files: { "p.svg": old } });
  for (const old of [released, await plot("--runs 2")]) {
    assertEquals((await over(old)).files["p.svg"], fresh);
  }
  for (const old of ["notes", "<svg><title>My logo</title></svg>", `<!doctype html>${fresh}`]) {
    const { status, stdout, files } = await over(old);
    assertEquals([status, stdout, files["p.svg"]], [1, "", old]);
  }
});

Deno.test("a chart that cannot be written is refused before any turn", async () => {
  const requestWrite = () => E.left({ cause: "permission", detail: "" } as const);
  for (
    const [flags, message, handlers] of [
      ["--plot p.png", /ends in .svg/, {}],
      ["--plot p.svg --vary adultAge=1..37", /37 combinations, wanted at most 36/, {}],
      ["--plot p.svg", /cannot write/, { requestWrite }],
    ] as const
  ) {
    const { status, stdout, stderr } = await simulated(flags, { handlers });
    assertMatch(stderr, message);
    assertEquals([status > 0, stdout], [true, ""]);
  }
});

Deno.test("once nobody reads the rows, only a chart is worth going on for", async () => {
  const handlers = refusing();
  assertEquals((await simulated("--plot p.svg", { handlers })).files["p.svg"], await plot(""));
  assertEquals((await simulated("--turns 1000000000 --jobs 1", { handlers })).status, 0);
});

Deno.test("a full disk under the rows is a failure, but the chart is written", async () => {
  for (const [flags, chart] of [["", undefined], ["--plot p.svg", await plot("")]]) {
    const { status, stderr, files } = await simulated(flags!, { handlers: refusing("other") });
    assertEquals([status, stderr, files["p.svg"]], [
      1,
      'meadow: read 4 × "P" as adult protoceratops\nstdout: cannot write it: No space\n',
      chart,
    ]);
  }
});

Deno.test("--survival charts the share of runs in which each species lasts", async () => {
  const flags = "--map cell --rules barren --vary species.protoceratops.burns=0,1,2 --survival";
  for (const form of ["", "--summary"]) {
    const svg = await plot(`${flags} ${form}`);
    // It starts with 30 food, so it lasts the 20 turns unless it burns 2. The axis is 190 high.
    assertMatch(svg, /d="M[\d.]+,0L[\d.]+,0L[\d.]+,190" fill="none"/);
    for (const text of ["species.protoceratops.burns", "100%", "protoceratops"]) {
      assertStringIncludes(svg, `>${text}<`);
    }
  }
});

Deno.test("--survival needs --plot and one or two varied columns", async () => {
  const causes = {
    "--vary adultAge=1,2": "needs --plot",
    "--plot p.svg": "found 0 varied",
    "--plot p.svg --vary adultAge=1,2 --add raptor=0,1@0 --add rex=0,1@0": "found 3 varied",
  };
  for (const [flags, cause] of Object.entries(causes)) {
    const { status, stderr } = await simulated(`--survival ${flags}`);
    assertEquals(status, 2);
    assertStringIncludes(stderr, cause);
  }
});

Deno.test("no chart names a species that never appears", async () => {
  const varied = "--survival --vary adultAge=1,2";
  for (const flags of ["", varied, `${varied} --vary corpseRotsIn=1,2`, "--phase"]) {
    const svg = await plot(`--add raptor=2@5 ${flags}`);
    assertEquals(SPECIES.filter((name) => svg.includes(name)), SPECIES.slice(0, 2), flags);
  }
});

/** Each text of a chart, with its place in its own panel. */
const textsOf = (svg: string) =>
  Array.from(
    svg.matchAll(/<text x="([-\d.]+)" y="([-\d.]+)"[^>]*>([^<]*)/g),
    ([, x, y, text]) => ({ x: Number(x), y: Number(y), text }),
  );

Deno.test("--survival over two values is a heat map, each cell at its own two values", async () => {
  const [burns, food] = ["burns=3,1,2", "startsWith=45,25"];
  const svg = await plot(
    `--map cell --rules barren --survival --vary species.protoceratops.${burns} ` +
      `--vary species.protoceratops.${food}`,
  );
  const texts = textsOf(svg);
  const cellAt = (burns: number, food: number) => {
    const [row, column] = [burns, food].map((n) => texts.find(({ text }) => text === `${n}`)!);
    return texts.find(({ x, y }) => x === column.x && y === row.y)!.text;
  };
  // It lasts the 20 turns only with more than 20 turns' food.
  assertEquals([1, 2, 3].map((burns) => [cellAt(burns, 25), cellAt(burns, 45)]), [
    ["100", "100"],
    ["0", "100"],
    ["0", "0"],
  ]);
  const [low, high] = ["1", "3"].map((n) => texts.find(({ text }) => text === n)!.y);
  assert(low > high, "the values rise up the axis");
  assertEquals([countOf(svg, 'opacity="0.60"'), countOf(svg, 'opacity="0.05"')], [3, 3]);
});

Deno.test("a heat map's cell is blank where its species was never released", async () => {
  const svg = await plot("--survival --add raptor=0,1@0 --vary adultAge=7,8,9");
  assertEquals(svg.split(">velociraptor<").map((half) => countOf(half, " opacity=")), [6, 3]);
});

Deno.test("--phase joins each turn's count of prey and of predators, in order", async () => {
  const flags = "--add raptor=9@4 --turns 60";
  const [svg, rows] = [await plot(`--phase ${flags}`), await rowsOf(flags)];
  const [prey, predators] = SPECIES.slice(0, 2).map((name) => rows.map((row) => +row[name]));
  const drawn = [...svg.matchAll(/d="M([^"]+)" fill="none" stroke="#0072b2"/g)]
    .flatMap(([, path], at) => path.split("L").slice(at === 0 ? 0 : 1))
    .map((point) => point.split(",").map(Number));
  const [right, top] = [prey, predators].map((counts) => 1.1 * Math.max(...counts));
  assertEquals(
    drawn.map(([x, y]) => [Math.round(x / 320 * right), Math.round((1 - y / 260) * top)]),
    prey.map((count, turn) => [count, predators[turn]]),
  );
  assert(new Set(prey).size > 2);
  for (const text of ["velociraptor against protoceratops", "turn 4", "turn 60"]) {
    assertStringIncludes(svg, `>${text}<`);
  }
});

Deno.test("a heat map's cell is 100 only for all runs, and 0 only for none", () => {
  const combinations = [0, 1].map((n) => ({
    labels: ["1", `${n}`],
    rules: defaultRules(),
    changes: [],
  }));
  const runs = (lasting: number) =>
    range(1000).map((at) =>
      ({ counts: { protoceratops: +(at < lasting) }, lastSeen: [0] }) as never
    );
  const [{ notes }] = heatMapsOf({ columns: ["a", "b"], combinations }, [runs(1), runs(999)], [
    9,
    9,
  ]);
  assertEquals(notes.map(({ text }) => text), ["1", "99"]);
});

Deno.test("--phase counts fish as the prey of what eats them, and of nothing else", async () => {
  const svg = await plot("--scenario wild --turns 1 --phase");
  assertEquals(svg.match(/\w+(?= against fish)/g), ["plesiosaur", "pteranodon"]);
});

Deno.test("--phase knows of a predator that begins to hunt midway", async () => {
  const key = "--set species.velociraptor.attacks";
  const flags = `--phase --add raptor=2@0 ${key}=[]`;
  const svgs = [await plot(flags), await plot(`${flags} ${key}=land@5 ${key}=[]@9`)];
  assertEquals(svgs.map((svg) => svg.includes("velociraptor against protoceratops")), [
    false,
    true,
  ]);
});

Deno.test("--phase takes one run, says so if nothing hunts, and may be drawn again", async () => {
  const causes = {
    "--phase": "needs --plot",
    "--phase --plot p.svg --runs 2": "found 2 runs",
    "--phase --plot p.svg --add raptor=1,2@0": "found 2 runs",
    "--phase --plot p.svg --survival": "use one",
  };
  for (const [flags, cause] of Object.entries(causes)) {
    assertStringIncludes((await simulated(flags)).stderr, cause);
  }
  const files = { "p.svg": await plot("--phase") };
  assertStringIncludes(files["p.svg"], "No predator had any prey.");
  const again = await simulated("--phase --plot p.svg --add rex=1@0 --turns 0", { files });
  assertEquals([again.status, again.files["p.svg"].includes("NaN")], [0, false]);
});
