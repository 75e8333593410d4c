// The page in a real browser. All the steps share one build and one Chromium.
import { openSite } from "./browser.ts";
import { steps as lab } from "./lab_steps.ts";
import { steps as workbench } from "./workbench_steps.ts";

Deno.test("the page", { sanitizeOps: false, sanitizeResources: false }, async (test) => {
  await using site = await openSite();
  for (const [name, step] of Object.entries({ ...workbench, ...lab })) {
    await test.step(name, () => step(site));
  }
});
