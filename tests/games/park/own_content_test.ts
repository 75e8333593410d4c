// A user's own species, glyphs, and rules over a scenario.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { park } from "../../../mod.ts";
import oldSave from "../../fixtures/park_like_save_2.json" with { type: "text" };
import { jsonLines, run } from "../../support/memory_shell.ts";
import { problemsOf, spellings, valueOf } from "../../support/values.ts";
import { parkOf, picture, play } from "./support.ts";

const STEGO = { like: "protoceratops", glyph: "s" };

const rulesOf = (species: object) => valueOf(park.parseRules(JSON.stringify({ species })));
const rowOf = ({ species }: park.Rules, name: string) => species.find((own) => own.name === name)!;
const preyOf = (rules: park.Rules, name: string) =>
  rules.species.filter(({ index }) => rowOf(rules, name).preysOn[index]).map(({ name }) => name);

Deno.test("a new species has its model's prices, even those that follow from another's", () => {
  const rules = rulesOf({
    stegosaurus: { ...STEGO, eggPrice: 7 },
    mosasaur: { like: "Plesiosaur", glyph: "m" },
  });
  const prices = ["stegosaurus", "mosasaur"].map((name) => rowOf(rules, name))
    .map(({ eggPrice, taggedPrice }) => [eggPrice, taggedPrice]);
  assertEquals(prices, [[7, 100], [10_000, 35_000]]);
});

Deno.test("what hunts a model hunts the new species, in whatever order they are written", () => {
  const added = Object.entries({
    stegosaurus: STEGO,
    troodon: { like: "velociraptor", glyph: "d" },
  });
  for (const entries of [added, added.toReversed()]) {
    const rules = rulesOf(Object.fromEntries(entries));
    for (const hunter of ["velociraptor", "troodon"]) {
      assertEquals(preyOf(rules, hunter), ["protoceratops", "stegosaurus"]);
    }
  }
  const species = { stegosaurus: STEGO, velociraptor: { hitChance: 1 } };
  assertEquals(picture(play(parkOf("VS", { rules: { species } }), "wait")), "V%");
});

Deno.test("a hunter's prey, if the file lists it, is as listed", () => {
  const rules = rulesOf({ stegosaurus: STEGO, Velociraptor: { Attacks: ["protoceratops"] } });
  assertEquals(preyOf(rules, "velociraptor"), ["protoceratops"]);
});

Deno.test("a model may be named by an alias, and a later file may define a species again", async () => {
  const files = {
    a: JSON.stringify({ species: { stego: { like: "Raptor", glyph: "s", holds: 200 } } }),
    b: JSON.stringify({ species: { stego: STEGO } }),
  };
  const ruleOf = async (key: string, flags: string) =>
    jsonLines((await run(`park rules ${key} --json ${flags}`, { files })).stdout)[0].value;
  assertEquals(await ruleOf("stego.attacks", "--rules a"), ["protoceratops"]);
  assertEquals(await ruleOf("stego.holds", "--rules a --rules b"), 50);
  assertEquals(await ruleOf("raptor.attacks", "--rules b --rules b"), ["protoceratops", "stego"]);
});

Deno.test("a wrong model is named, with those that there are", () => {
  for (const like of ["protocertops", 5, "constructor"]) {
    const parsed = park.parseRules(JSON.stringify({ species: { dodo: { like, glyph: "d" } } }));
    assertMatch(
      problemsOf(parsed)[0],
      /species\.dodo: found it like .*, wanted it like one from before this file: proto/,
    );
  }
});

Deno.test("a save from before predators were inherited keeps the rules that it holds", () => {
  const state = valueOf(park.load(oldSave));
  assertEquals(preyOf(state.rules, "velociraptor"), ["protoceratops"]);
  assertEquals(park.view(play(state, "wait 10")).census.stegosaurus, 1);
  assertEquals(JSON.parse(park.save(state)).state, JSON.parse(oldSave).state);
});

const OWN = "[north]\nGGww\n[south]\nXvM1\n";
const LEGEND = "G = grass, w = water; X=player M = Shop, v = Trees, 1 = baby raptor";

Deno.test("a legend gives a map's own glyphs their meaning, wherever its line stands", () => {
  const plain = park.parseMap("[north]\n,,~~\n[south]\n@t$v");
  const line = `Legend: ${LEGEND}\n`;
  const texts = [
    line + OWN,
    OWN + line,
    `"${line.trim()}",,\n${OWN}`,
    `legend:\n${LEGEND.replace(/[,;] /g, "\n")}\n${OWN}`,
  ];
  for (const source of [...texts, ...Object.values(spellings(line + OWN))]) {
    assertEquals(park.parseMap(source), plain);
  }
  const swapped = park.parseMap("legend: . = grass\nlegend: , = dirt, 🌲 = tall tree\n@$.,🌲");
  assertEquals(valueOf(swapped).rows.south, ["@$,.T"]);
});

