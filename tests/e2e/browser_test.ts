// The page in a real browser. All the steps share one build and one Chromium.
import { openSite } from "../page/browser.ts";
import { steps as boards } from "../page/board_steps.ts";
import { steps as games } from "../page/game_steps.ts";
import { steps as handout } from "../page/handout_steps.ts";
import { steps as keeping } from "../page/keeping_steps.ts";
import { steps as lab } from "../page/lab_steps.ts";
import { steps as parks } from "../page/park_steps.ts";
import { steps as workbench } from "../page/workbench_steps.ts";
import { isInstalled, mayRun } from "../support/process.ts";

const ignore = !mayRun || !(isInstalled("chromium") || Deno.env.has("CHROMIUM"));

Deno.test("the page", { ignore, sanitizeOps: false, sanitizeResources: false }, async (test) => {
  await using site = await openSite();
  for (
    const [name, step] of Object.entries({
      ...games,
      ...boards,
      ...parks,
      ...keeping,
      ...handout,
      ...workbench,
      ...lab,
    })
  ) {
    // `deno test tests/e2e/browser_test.ts -- WORD` runs only the steps whose names have the word.
    if (Deno.args.every((word) => name.includes(word))) await test.step(name, () => step(site));
  }
});
