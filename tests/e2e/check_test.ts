import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { processTest } from "../support/process.ts";

const CHECK =
  "mkdir -p tmp; TMPDIR=$PWD/tmp deno run --allow-run --allow-write $CLI battle check --rounds 0";
const SOLUTION = "deno run --no-config -R $ROOT/tests/support/solution.ts";
/** Prints the files that were left, and the processes named in `pids` that still run. */
const LEFTOVERS = `ls -A tmp; sleep 0.2
  for pid in $(cat pids); do ps -o stat= -p $pid | grep -v Z; done; echo checked`;

processTest("a right program passes, and one with a known fault is diagnosed", async ({ sh }) => {
  const right = await sh(`${CHECK} -- ${SOLUTION}`);
  assertEquals([right.status, right.stdout.trim().split("\n").at(-1)], [0, "PASSED"]);
  const faulty = await sh(`${CHECK} -- ${SOLUTION} inclusive`);
  assertEquals(faulty.status, 1);
  assertStringIncludes(faulty.stdout, "Exactly 500,000 counts as above 500,000");
});

for (
  const [name, script, words] of [
    ["crashes", "sleep 60 & echo $! >> pids; echo oops >&2; exit 3", "crashed (exit status 3)"],
    ["hangs", "sleep 60 & echo $! $$ >> pids; wait", "hung"],
    ["floods its output", "yes & echo $! $$ >> pids; wait", "flooded"],
  ]
) {
  processTest(
    `a program that ${name} is reported, and leaves no process or file`,
    async ({ sh }) => {
      const timeout = name === "hangs" ? 0.5 : 30;
      const { stdout } = await sh(
        `${CHECK} --timeout ${timeout} -- sh -c '${script}'; echo $?; ${LEFTOVERS}`,
      );
      assertStringIncludes(stdout, `Your program ${words}`);
      assertMatch(stdout, /FAILED\n1\nchecked\n$/);
    },
    "ps",
  );
}

processTest("a check that is interrupted takes the program with it", async ({ sh }) => {
  const { stdout } = await sh(`${CHECK} -- sh -c 'sleep 60 & echo $! $$ > pids; wait' &
    until [ -s pids ]; do sleep 0.05; done; kill -TERM $!; wait $!; echo $?; ${LEFTOVERS}`);
  assertEquals(stdout, "143\nchecked\n");
}, "ps");

processTest("a missing program or permission is one clear line", async ({ sh }) => {
  assertMatch(
    (await sh(`${CHECK} -- ./absent`)).stderr,
    /^.*"\.\/absent": there is no such program.*\n$/,
  );
  assertMatch(
    (await sh("deno run $CLI battle check --rounds 0 -- true")).stderr,
    /^.*--allow-run.*\n$/,
  );
});