Deno.test("the line that an unknown glyph's refusal shows makes the map open", () => {
  const map = "@$GW\n..G?";
  const [, line] = /"(legend: .*)"$/.exec(problemsOf(park.parseMap(map))[0])!;
  assertEquals(valueOf(park.parseMap(`${line}\n${map}`)).rows.south, ["@$,~", "..,."]);
});

Deno.test("with a legend, quotes around rows and separators between cells are not terrain", () => {
  const sources = ['[north]\n"000",\n[south]\n"@$1",', "@,$,1", "@ $ 1", "@\t$\t1"];
  for (const source of sources) {
    assertEquals(valueOf(park.parseMap(`legend: 0=dirt 1=water\n${source}`)).rows.south, ["@$~"]);
  }
  assertEquals(valueOf(park.parseMap("legend: , = grass\n@,$")).rows.south, ["@,$"]);
});

Deno.test("a species may have the name of some scenery", () => {
  assertEquals(valueOf(park.parseMap("@$+S", rulesOf({ sapling: STEGO }))).rows.south, ["@$+S"]);
});

Deno.test("a legend's mistake is named, with its line", () => {
  assertMatch(
    problemsOf(park.parseMap("legend: G=dirt\nlegend: G=wall\n@$"))[0],
    /^2: .*one meaning/,
  );
  assertMatch(
    problemsOf(park.parseMap("@$\nlegend: G = grss"))[0],
    /^2: found "G = grss".*mean "grass"/,
  );
  assertMatch(problemsOf(park.parseMap("legend: grass\n@$"))[0], /^1: .*one like G = grass/);
});

Deno.test("a letter that the legend explains is not noted as an animal", () => {
  const { notes } = valueOf(
    park.parseMap("legend: v = grass, S = protoceratops, X = player\nvvSXR."),
  );
  assertEquals(notes![0], 'read 1 × "R" as adult tyrannosaurus');
});

Deno.test("--legend needs no change to the file, and overrides the file's own", async () => {
  const files = { map: "legend: G = wall, W = wall\n@$GWH" };
  const args = "park --map map --legend G=grass --legend H=fence --seed 1 --json";
  assertEquals(jsonLines((await run(args, { files })).stdout)[0].view.rows, ["@$,#="]);
  for (const flags of ["--legend G=grass", "--map map --legend G=lava"]) {
    const { status, stderr } = await run(`park simulate ${flags}`, { files });
    assertEquals([status, stderr.includes("--legend")], [2, true]);
  }
});

Deno.test("a scenario's map may have a legend, even for the player", () => {
  const file = { version: 1, title: "T", map: ["legend: X = player", "X$P"] };
  const state = park.startScenario(1, valueOf(park.parseScenario(JSON.stringify(file))));
  assertEquals(park.view(valueOf(park.load(park.save(state)))).rows, ["@$P"]);
});

Deno.test("--rules lies over a scenario's own rules, and its save needs neither file", async () => {
  const files = {
    scenario: '{ "version": 1, "title": "T", "Start": { "Money": 7 }, ' +
      '"RULES": { "player": { "health": 8 }, "shop": { "boat": 9 } } }',
    species: JSON.stringify({ shop: { boat: 3 }, species: { stegosaurus: STEGO } }),
    money: '{ "player": { "money": 100 } }',
  };
  const played = await run("park --scenario scenario --rules species --seed 1 --save s", { files });
  const [{ view }] = jsonLines(
    (await run("park --load s --json", { files: { s: played.files.s } })).stdout,
  );
  const { money, health, prices } = view;
  assertEquals([money, health, prices.boat, prices["stegosaurus egg"]], [7, 8, 3, 50]);
  const both = await run("park --scenario scenario --rules species --rules money --json", {
    files,
  });
  assertEquals(jsonLines(both.stdout)[0].view.money, 100);
});

Deno.test("an empty --rules changes no built-in scenario's run, and a bad one is named", async () => {
  const files = { none: "{}", bad: '{ "adultAge": 0 }' };
  for (const name of ["wild", "breakout", "contract"]) {
    const flags = `park simulate --scenario ${name} --seed 3 --turns 5`;
    const [plain, over] = [await run(flags), await run(`${flags} --rules none`, { files })];
    assert(plain.stdout !== "");
    assertEquals(over.stdout, plain.stdout);
  }
  assertMatch((await run("park --scenario wild --rules bad", { files })).stderr, /^bad: adultAge/m);
});
