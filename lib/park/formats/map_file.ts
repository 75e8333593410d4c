import * as E from "fp-ts/lib/Either.js";
import defaultFile from "../../../data/park_map.txt" with { type: "text" };
import {
  bundled,
  failure,
  MAX_PROBLEMS,
  type Parsed,
  type Problem,
  quote,
  unlessProblems,
} from "../../text/problem.ts";
import { type Line, linesOf } from "../../text/lines.ts";
import { highestBy } from "../../engine/ranking.ts";
import { counted, type Source, tidy } from "../../text/text.ts";
import type { Rules } from "../rules/rules.ts";
import { defaultRules } from "./rules_file.ts";
import { MAX_SIDE } from "../rules/grid.ts";
import { MAP_NAMES, type MapName } from "../rules/world/world.ts";

const SCENERY = '.,+tT~":#_$=@';

/**
 * A checked map file, with the rules that gave its letters their meaning. Its fields are private.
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
}

export function defaultMap(rules: Rules): ParkMap {
  // The default map holds built-in species, whatever letters a rules file has given them.
  const herd = rules.species[0].glyph.toUpperCase();
  return bundled(parseMap(defaultFile.replaceAll("P", herd), rules));
}

/**
 * Reads a map file for a game, so it must have one `@` and a shop. The game is played by `rules`.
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
  return readMap(source, rules, true);
}

/** Reads a map file. One that is only to be simulated needs no player and no shop. */
export function readMap(source: Source, rules: Rules, isForPlay: boolean): Parsed<ParkMap> {
  const sections = readSections(source);
  if (E.isLeft(sections)) return sections;
  const { north, south } = sections.right;
  const lines = [...north, ...south];
  const glyphs = SCENERY + rules.species.map(({ glyph }) => glyph + glyph.toUpperCase()).join("");
  const width = commonest(lines.map(({ text }) => text.length));
  const problems: Problem[] = [];
  let playerLine: number | undefined;
  for (const { number: line, text } of lines) {
    const report = (message: string): void => void problems.push({ line, message });
    const letters = [...text];
    const stray = letters.findIndex((glyph) => !glyphs.includes(glyph));
    if (stray >= 0) {
      report(`found ${quote(letters[stray])} in column ${stray + 1}, wanted one of ${glyphs}`);
    } else if (text.length !== width) {
      report(`found a row of ${counted(text.length, "square")}, wanted ${width} like the others`);
    }
    for (const _ of text.matchAll(/@/g)) {
      if (playerLine !== undefined) {
        report(`found a second @, wanted only that on line ${playerLine}`);
      }
      playerLine ??= line;
    }
    if (problems.length >= MAX_PROBLEMS) break;
  }
  const lacks = (glyph: string): boolean =>
    isForPlay && !lines.some(({ text }) => text.includes(glyph));
  if (north.length !== south.length) {
    const found = `${counted(north.length, "row")} in the north and ${south.length} in the south`;
    problems.push({ line: south[0].number, message: `found ${found}, wanted maps of one size` });
  }
  if (lacks("@")) problems.push({ message: "found no @, wanted a square for the player" });
  if (lacks("$")) problems.push({ message: "found no $, wanted a shop" });
  return unlessProblems(problems, () => ({
    rows: { north: north.map(({ text }) => text), south: south.map(({ text }) => text) },
    rules,
  }));
}

function readSections(source: Source): Parsed<Readonly<Record<MapName, readonly Line[]>>> {
  const sections = new Map<string, Line[]>();
  let rows: Line[] | undefined;
  for (const { number, text: raw } of linesOf(source)) {
    const text = tidy(raw);
    const heading = /^\[\s*(north|south)\s*\]$/i.exec(text)?.[1].toLowerCase();
    // Above the first heading there are no rows, so a # there can only be a comment.
    if (text === "" || rows === undefined && text.startsWith("#")) continue;
    if (heading !== undefined) {
      if (sections.has(heading)) return failure(`found a second [${heading}], wanted one`, number);
      sections.set(heading, rows = []);
    } else if (rows === undefined) {
      return failure(`found ${quote(text)}, wanted [north] or [south] above the rows`, number);
    } else if (text.length > MAX_SIDE || rows.push({ number, text }) > MAX_SIDE) {
      return failure(`found a map past the limit of ${MAX_SIDE} × ${MAX_SIDE} squares`, number);
    }
  }
  const [north = [], south = []] = MAP_NAMES.map((name) => sections.get(name));
  const missing = MAP_NAMES.filter((name) => !sections.get(name)?.length);
  return unlessProblems(
    missing.map((name) => ({ message: `found no ${name} map, wanted [${name}] and its rows` })),
    () => ({ north, south }),
  );
}

function commonest(values: readonly number[]): number {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return highestBy(groups, ({ length }) => length)[0];
}
