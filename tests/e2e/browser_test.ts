// The page in a real browser. All the steps share one build and one Chromium.
import { openSite } from "../web/browser.ts";
import { steps as games } from "../web/game_steps.ts";
import { steps as keeping } from "../web/keeping_steps.ts";
import { steps as lab } from "../web/lab_steps.ts";
import { steps as parks } from "../web/park_steps.ts";
import { steps as workbench } from "../web/workbench_steps.ts";

Deno.test("the page", { sanitizeOps: false, sanitizeResources: false }, async (test) => {
  await using site = await openSite();
  for (
    const [name, step] of Object.entries({ ...games, ...parks, ...keeping, ...workbench, ...lab })
  ) {
    // `deno test tests/e2e/browser_test.ts -- WORD` runs only the steps whose names have the word.
    if (Deno.args.every((word) => name.includes(word))) await test.step(name, () => step(site));
  }
});
