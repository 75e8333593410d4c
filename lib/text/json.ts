import * as E from "fp-ts/lib/Either.js";
import { failure, type Parsed, type Problem, quote } from "./problem.ts";
import { printable } from "./text.ts";

/** Parses JSON. A syntax error is a problem with its line. */
export function parseJson(text: string, wanted: string): Parsed<unknown> {
  // JSON knows no non-breaking space. No name that a file holds has one, so each is a stray.
  const json = text.replaceAll("\u00a0", " ");
  try {
    return E.right(JSON.parse(json));
  } catch (error) {
    const reason = error instanceof Error ? error.message : "";
    const cause = printable(reason.replace(/(, (\.\.\.)?"| in JSON at ).*/s, ""));
    const message = `found text that is cut short or is not JSON (${cause}), wanted ${wanted}`;
    return failure(message, lineAt(json, offsetOf(reason, json)));
  }
}

/** V8 gives either a position, or the ten characters on each side of the fault. */
function offsetOf(reason: string, json: string): number {
  const position = /at position (\d+)/.exec(reason)?.[1];
  if (position !== undefined) return Number(position);
  const [, token, isCut, around] = /^Unexpected token '(.+?)', (\.\.\.)?"(.*)"/s.exec(reason) ?? [];
  if (around === undefined) return json.trimEnd().length;
  return json.indexOf(around) + (isCut ? 10 : around.indexOf(token));
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (const _ of text.slice(0, offset).matchAll(/\r\n?|\n/g)) line++;
  return line;
}

/** The first key that an object of valid JSON has twice, in any letter case: parsing drops one. */
export function repeatedKey(json: string): Problem | undefined {
  const objects: Set<string>[] = [];
  for (
    const { 0: token, 1: key, 2: colon, index } of json.matchAll(
      /"((?:[^"\\]+|\\.)*)"(\s*:)?|[{}]/g,
    )
  ) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (colon === undefined) continue;
    if (objects.at(-1)?.has(key.toLowerCase())) {
      return {
        line: lineAt(json, index),
        message: `found the key ${quote(key)} again, wanted it once`,
      };
    }
    objects.at(-1)?.add(key.toLowerCase());
  }
  return undefined;
}
