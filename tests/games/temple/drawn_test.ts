// A layout that is drawn, with its title and its dragons' names.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { OrdealState } from "../../../lib/games/temple/state.ts";
import { sidebar } from "../../../lib/games/temple/terminal/sidebar.ts";
import { drawPlan } from "../../../lib/games/temple/views/drawing.ts";
import { temple } from "../../../mod.ts";
import namedSave from "../../fixtures/temple_named_save_3.json" with { type: "text" };
import { run } from "../../support/memory_shell.ts";
import { forAll, problemsOf, spellings, valueOf } from "../../support/values.ts";
import { anyTemple, command } from "./support.ts";

const DIGITS = "0110\n0011\n1000\n1000\n";
const DRAWN = "+---+---+\n|       |\n+   +   +\n|   |   |\n+---+---+\n";
const NAMES = "opal\njade\n";

const layoutOf = (text: string | Uint8Array) => valueOf(temple.parseLayout(text));
const refusalOf = (text: string) => problemsOf(temple.parseLayout(text))[0];
const lairsOf = (state: temple.State) =>
  state.chambers.flat().flatMap(({ dragon, item }) => item ? `${dragon!.name}: ${item.name}` : [])
    .toSorted();

Deno.test("any plan reads back as temple check draws it", () => {
  forAll(anyTemple, ({ plan }) => assertEquals(layoutOf(drawPlan(plan)).plan, plan));
});

Deno.test("all that temple check prints is a layout, and plays as its digits do", async () => {
  for (const size of ["2x1", "1x2", "12x11"]) {
    const digits = (await run(`temple generate --size ${size} --seed 1`)).stdout;
    const { stdout } = await run("temple check digits --runs 3", { files: { digits } });
    const { plan, notes } = layoutOf(`${stdout}Lost seeds: 1, 2.\n`);
    assertEquals([plan, notes], [layoutOf(digits).plan, []]);
  }
});

Deno.test("a plan reads the same however it is typed or saved", () => {
  const typed = [
    "+-+-+\n|   |\n+ + +\n| | |\n+-+-+\n",
    "  +-------+\n  | A   B |\n  +-D-+- -+\n  | C | D |\n  +-------+\n",
    "+==+======+\n|  D hall |\n+  +==  ==+\n|  |      |\n+==+======+\n",
    "┌───────┐\n│       │\n│   ╷   │\n│   │   │\n└───┴───┘\n",
    "+---+---+\n|   |   |\n|       |\n+   +   +\n|   |   |\n|   |   |\n+---+---+\n",
    `# My temple\nPlan:\nsize 2x2\n\`\`\`text\n${DRAWN}\`\`\`\nItems:\n`,
    "+---+---+\n|宝   🐉|\n+   +   +\n|   |   |\n+---+---+\n",
    ...["North", "  A   B", "Here is the plan.", "1   2"].map((line) => `${line}\n${DRAWN}`),
    DRAWN.replace(/.+/g, '"$&",,'),
  ];
  for (
    const source of [
      ...typed.map((plan) => plan + NAMES),
      ...Object.values(spellings(DRAWN + NAMES)),
    ]
  ) {
    assertEquals(layoutOf(source), layoutOf(DIGITS + NAMES), `${source}`);
  }
  assertEquals(
    temple.parseLayout(DRAWN, { order: "columns-from-south-east" }),
    temple.parseLayout(DIGITS),
  );
});

Deno.test("a plan with a slip is refused, with its line and cause", () => {
  const slips = [
    ["|   |   |", "|   |  |", /^4: found a line of 8 columns, wanted 9/],
    ["|   |   |", "|  |    |", /^4: found a wall 3 columns in/],
    ["+   +   +", "+  +    +", /in line with a \+/],
    ["|       |", "        |", /^2: found a line of 1 column/],
    ["|   |   |", "|   l   |", /^4: found "l" in a wall/],
    ["+   +   +", "+-!-+   +", /^3: found "-!-" in a wall/],
    ["|   |   |\n", "", /different heights/],
    ["|   |   |\n+---+---+\n", "|   |   |\n", /^4: found no bottom wall/],
    ["+   +   +", "+-  +   +", /^3: found "- {2}" in a wall, wanted .* a \+ at every corner/],
    ["+   +   +", "+   +  -+", /^3: found " {2}-" in a wall/],
    ["+   +   +", "+---+   +", /^4: chamber \(2, 1\) cannot be reached/],
    ["+---+---+\n| ", "+   +---+\n| ", /north door in the outer wall/],
    ["+---+---+\n| ", "size 2x3\n+---+---+\n| ", /2x2 chambers, wanted 2x3/],
  ] as const;
  for (const [from, to, cause] of slips) {
    assertMatch(refusalOf(DRAWN.replace(from, to) + NAMES), cause);
  }
  assertMatch(refusalOf(DRAWN + NAMES + DIGITS), /^8: found a row of doors among the item names/);
});

