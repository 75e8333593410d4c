import * as E from "fp-ts/lib/Either.js";
import defaultFile from "../../../../data/park_map.txt" with { type: "text" };
import { frozen, groupedBy, highestBy } from "../../../engine/collections.ts";
import type { Line } from "../../../text/lines.ts";
import { MAX_PROBLEMS, type Parsed, type Problem } from "../../../text/problem.ts";
import { checkSource, quote, unwrapBundled, wrongType } from "../../../text/problem.ts";
import { counted, type Source } from "../../../text/text.ts";
import type { Rules } from "../rules/rules.ts";
import type { Area, Dinosaur, MapName, Place, World } from "../rules/world/world.ts";
import { packFish } from "../rules/world/world.ts";
import { animalNotes, withShopAndPlayer } from "./foreign_map.ts";
import { glyphsOf, type Legend, parseLegend, suggestedLegend, translated } from "./legend.ts";
import { gatherLines, type MapRows, readingsOf } from "./map_rows.ts";
import { defaultRules } from "./rules_file.ts";
import { seedRandom } from "../../../engine/random.ts";
import { type Grid, gridOf, squareAt } from "../rules/grid.ts";
import { DIRT, SAPLING, TERRAIN_GLYPHS, WATER } from "../rules/terrain.ts";

const VISIBLE = /[^\s\p{C}]/u;
const SCENERY_LEGEND = '. dirt  , grass  + t T trees  ~ water  " reeds  : fish  # wall  _ floor  ' +
  "= fence  $ shop  @ you";

/**
 * A checked map file, with the rules that gave its letters their meaning. Read only `notes`.
 *
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const parsed = park.parseMap("[north]\n~~~\n[south]\n$@P");
 * assert(parsed._tag === "Right");
 * const map: park.ParkMap = parsed.right;
 * assertEquals(park.view(park.start(1, { map })).rows, ["$@P"]);
 * ```
 */
export interface ParkMap {
  readonly rows: Readonly<Record<MapName, readonly string[]>>;
  readonly rules: Rules;
  /** What was assumed of a map with no `@` or no `$`, to be shown to whoever gave it. */
  readonly notes?: readonly string[];
}

export function defaultMap(rules: Rules): ParkMap {
  return Object.freeze({ rows: frozen(builtInMap(defaultFile, rules).rows), rules });
}

/** Reads a built-in or generated map. Its `P` is the first species, whatever glyph that now has. */
export function builtInMap(text: string, rules: Rules): ParkMap {
  return unwrapBundled(parseMap(text.replaceAll("P", rules.species[0].glyph.toUpperCase()), rules));
}

/**
 * Reads a map file for a game by `rules`. A missing `@` or `$` is placed, with a note of where.
 *
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const parsed = park.parseMap("[north]\n~~~\n[south]\n$@?");
 * assert(parsed._tag === "Left");
 * assertEquals(parsed.left[0].line, 4);
 * ```
 */
export function parseMap(source: Source, rules: Rules = defaultRules()): Parsed<ParkMap> {
  if (!Array.isArray(rules?.species)) return wrongType(rules, "rules from parseRules");
  return readMap(source, rules, true);
}

/** A map that is not for play needs no player or shop. `given` overrides the file's own legend. */
export function readMap(
  source: Source,
  rules: Rules,
  isForPlay: boolean,
  given: Legend = new Map(),
): Parsed<ParkMap> {
  const checked = checkSource(source);
  if (E.isLeft(checked)) return checked;
  const file = gatherLines(checked.right);
  const own = parseLegend(file.legends, rules);
  if (E.isLeft(own)) return own;
  const legend = new Map([...own.right, ...given]);
  const finish = (map: ParkMap): Parsed<ParkMap> =>
    isForPlay ? withShopAndPlayer(map) : E.right(map);
  const check = E.flatMap((rows: MapRows) => E.flatMap(checkRows(rows, rules, legend), finish));
  const readings = readingsOf(file).map(check);
  // A map with a legend comes from another program, so read quotes as its code, and not as reeds.
  const first = legend.size > 0 ? readings.findLast(E.isRight) : readings.find(E.isRight);
  return first ?? readings[readings.length - 1];
}

function checkRows(drawn: MapRows, rules: Rules, legend: Legend): Parsed<ParkMap> {
  const north = drawn.north && translated(drawn.north, legend);
  const south = translated(drawn.south, legend);
  const lines = [...north ?? [], ...south];
  const usual = commonestWidth(lines);
  // A map has a width of its own only if none of its rows has the usual one.
  const widthOf = (rows: readonly Line[]): number =>
    rows.some(({ text }) => [...text].length === usual) ? usual : commonestWidth(rows);
  const [above, below] = [north ?? south, south].map((rows) => `${widthOf(rows)} × ${rows.length}`);
  const sizes = `a north map of ${above} squares and a south map of ${below}`;
  const mismatch = `found ${sizes}, wanted one size`;
  const problems = [
    ...above === below ? [] : [{ line: south[0].number, message: mismatch }],
    ...unknownGlyphs(lines, rules),
    ...[...north ? [north] : [], south].flatMap((rows) => unevenRows(rows, widthOf(rows))),
    ...extraPlayers(lines),
  ];
  if (problems.length > 0) return E.left(problems.slice(0, MAX_PROBLEMS));
  const textOf = (rows: readonly Line[]): readonly string[] => rows.map(({ text }) => text);
  const northRows = north === undefined ? south.map(() => ".".repeat(usual)) : textOf(north);
  const rows = { north: northRows, south: textOf(south) };
  const all = textOf([...drawn.north ?? [], ...drawn.south]).join("");
  return E.right({ rows, notes: all.includes("@") ? [] : animalNotes(all, rules, legend), rules });
}

