import { assertEquals, assertMatch } from "@std/assert";
import { processTest } from "../support/process.ts";

const RESULT = /^Logic took [\d.]+ Damage\n$/;

processTest("a battle on stdin needs no flags, and a named file only -R", async ({ sh }) => {
  assertMatch((await sh("deno run $CLI battle < $ROOT/data/battle.txt")).stdout, RESULT);
  assertMatch((await sh("deno run -R $CLI battle $ROOT/data/battle.txt")).stdout, RESULT);
});

processTest("a missing permission is one line that names the cures", async ({ sh }) => {
  const { status, stderr } = await sh("deno run $CLI battle input.txt");
  assertEquals(status, 1);
  assertMatch(stderr, /^input.txt: .*deno run -R.*< input.txt\n$/);
});

processTest("a folder is refused as a file", async ({ sh }) => {
  const { status, stderr } = await sh("deno run -R $CLI battle .");
  assertEquals(status, 1);
  assertMatch(stderr, /^\.: cannot read it: it is a folder/);
});

processTest("a closed pipe ends the program quietly", async ({ sh }) => {
  const { status, stdout, stderr } = await sh(
    "set -o pipefail; deno run $CLI battle generate --count 100000 --seed 1 | head -n 1",
  );
  assertEquals([status, stdout.split("\n").length, stderr], [0, 2, ""]);
});