Deno.test("a plan past the limit is refused", () => {
  const wide = ["+-", "| ", "+-"].map((cell) => cell.repeat(201) + cell[0]).join("\n");
  for (const plan of [wide, `+-+\n${"| |\n+ +\n".repeat(5000)}`, `${"+-".repeat(1e5)}+`]) {
    assertMatch(refusalOf(plan), /limit of 200x200/);
  }
});

Deno.test("digits still serve under a drawing or a box, which are then only a heading", () => {
  for (const heading of [DRAWN, "+------+\n| Mine |\n+------+\n"]) {
    assertEquals(layoutOf(`${heading}0100\n0011\n0100\n1001`).plan.doors.join(), "2,12,2,9");
  }
  assertMatch(refusalOf("+--+\n|Hi|\n+--+\n0 1 2 0\n0011\n1000\n1000"), /^4: .*four numbers/);
});

Deno.test("the first dragon named guards the first item, however the list is written", () => {
  const lists = [
    `${NAMES}Dragons:\nEmber\nOld Soot`,
    `${NAMES}DRAGONS\nEmber\n"Old Soot"`,
    `## Dragons\n1. Ember\n- Old Soot\n## Items\n${NAMES}`,
    `opal\n# items\njade\nThe dragons (2):\nEmber\nOld Soot`,
    `${NAMES}Dragons' Names\nEmber\nOld Soot`,
    `${NAMES}**Dragon names:** Ember, Old Soot`,
    `Dragons:\nEmber\nOld Soot\nItems:\n${NAMES}`,
  ];
  for (
    const layout of lists.flatMap((list) => [DIGITS, DRAWN].map((plan) => layoutOf(plan + list)))
  ) {
    assertEquals([lairsOf(temple.start(1, layout)), layout.notes], [[
      "Ember: opal",
      "Old Soot: jade",
    ], []]);
  }
  assertEquals(layoutOf(`${DRAWN}- opal\n2) jade`).names, ["opal", "jade"]);
  const apart = valueOf(temple.parseLayout(DIGITS, { items: lists[0] }));
  assertEquals(apart.dragons, ["Ember", "Old Soot"]);
  assertEquals(layoutOf(`${DIGITS}dragon\ndragon's egg`).names, ["dragon", "dragon's egg"]);
});

Deno.test("too few or too many dragons' names are noted, and a list above the plan is refused", () => {
  const noteOf = (names: string) => layoutOf(`${DRAWN}Dragons: ${names}`).notes;
  assertEquals(noteOf("A"), ["found 1 name for 2 dragons, so the others have none"]);
  assertEquals(noteOf("A, B, C"), ["found 3 names for 2 dragons, so the first 2 serve"]);
  assertMatch(refusalOf(`Dragons:\nEmber\n${DIGITS}`), /^1: found dragons, wanted the plan first/);
});

const NAMED = `Title: The \x1bSunken Shrine\n${DRAWN}${NAMES}Dragons: Ember, Old Soot\n`;

Deno.test("a plain line is the title of a drawing, and only a labelled one that of digits", () => {
  const titleOf = (text: string) => layoutOf(text).plan.title;
  const texts = [`Mine\n${DRAWN}`, `Notes\nTITLE: Mine\n${DRAWN}`, `title: Mine\n${DIGITS}`];
  assertEquals([...texts, `Mine\n${DIGITS}`].map(titleOf), ["Mine", "Mine", "Mine", undefined]);
});

Deno.test("temple check says what it took for the title, and who guards what", async () => {
  const { stdout } = await run("temple check - --runs 1", { stdin: NAMED });
  assertMatch(stdout, /2 items\. Its title is "The .Sunken Shrine"\. "Ember" guards "opal"\.\n/);
});

Deno.test("a dragon's name has a line of the whole screen to itself", () => {
  const lines = sidebar(valueOf(temple.load(namedSave)) as OrdealState);
  assert(lines.some((line) => line[0] === "Old Soot"));
});

Deno.test("a title and names change nothing else of a game", () => {
  const bare = (state: temple.State) =>
    JSON.parse(
      temple.save(state),
      (key, value) => key === "title" || /^(Ember|Old Soot)$/.test(value) ? undefined : value,
    );
  for (const start of [temple.start, temple.startOrdeal]) {
    assertEquals(bare(start(5, layoutOf(NAMED))), bare(start(5, layoutOf(DIGITS + NAMES))));
  }
});

Deno.test("a dragon's name is shown, may be typed, and is saved with the title", () => {
  const state = valueOf(temple.load(namedSave));
  assertEquals(temple.save(state), namedSave);
  const { name } = temple.view(state).dragon!;
  assertMatch(
    temple.text(state),
    new RegExp(`…\n.*Sunken Shrine\n.* dragon here!\nIts name is ${name}\n`, "s"),
  );
  const after = (line: string) => temple.reduce(state, command(line));
  assertStringIncludes(temple.text(after(`examine ${name}`)), `${name} is a `);
  assertEquals(after(`fight ${name}`).events, after("fight").events);
  assertEquals(after("fight Nobody").turns, state.turns);
  assert(!temple.text(temple.start(1, layoutOf(NAMED))).includes("\x1b"));
});
