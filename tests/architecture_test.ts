import { assertEquals } from "@std/assert";
import plugin from "./support/architecture_plugin.ts";

const complaints = (file: string, code: string) => Deno.lint.runPlugin(plugin, file, code).length;

for (
  const code of [
    "Deno.exit(1)",
    "console.log(1)",
    "const now = Date.now()",
    "const { random } = globalThis.Math",
    "const roll = Math.random()",
    "[2, 1].sort()",
    "[2, 1].toSorted()",
    'import "node:fs"',
    'import "@std/fs"',
    'import "../temple/reduce.ts"',
    'export * from "../app/main.ts"',
    'await import("../shell/terminal.ts")',
  ]
) {
  Deno.test(`the lint rule keeps this out of a game: ${code}`, () => {
    assertEquals(complaints("lib/battle/x.ts", code), 1);
  });
}

Deno.test("the lint rule lets pure code, the drivers and the tests be", () => {
  const pure = 'import "../engine/random.ts"; const a = { process: 1 }; a.process + state.random';
  assertEquals(complaints("lib/battle/x.ts", pure), 0);
  assertEquals(complaints("lib/shell/x.ts", "Deno.exit(1)"), 0);
  assertEquals(complaints("tests/x.ts", "Deno.exit(1)"), 0);
});

Deno.test("the lint rule lets a sort import nothing from outside its folder", () => {
  assertEquals(complaints("lib/sort/x.ts", 'import "../engine/text.ts"; import "fp-ts"'), 2);
  assertEquals(complaints("lib/sort/x.ts", 'import "./keyed.ts"'), 0);
});
