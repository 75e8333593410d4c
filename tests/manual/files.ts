// Examples of files, and of parts of files, which go to the game's own readers.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { parseRubric, type TestId } from "../../lib/marking/check/rubric.ts";
import { battle, park, temple } from "../../mod.ts";
import { jsonLines, run } from "../support/memory_shell.ts";
import { problemsOf, valueOf } from "../support/values.ts";
import { anyOf, type Example, type Kind, type Page } from "./examples.ts";

const RUBRIC_TESTS: TestId[] = [
  ...["output", "armor", "third-row", "remaining", "shields", "limit", "random"] as const,
  ...["size", "own", "sorting", "fight", "own-sorts"] as const,
];

const scenarioWith = (part: object) =>
  valueOf(park.parseScenario(JSON.stringify({ version: 1, title: "A test", ...part })));

/** Whether `whole` has all that `part` has. Null in `part` stands for anything. */
function contains(whole: unknown, part: unknown): boolean {
  if (part === null || typeof part !== "object") {
    return whole === (part ?? whole) && whole !== undefined;
  }
  return Object.entries(part).every(([key, value]) => contains(Object(whole)[key], value));
}

async function isInProtocol(part: unknown) {
  const games = ["battle play", "temple --seed 7 --ordeal", "park --scenario drought --seed 1"];
  for (const game of games) {
    const lines = jsonLines((await run(`${game} --json`, { stdin: "xyzzy; n; shield" })).stdout);
    const parts = lines.flatMap((line) => [line, line.view, ...line.events]);
    if (parts.some((whole) => contains(whole, part))) return true;
  }
  return false;
}

