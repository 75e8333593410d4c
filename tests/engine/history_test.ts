import { assert, assertEquals } from "@std/assert";
import { type History, NO_HISTORY, recall, remember } from "../../lib/engine/history.ts";
import { range } from "../support/values.ts";

Deno.test("heavy states make undo shallower, so that those kept stay within 256 MiB", () => {
  let history: History<number> = NO_HISTORY;
  for (const state of range(500)) {
    history = remember(history, state, "wait", 4 * 1024 * 1024);
    let kept = 0;
    for (let step = history.newest; step; step = step.older) kept++;
    assert(kept <= 64);
  }
  const recalled = [];
  for (let next = recall(history); next; next = recall(next.rest)) recalled.push(next.step.before);
  assertEquals(recalled, range(51, 449).reverse());
});

Deno.test("however heavy a state is, one move can be undone", () => {
  assertEquals(recall(remember(NO_HISTORY, "before", "wait", 2 ** 40))?.step.before, "before");
});
