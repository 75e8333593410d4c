// The library as others get it: packed, or linked from another project.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { doesEverything } from "../support/installed.ts";
import { outcome } from "../support/library_user.ts";
import { CLONE, isInstalled, processTest, ROOT } from "../support/process.ts";

const USER = `cp $ROOT/tests/support/library_user.ts user.ts
  echo 'import { outcome } from "./user.js"; console.log(outcome);' > main.js`;
const INSTALL = `echo '{ "type": "module" }' > package.json
  npm install --no-audit --no-fund --prefer-offline ./threefold.tgz typescript@5.9.3`;
/** Without skipLibCheck, so a declaration that is missing from the package is an error. */
const TSC = "npx tsc --strict --target es2022 --module nodenext user.ts";

const block = async (page: string, after: string) =>
  /```\w+\n(.*?)```/s.exec((await Deno.readTextFile(ROOT + page)).split(after)[1])![1];

processTest("deno task pack gives a package that loads anywhere", async (sandbox) => {
  const { dir, sh, step } = sandbox;
  const made = await sh(`${CLONE}; (cd checkout; deno task pack); mv checkout/.build/threefold.tgz .
    rm -rf checkout; ${USER}; ${INSTALL} esbuild@0.28.2
    npm install --global --prefix home --no-audit --no-fund --prefer-offline ./threefold.tgz`);
  assertEquals(made.status, 0, made.stderr);
  await doesEverything(sandbox);
  const read = (path: string) =>
    Deno.readTextFile(`${dir}/node_modules/@threefold/threefold/${path}`);
  await step("the command and the page carry the notices of what they bundle", async () => {
    assertMatch(await read("bin/threefold.js"), /\/\/ fp-ts \S+ \(MIT\)[^]*Permission is hereby/);
    assertMatch(await read("web/index.html"), /preact \S+ \(MIT\)/);
  });
  await step("the command imports no node: module, as each slows every start", async () => {
    assertEquals((await read("bin/threefold.js")).match(/from ?"node:\w+"/g), null);
  });
  await step("its README has no dead link", async () => {
    const links = [...(await read("README.md")).matchAll(/\]\((?!\w+:|#)([^)#]+)/g)];
    assert(links.length > 5);
    for (const [, target] of links) await read(target);
  });
  await step("the README's line for npx runs the tarball", async () => {
    const [, line] = /`(npx -y -p .*?)`/.exec(await read("README.md"))!;
    const { stdout, stderr } = await sh(`cp $ROOT/data/battle.txt input.txt; ${line}`);
    assertEquals(stdout, "Logic took 1077300 Damage\n", stderr);
  });
  await step("its types pass a strict tsc", async () => {
    const { status, stdout } = await sh(TSC);
    assertEquals([status, stdout], [0, ""]);
  });
  for (const runtime of ["node", "deno run", "bun"]) {
    const ignore = !isInstalled(runtime.split(" ")[0]) && runtime !== "deno run";
    const fn = async () => {
      const { stdout, stderr } = await sh(`${runtime} main.js`);
      assertEquals([stdout, stderr], [`${outcome}\n`, ""]);
    };
    await step({ name: `${runtime} plays to the same states`, ignore, fn });
  }
  await step({
    name: "bundled by esbuild, it plays to the same states in Chromium",
    ignore: !isInstalled("chromium"),
    async fn() {
      const { stdout, stderr } = await sh(`set -e
        echo 'import { outcome } from "./user.js"; document.title = outcome;' > page.js
        npx esbuild page.js --bundle --outfile=bundle.js
        echo '<meta charset="utf-8"><title></title><script src="bundle.js"></script>' > page.html
        chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync \\
          --disable-background-networking --disable-component-update --user-data-dir=profile \\
          $([ $EUID = 0 ] && echo --no-sandbox) --dump-dom file://$PWD/page.html`);
      assert(stdout.includes(`<title>${outcome}</title>`), stdout + stderr);
    },
  });
}, "npm");

processTest(
  "another Deno project imports a checkout by the documented lines",
  async ({ dir, sh }) => {
    await Deno.mkdir(`${dir}/project`);
    await Deno.writeTextFile(
      `${dir}/project/deno.json`,
      await block("docs/library.md", "## From a checkout"),
    );
    const { stdout, stderr } = await sh(`${CLONE}; mv checkout threefold; cd project; ${USER}
    sed 's/user.js/user.ts/' main.js > main.ts; deno run --check main.ts`);
    assertStringIncludes(stdout + stderr, `${outcome}\n`);
  },
  "git",
);
