// Runs every example in the README and the docs: scripts here, TypeScript by `deno test --doc`, and
// the rest in memory, by the kinds of tests/manual/.
import { assert, assertEquals, assertMatch } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import { catalogueOf } from "../../lib/cli/catalogue.ts";
import { CLAIMS, NOT_RUN } from "../manual/claims.ts";
import { type Example, examplesOf, pageOf } from "../manual/examples.ts";
import { faultsOf, SCRIPT } from "../manual/kinds.ts";
import { read } from "../manual/project.ts";
import { run } from "../support/memory_shell.ts";
import { CLONE, mayRun, processTest, ROOT, type Sandbox } from "../support/process.ts";
import { GAMES } from "../../lib/games/list.ts";

const PAGES = mayRun
  ? Array.from(Deno.readDirSync(`${ROOT}docs`), ({ name }) => `docs/${name}`).filter((name) =>
    name.endsWith(".md")
  )
  : [];

/** The test command would run this test again, and the others have tests of their own. */
const RUN_ELSEWHERE = /task (test|install|pack)\b/;

const trimmed = (text: string) => text.replace(/ +$/gm, "").trim();

/** As GitHub names them. */
const anchorsOf = (page: string) =>
  Array.from(
    page.replace(/^```.*?^```/gms, "").matchAll(/^#+ (.*)/gm),
    ([, heading]) => `#${heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")}`,
  );

Deno.test("every line of every --help fits 80 columns", async () => {
  for (const name of ["", ...catalogueOf(GAMES).map((entry) => entry.name)]) {
    const { stdout } = await run(`${name} --help`);
    assertEquals(stdout.split("\n").filter((line) => line.length > 80), []);
  }
});

Deno.test("the README links to every page", { ignore: !mayRun }, async () => {
  const readme = await Deno.readTextFile(`${ROOT}README.md`);
  assertEquals(PAGES.filter((page) => !readme.includes(`](${page})`)), []);
});

Deno.test("each example that has a check or an excuse of its own is still there", {
  ignore: !mayRun,
}, () => {
  const all = ["README.md", ...PAGES].flatMap((path) => examplesOf(pageOf(path, read(path))));
  const found = new Set(all.flatMap(({ page, text }) => [text.trim(), `${page.path}: ${text}`]));
  const claimed = Object.entries(CLAIMS).flatMap(([path, claims]) =>
    Object.keys(claims).map((text) => `${path}: ${text}`)
  );
  assertEquals(
    [...claimed, ...Object.values(NOT_RUN).flat()].filter((each) => !found.has(each)),
    [],
  );
});

/** Gymnasium's own check, and then whole games, for each environment that a block defines. */
const TRY_ENVIRONMENTS = `
from gymnasium.utils.env_checker import check_env
for kind in [each for each in gym.Env.__subclasses__() if each.__module__ == "__main__"]:
    env = kind()
    check_env(env, skip_render_check=True)
    for seed in range(3):
        seen, is_over = env.reset(seed=seed)[0], False
        while not is_over:
            seen, reward, is_over, _, _ = env.step(seed % 2)
            assert seen in env.observation_space
    env.close()`;

async function runScript({ sh, step }: Sandbox, { language, text }: Example) {
  const expectSuccess = async (script: string) => {
    const { status, stdout, stderr } = await sh(
      `set -eo pipefail; PATH=$PWD/bin:$PATH; cd checkout\n${script}`,
    );
    assertEquals(status, 0, text + stderr);
    return stdout;
  };
  const lines = text.split("\n").filter((line) => !RUN_ELSEWHERE.test(line));
  if (language === "console") {
    const [command, ...output] = lines;
    assertEquals(trimmed(await expectSuccess(command.slice(2))), trimmed(output.join("\n")));
  } else if (language === "python") {
    const isGym = text.includes("import gymnasium");
    const program = isGym ? text + TRY_ENVIRONMENTS : text;
    await step({
      name: "its Python runs",
      ignore: (await sh(`python3 -c '${isGym ? "import gymnasium" : ""}'`)).status !== 0,
      fn: async () => void await expectSuccess(`python3 - <<'PYTHON'\n${program}\nPYTHON`),
    });
  } else await expectSuccess(lines.join("\n"));
}

/** Runs a page's scripts in one checkout, and gives the files that they wrote there. */
async function runScripts(sandbox: Sandbox, scripts: readonly Example[]) {
  if (scripts.length === 0) return {};
  await sandbox.sh(
    `${CLONE}; mkdir bin; printf '#!/bin/sh\nexec deno run -A "$CLI" "$@"\n' > bin/threefold; chmod +x bin/*`,
  );
  for (const script of scripts) await runScript(sandbox, script);
  const written = (await sandbox.sh("cd checkout; git ls-files --others")).stdout.match(/.+/g) ??
    [];
  const textOf = (path: string) => Deno.readTextFileSync(`${sandbox.dir}/checkout/${path}`);
  return Object.fromEntries(written.map((path) => [path, textOf(path)]));
}

for (const path of ["README.md", ...PAGES]) {
  processTest(
    `${path}: its examples run as shown, and its names, links and tasks exist`,
    async (sandbox) => {
      const text = read(path);
      const files = await runScripts(sandbox, examplesOf(pageOf(path, text)).filter(SCRIPT.fits));
      const faults = await faultsOf(pageOf(path, text, files));
      assert(faults.length === 0, faults.join("\n\n"));
      for (const [, task] of text.matchAll(/deno\S* task (\w+)/g)) {
        assert(task in config.tasks, task);
      }
      for (const [, link] of text.matchAll(/\]\(([^)]+)/g)) {
        const url = new URL(link, `file://${ROOT}${path}`);
        const target = await Deno.readTextFile(url);
        assert(url.hash === "" || anchorsOf(target).includes(url.hash), link);
      }
    },
    path === "docs/marking.md" ? "git && command -v bwrap" : "git",
  );
}

processTest("deno task web serves the page at the address that it prints", async ({ sh }) => {
  // Port 0 leaves the usual one to whoever is playing.
  const { stdout, stderr } = await sh(`${CLONE}; cd checkout; mkfifo said; set -m
    deno task web 0 > said & trap "kill -- -$!" EXIT; read -r _ _ _ address _ < said
    curl -sSf --noproxy '*' "$address" | cmp - .build/web/index.html && echo "$address"`);
  assertMatch(stdout || stderr, /^http:\/\/127\.0\.0\.1:\d+\/\n$/);
}, "git && command -v curl");