function commonestWidth(rows: readonly Line[]): number {
  const byWidth = groupedBy(rows, ({ text }) => [...text].length);
  return highestBy([...byWidth], ([, alike]) => alike.length)[0];
}

function unevenRows(rows: readonly Line[], width: number): readonly Problem[] {
  return rows.flatMap(({ number: line, text }) => {
    const { length } = [...text];
    const message = `found a row of ${counted(length, "square")}, wanted ${width} like the others`;
    return length === width ? [] : { line, message };
  });
}

/** One problem for each glyph, where it first stands. The first carries the legend. */
function unknownGlyphs(lines: readonly Line[], rules: Rules): readonly Problem[] {
  const known = new Set(glyphsOf(rules).map(([, glyph]) => glyph));
  const strays = new Map<string, { line: number; column: number; count: number }>();
  for (const { number: line, text } of lines) {
    // Skip valid rows quickly: this runs at every start.
    if ([...new Set(text)].every((glyph) => known.has(glyph))) continue;
    for (const [at, glyph] of [...text].entries()) {
      if (known.has(glyph)) continue;
      const stray = strays.get(glyph) ?? { line, column: at + 1, count: 0 };
      strays.set(glyph, { ...stray, count: stray.count + 1 });
    }
  }
  const animals = rules.species.map(({ glyph, name }) => `${glyph} ${name}`).join("  ");
  const own = [...strays.keys()].slice(0, MAX_PROBLEMS).filter((glyph) => VISIBLE.test(glyph));
  const line = `a line such as "${suggestedLegend(own)}"`;
  const cure = `. Or say what yours mean, by --legend beside --map, or by ${line}`;
  const ours = `${SCENERY_LEGEND}  ${animals} (a capital is an adult)`;
  const legend = `one of these: ${ours}${own.length > 0 ? cure : ""}`;
  return [...strays].map(([glyph, { line, column, count }], at) => {
    const more = count > 1 ? ` and on ${counted(count - 1, "more square")}` : "";
    const wanted = at === 0 ? legend : "a glyph from the legend above";
    return { line, message: `found ${quote(glyph)} in column ${column}${more}, wanted ${wanted}` };
  });
}

function extraPlayers(lines: readonly Line[]): readonly Problem[] {
  const [first, ...others] = lines.flatMap(({ number, text }) =>
    text.split("@").slice(1).map(() => number)
  );
  const message = `found a second @, wanted only that on line ${first}`;
  return others.map((line) => ({ line, message }));
}

/** The park that a map file draws, at turn 0 and with no player. */
export function startWorld(seed: number, { rows, rules }: ParkMap): World {
  const grid = gridOf(rows.north[0].length, rows.north.length);
  const [north, south] = [rows.north, rows.south].map((each) => populate(each, grid, rules));
  return { rules, grid, areas: { north, south }, turn: 0, random: seedRandom(seed) };
}

/** Where a map's `@` is. */
export function entranceOf({ rows }: ParkMap, grid: Grid): Place {
  const map = rows.north.some((row) => row.includes("@")) ? "north" : "south";
  const y = rows[map].findIndex((row) => row.includes("@"));
  return { map, square: squareAt(grid, rows[map][y].indexOf("@") + 1, y + 1) };
}

function populate(rows: readonly string[], grid: Grid, rules: Rules): Area {
  const terrain = new Uint8Array(grid.length);
  const byGlyph = new Map(rules.species.map((each) => [each.glyph, each]));
  const youngTree = SAPLING + rules.terrain.youngTreeAge;
  const fish: number[] = [];
  const dinosaurs: Dinosaur[] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const glyph = row[x];
      const square = squareAt(grid, x + 1, y + 1);
      const species = byGlyph.get(glyph.toLowerCase());
      if (species !== undefined) {
        const isBaby = glyph === species.glyph;
        const age = isBaby ? 0 : rules.adultAge;
        const food = isBaby ? species.hatchesWith : species.startsWith;
        dinosaurs.push({ species, square, age, food, isCaptiveBred: false });
      }
      if (glyph === ":") fish.push(packFish(square, 0));
      const beneath = glyph === ":" || species?.habitat === "water" ? WATER : DIRT;
      const drawn = glyph === "t" ? youngTree : TERRAIN_GLYPHS.indexOf(glyph);
      terrain[square] = drawn < 0 ? beneath : drawn;
    }
  }
  return { terrain, fish: Int32Array.from(fish), dinosaurs, items: [] };
}
