import { assertEquals, assertMatch } from "@std/assert";
import * as fc from "fast-check";
import { parseJson } from "../../lib/text/json.ts";
import { forAll, problemsOf, valueOf } from "../support/values.ts";

const refusal = (text: string, limits = { bytes: 2 ** 20, parts: 100, numbers: 100 }) =>
  problemsOf(parseJson(text, "a file", limits))[0];

Deno.test("a fault in JSON is named with its line, what stands there and what was due", () => {
  for (
    const [text, line, cause] of [
      ['{\n"a": 1,\n}', 3, '"}" in place of a key in double quotes'],
      ['{\r\n"a": 1\r\n"b": 2}', 3, '""b": 2}" in place of a comma or }'],
      ['{\r"a" 1}', 2, '"1}" in place of a colon'],
      ['[\n1,\n"cut\n"]', 3, "the line's end in place of a closing quote"],
      ['["C:\\Users"]', 1, '"\\Users"]" in place of a known escape'],
      ["[\nTrue]", 2, '"True]" in place of a value'],
      ["[1,\n2\n\n", 2, "the end in place of a comma or ]"],
      ["{}\n{}", 2, '"{}" in place of the end'],
      ["", 1, "the end in place of a value"],
    ] as const
  ) {
    const wanted = `${line}: found text that is cut short or is not JSON (${cause}), wanted a file`;
    assertEquals(refusal(text), wanted);
  }
});

Deno.test("exactly what JSON.parse takes is JSON", () => {
  const piece = fc.constantFrom(...'{}[]:,"\\ \n\t-+.0e1E/u', "", "true", "null", '"a"', "\\u00e9");
  const outcomes = new Set();
  forAll(fc.tuple(fc.json({ maxDepth: 3 }), fc.nat(), piece, fc.nat(1)), ([json, n, put, cut]) => {
    const at = n % json.length;
    const text = (json.slice(0, at) + put + json.slice(at + cut)).replaceAll("\u00a0", " ");
    const parsed = parseJson(text, "a file");
    outcomes.add(parsed._tag);
    let wanted;
    try {
      wanted = JSON.parse(text);
    } catch {
      return assertEquals(parsed._tag, "Left");
    }
    assertEquals(valueOf(parsed), wanted);
  }, 2000);
  assertEquals(outcomes.size, 2);
});

Deno.test("each limit on JSON is exact, and is named", () => {
  const limits = { bytes: 2 ** 20, parts: 40, numbers: 20_000, fractions: 50 };
  const list = (count: number, item: string) => `[${Array(count).fill(item)}]`;
  const keys = (count: number) => `{${Array.from({ length: count }, (_, at) => `"${at}":0`)}}`;
  for (
    const [make, most, name] of [
      [(depth: number) => "[".repeat(depth) + "]".repeat(depth), 32, /32 levels of nesting/],
      [(count: number) => list(count - 1, "{}"), 40, /40 objects, lists and texts/],
      [(count: number) => list(count, "5"), 20_000, /20,000 numbers/],
      [(count: number) => list(count, " 0.5"), 50, /50 fractions/],
      [(count: number) => list(count, "9000000000"), 50, /50 fractions and large/],
      [keys, 10_000, /10,000 keys/],
      [(length: number) => "0".padEnd(length), 2 ** 20, /more than 1 MiB/],
    ] as const
  ) {
    valueOf(parseJson(make(most), "a file", limits));
    assertMatch(refusal(make(most + 1), limits), name);
  }
});
