import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { CLI, processTest } from "../support/process.ts";

processTest(
  "a solved temple is won through a pipe, with no flags, from any folder",
  async ({ sh }) => {
    for (const seed of [0, 4294967295]) {
      const { status, stderr } = await sh(
        `deno run $CLI temple solve --seed ${seed} | deno run $CLI temple --seed ${seed} --strict --expect won`,
      );
      assertEquals([status, stderr], [0, ""]);
    }
  },
);

processTest("an endless game into head prints no stack trace", async ({ sh }) => {
  const { stdout, stderr } = await sh("yes r | deno run $CLI temple --seed 7 | head -n 1");
  assertEquals([stdout, stderr], ["Starting the game …\n", ""]);
});

processTest(
  "a save makes its folder, follows a link, keeps its mode, and leaves nothing else",
  async ({ sh }) => {
    const { stdout } = await sh(`
    echo r | deno run -RW $CLI temple --seed 7 --save a/b/s.json > /dev/null
    chmod 600 a/b/s.json; ln -s a/b/s.json link
    echo r | deno run -RW $CLI temple --load link --save link > /dev/null
    find . -type f -perm 600; find . -type f ! -perm 600; deno run -R $CLI temple --load a/b/s.json --json`);
    assertMatch(stdout, /^\.\/a\/b\/s.json\n\{.*"turns":2\}/);
  },
);

processTest("saving needs no permission beyond the save's own folder", async ({ sh }) => {
  const save = "deno run -R=saves -W=saves $CLI temple --seed 7 --save saves/s";
  assertEquals((await sh(`${save} && ${save}`)).stderr, "Saved to saves/s\nSaved to saves/s\n");
});

processTest("a missing permission to save is found before play starts", async ({ sh }) => {
  const { status, stdout, stderr } = await sh("echo r | deno run $CLI temple --seed 7 --save s");
  assertEquals([status, stdout], [1, ""]);
  assertStringIncludes(stderr, "deno run -R -W");
});

processTest("a write that fails half-way leaves the previous save whole", async ({ sh }) => {
  const { stdout, stderr } = await sh(`
    deno run -RW $CLI temple --seed 7 --save s > /dev/null 2>&1; cp s before
    (trap '' XFSZ; ulimit -f 1; echo r | deno run --no-code-cache -RW $CLI temple --load s --save s | cat > /dev/null)
    cmp s before && ls -A`);
  assertStringIncludes(stderr, "s: cannot write it: File too large");
  assertEquals(stdout, "before\ns\n");
});

processTest("a save does not replace a pipe or a folder", async ({ sh }) => {
  for (const make of ["mkfifo", "mkdir"]) {
    const { stderr } = await sh(
      `${make} ${make}; deno run -RW $CLI temple --seed 7 --save ${make}`,
    );
    assertStringIncludes(stderr, "not a file");
  }
});

processTest("a program can play through two pipes, and Ctrl-C saves", async ({ dir }) => {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-RW", CLI, "temple", "--seed", "7", "--json", "--save", `${dir}/s`],
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const writer = child.stdin.getWriter();
  const turns = [];
  for await (const line of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (turns.push(JSON.parse(line).view.turns) === 3) child.kill("SIGINT");
    else await writer.write(new TextEncoder().encode("r\n"));
  }
  assertEquals([turns, (await child.status).code], [[0, 1, 2], 130]);
  assertEquals(JSON.parse(await Deno.readTextFile(`${dir}/s`)).state.turns, 2);
  await writer.close();
});
