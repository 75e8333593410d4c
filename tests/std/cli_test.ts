// These pass on the real @std/cli too, which is what keeps the stand-in honest.
import { assertEquals } from "@std/assert";
import { parseArgs } from "@std/cli";

const parse = (line: string): unknown =>
  parseArgs(line.split(" "), { string: ["_", "seed"], boolean: ["json"] });

Deno.test('positionals stay as typed, where "string" lists "_"', () => {
  assertEquals(parse("007 a -"), { _: ["007", "a", "-"], json: false });
});

Deno.test("a missing value is empty, the last repeat wins, and a switch takes no value", () => {
  assertEquals(parse("--seed --json x"), { _: ["x"], seed: "", json: true });
  assertEquals(parse("--seed 1 --seed=2"), { _: [], seed: "2", json: false });
  assertEquals(parse("--seed -1"), { _: [], seed: "", "1": true, json: false });
});

Deno.test("unknown hears of positionals and strange flags, and may drop them", () => {
  const heard: unknown[] = [];
  const parsed: unknown = parseArgs(["a", "--add", "x=1", "-h", "--", "--b"], {
    boolean: ["help"],
    alias: { h: "help" },
    unknown: (arg: string, key?: string, value?: unknown) => !heard.push([arg, key, value]),
  });
  assertEquals(heard, [["a", undefined, undefined], ["--add", "add", "x=1"]]);
  assertEquals(parsed, { _: ["--b"], help: true, h: true });
});
