// Runs the commands in the README and the docs. `deno test --doc` runs their TypeScript.
import { assert, assertEquals } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import { CLONE, mayRun, processTest, ROOT } from "../support/process.ts";

const PAGES = mayRun
  ? Array.from(Deno.readDirSync(`${ROOT}docs`), ({ name }) => `docs/${name}`).filter((name) =>
    name.endsWith(".md")
  )
  : [];

/** The test command would run this test again, and the install has a test of its own. */
const RUN_ELSEWHERE = /task (test|install)\b/;

const trimmed = (text: string) => text.replace(/ +$/gm, "").trim();

for (const page of ["README.md", ...PAGES]) {
  processTest(
    `${page}: its commands run as shown, and its links and tasks exist`,
    async ({ dir, sh }) => {
      const text = await Deno.readTextFile(ROOT + page);
      await sh(
        `${CLONE}; mkdir bin; printf '#!/bin/sh\nexec deno run -A "$CLI" "$@"\n' > bin/threefold; chmod +x bin/*`,
      );
      const run = (script: string) =>
        sh(`set -eo pipefail; PATH=${dir}/bin:$PATH; cd checkout\n${script}`);

      for (const [, language, block] of text.matchAll(/^```(sh|console)\n(.*?)^```/gms)) {
        const lines = block.split("\n").filter((line) => !RUN_ELSEWHERE.test(line));
        const { status, stdout, stderr } = await run(
          language === "sh" ? lines.join("\n") : lines[0].slice(2),
        );
        assertEquals(status, 0, block + stderr);
        if (language === "console") {
          assertEquals(trimmed(stdout), trimmed(lines.slice(1).join("\n")));
        }
      }
      for (const [, task] of text.matchAll(/deno\S* task (\w+)/g)) {
        assert(task in config.tasks, task);
      }
      for (const [, link] of text.matchAll(/\]\(([^)#]+)/g)) {
        await Deno.stat(new URL(link, `file://${ROOT}${page}`));
      }
    },
    "git",
  );
}
