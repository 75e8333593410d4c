import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { type Line, linesOf } from "../../../text/lines.ts";
import { failure, type Parsed, quote, validate } from "../../../text/problem.ts";
import { type Source, tidy, withCommas } from "../../../text/text.ts";
import { MAX_SIDE } from "../rules/grid.ts";
import { MAP_NAMES, type MapName } from "../rules/world/world.ts";
import { legendIn } from "./legend.ts";
import { listsInCode } from "./map_code.ts";

/** Room for two of the largest maps, and for a program around them. */
const MAX_LINES = 10 * MAX_SIDE;
const MAX_CHARACTERS = 8 * MAX_SIDE * MAX_SIDE;
const TOO_LARGE = `found a map past the limit of ${MAX_SIDE} × ${MAX_SIDE} squares`;

/** Each map's rows, with their glyphs not yet checked. A file of one map has no north. */
export type MapRows = Readonly<{ north?: readonly Line[]; south: readonly Line[] }>;

/**
 * The possible readings of a file. As `"` and `,` are glyphs, `"....",` under a heading has two:
 * first as a row, then as a program's string.
 */
export function readingsOf({ lines, excess }: MapLines): readonly Parsed<MapRows>[] {
  const lists = listsInCode(lines);
  const hasHeadings = lines.some(({ text }) => headingIn(text) !== undefined);
  const readings = [
    ...hasHeadings ? [underHeadings(lines)] : lists.length === 0 ? [alone(lines)] : [],
    ...lists.length > 0 ? [fromLists(lists)] : [],
  ];
  if (excess === undefined) return readings;
  const tooLong = `found a file of more than ${withCommas(MAX_LINES)} lines, wanted only its maps`;
  const oversize = lines.find(({ text }) => text.length > MAX_SIDE) ??
    lines.filter(({ text }) => headingIn(text) === undefined).at(MAX_SIDE);
  return [lists.length > 0 ? failure(tooLong, excess) : failure(TOO_LARGE, oversize?.number)];
}

/** The non-blank lines of a map file. */
interface MapLines {
  readonly lines: readonly Line[];
  readonly legends: readonly Line[];
  /** The number of the line that passed a limit, if one did. */
  readonly excess?: number;
}

export function gatherLines(source: Source): MapLines {
  const [lines, legends]: Line[][] = [[], []];
  let [characters, isUnderHeading, isUnderLegend] = [0, false, false];
  for (const { number, text: raw } of linesOf(source)) {
    const text = tidy(raw);
    isUnderHeading ||= headingIn(text) !== undefined;
    // # is also a wall, but no row has a space in it.
    if (text === "" || !isUnderHeading && /^#.*\s/.test(text)) continue;
    characters += text.length;
    const legend = legendIn(text, isUnderLegend);
    isUnderLegend = legend !== undefined;
    const count = (isUnderLegend ? legends : lines).push({ number, text: legend ?? text });
    if (count > MAX_LINES || characters > MAX_CHARACTERS) return { lines, legends, excess: number };
  }
  return { lines, legends };
}

function headingIn(text: string): MapName | undefined {
  const name = /^\[\s*(north|south)\s*\]$/i.exec(text)?.[1].toLowerCase();
  return MAP_NAMES.find((each) => each === name);
}

function underHeadings(lines: readonly Line[]): Parsed<MapRows> {
  const sections = new Map<MapName, Line[]>();
  let rows: Line[] | undefined;
  for (const line of lines) {
    const { number, text } = line;
    const heading = headingIn(text);
    if (heading !== undefined) {
      if (sections.has(heading)) return failure(`found a second [${heading}], wanted one`, number);
      sections.set(heading, rows = []);
    } else if (rows !== undefined) rows.push(line);
    else if (!text.startsWith("#")) {
      return failure(`found ${quote(text)}, wanted [north] or [south] above the rows`, number);
    }
  }
  const [north = [], south = []] = MAP_NAMES.map((name) => sections.get(name));
  const missing = MAP_NAMES.filter((name) => !sections.get(name)?.length).map((name) => ({
    message: `found no ${name} map, wanted [${name}] and its rows, or one map with no heading`,
  }));
  return pipe(withinLimit({ north, south }), validate(() => missing));
}

function alone(south: readonly Line[]): Parsed<MapRows> {
  if (south.length > 0) return withinLimit({ south });
  return failure("found no map, wanted a line of glyphs for each row");
}

/** Of two lists, the first is the south map, unless the code that opens one names it otherwise. */
function fromLists(lists: ReturnType<typeof listsInCode>): Parsed<MapRows> {
  const [first, second, third] = lists;
  if (third !== undefined) return failure("found a third map, wanted two", third.rows[0].number);
  if (second === undefined) return alone(first.rows);
  const isNorthFirst = /north/i.test(first.opening) || /south/i.test(second.opening);
  const [north, south] = isNorthFirst ? [first, second] : [second, first];
  return withinLimit({ north: north.rows, south: south.rows });
}

function withinLimit(maps: MapRows): Parsed<MapRows> {
  const [excess] = [maps.north ?? [], maps.south].flatMap((rows) =>
    rows.filter(({ text }, at) => text.length > MAX_SIDE || at >= MAX_SIDE)
  );
  return excess === undefined ? E.right(maps) : failure(TOO_LARGE, excess.number);
}