export const JSON_TEXT: Kind = {
  name: "JSON",
  fits: ({ text, language }) => language === "json" || !language && /^(\{\s*"|"\w+": )/.test(text),
  run({ text }) {
    const whole = text.startsWith('"') ? `{ ${text} }` : text;
    const json = JSON.parse(whole.replaceAll("…", "null"));
    return anyOf(Object.entries({
      "rules": () => valueOf(park.parseRules(whole)),
      "a new species": () => valueOf(park.parseRules(`{ "species": { "newt": ${whole} } }`)),
      "species": () => valueOf(park.parseRules(`{ "species": ${whole} }`)),
      "a scenario, or its keys": () => scenarioWith(json),
      "a goal": () => scenarioWith({ goals: [json] }),
      "a herd": () => scenarioWith({ start: { animals: [json] } }),
      "a rubric": () => valueOf(parseRubric(whole, RUBRIC_TESTS)),
      "part of --json": async () => assert(await isInProtocol(json), "no line holds it"),
    }));
  },
};

/** The default rules, and any that the page gives, as a map may use a new species' letter. */
function rulesOf({ blocks, files }: Page) {
  const parsed = ["{}", ...blocks.map(({ text }) => text), ...Object.values(files)]
    .map((text) => park.parseRules(text));
  return parsed.flatMap((each) => each._tag === "Right" ? [each.right] : []);
}

const readMap = (text: string, page: Page) =>
  anyOf(rulesOf(page).map((rules) => ["a map", () => valueOf(park.parseMap(text, rules))]));

/** A table of glyphs and their meanings, in which the game's own legend must agree. */
async function checkLegend(text: string) {
  const { stdout } = await run("park --seed 1", { stdin: "map" });
  for (const entry of text.trim().split(/ {2,}|\n/)) {
    assert(/^(\S )+\w+$/.test(entry), "it is no table of glyphs");
    const adult = entry[0].toUpperCase() + entry.slice(1);
    assert(stdout.includes(entry) || stdout.includes(adult), `the game's legend has no ${entry}`);
  }
}

export const TEXT_FILE: Kind = {
  name: "a file",
  fits: ({ language }) => ["text", "csv", ""].includes(language!),
  run: ({ text, page }) =>
    anyOf(Object.entries({
      "a layout": () => valueOf(temple.parseLayout(text)),
      "a map": () => readMap(text, page),
      "a Round": () => valueOf(battle.parseRounds(text)),
      "the map's legend": () => checkLegend(text),
    })),
};

/** A part may stand where any words may, as a title, only if its sentence says that it is one. */
const isFreeText = ({ sentence }: Example) => /\b(title|comment|heading)s?\b/.test(sentence);

async function attacksIn(round: string) {
  const { status, stdout, stderr } = await run("battle --json --arrays", { stdin: round });
  assert(status === 0, stderr);
  return jsonLines(stdout).flatMap(({ arrays }) => arrays.a1);
}

const CELLS: Record<string, string> = { type: "Ice", damage: "20", speed: "0.5" };

export const PART_OF_ROUND: Kind = {
  name: "part of a Round",
  fits: ({ page }) => page.path === "docs/battle.md",
  run(example) {
    const { text, sentence } = example;
    const holds = async (count: number, round: string) =>
      assertEquals((await attacksIn(round)).length, count);
    const row = text.split(",").map((name) => CELLS[name.toLowerCase()] ?? "x").join();
    const places = {
      "an attack": () => holds(2, `${text}\n${text.replace(/\.\d+/, ".1")}\n`),
      "a line between Rounds": () => holds(2, `Ice, 1, .5\n${text}\nIce, 1, .5\n`),
      ...row.includes("Ice") && { "a header": () => holds(1, `${text}\n${row}\n`) },
      ...sentence.includes("Speed") && { "a Speed": () => holds(1, `Ice; 1; ${text}\n`) },
      ...sentence.includes("Damage") && { "a Damage": () => holds(1, `Ice; ${text}; .5\n`) },
      ...isFreeText(example) && { "a title": () => holds(1, `${text}\nIce, 1, .5\n`) },
    };
    return anyOf(Object.entries(places));
  },
};

/** Four chambers in a ring, by their doors to the north, east, south and west. */
const RING = ["0110", "0011", "1100", "1001"];

export const PART_OF_LAYOUT: Kind = {
  name: "part of a layout",
  fits: ({ page }) => page.path === "docs/temple.md",
  async run(example) {
    const { text } = example;
    const ring = valueOf(temple.parseLayout(RING.join("\n"))).plan;
    const readsAsRing = (...lines: string[]) =>
      assertEquals(valueOf(temple.parseLayout(lines.join("\n"))).plan, ring);
    const rows = RING.map((row) => [...row]);
    const [, size] = /^size (.*)/.exec(text) ?? [];
    if (size) {
      const made = (await run(`temple generate --size ${size} --seed 1`)).stdout;
      assertStringIncludes(made, `${text}\n`);
      return valueOf(temple.parseLayout(made));
    }
    if (/^[NESW](,[NESW])+$/.test(text)) {
      const inOrder = (row: string[]) => text.replace(/\w/g, (side) => row["NESW".indexOf(side)]);
      return readsAsRing(text, ...rows.map(inOrder));
    }
    const digitCount = text.match(/[01]/g)?.length ?? 0;
    if (digitCount >= 3) {
      // The example is one row of the ring, and the others are spelt as it is.
      const spelt = rows.map((row) => {
        const digits = digitCount < 4 ? [...String(+row.join(""))] : [...row];
        return digitCount < 4 ? digits.join("") : text.replace(/[01]/g, () => digits.shift()!);
      });
      return readsAsRing(...spelt);
    }
    await anyOf(Object.entries({
      "a cell": () => {
        assert(["TRUE", "FALSE"].includes(text), "it is no word for a door or a wall");
        readsAsRing(...rows.map((row) => row.map((cell) => +cell ? "TRUE" : "FALSE").join()));
      },
      "an error that is refused": () => {
        const parsed = temple.parseLayout([...RING, "opal", text, "jade"].join("\n"));
        assertStringIncludes(problemsOf(parsed).join(), "spreadsheet");
      },
      "a line above the names": () => {
        const { names } = valueOf(temple.parseLayout([...RING, text, "opal", "jade"].join("\n")));
        assert(!names.includes(text), "it is read as a name");
      },
      ...isFreeText(example) && { "a title": () => readsAsRing(text, ...RING) },
    }));
  },
};

export const PART_OF_MAP: Kind = {
  name: "part of a map",
  fits: ({ page }) => page.path === "docs/park.md",
  run: ({ text, page }) =>
    anyOf(Object.entries({
      "a row": () => readMap(`${text}\n${text}\n`, page),
      "a heading": () => {
        assert(["[north]", "[south]"].includes(text), "it is neither");
        return readMap("[north]\n....\n[south]\n....\n", page);
      },
      // A legend's line gives its glyph a meaning, which the map below needs.
      "a line of a legend": () =>
        anyOf([...text].map((glyph) => [glyph, async () => {
          const rows = `[north]\n....\n[south]\n@$.${glyph}\n`;
          assert(park.parseMap(rows)._tag === "Left", "the map needs no legend");
          await readMap(`${text}\n${rows}`, page);
        }])),
    })),
};

export const PART_OF_RECORDING: Kind = {
  name: "part of a recording",
  fits: ({ text }) => /(^| )# /.test(text),
  async run({ text }) {
    const { files } = await run("temple --seed 7 --record game.txt", { stdin: "i\nxyzzy\n" });
    assertStringIncludes(files["game.txt"], text);
  },
};
