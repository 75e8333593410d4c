import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { forAll, forAllAsync } from "./values.ts";

const fails = (action: () => unknown) =>
  Promise.resolve().then(action).then(() => false, () => true);

Deno.test("a property fails if its check returns false", async () => {
  for (const holds of [true, false]) {
    assertEquals(await fails(() => forAll(fc.nat(), () => holds)), !holds);
    assertEquals(await fails(() => forAllAsync(fc.nat(), () => Promise.resolve(holds))), !holds);
  }
});

Deno.test("forAll refuses an async check, whose failure would come too late", async () => {
  // @ts-expect-error: the types refuse it too.
  assertEquals(await fails(() => forAll(fc.nat(), () => Promise.resolve())), true);
});
