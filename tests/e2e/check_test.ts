import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { withCpuTime, workMs } from "../../lib/marking/scale.ts";
import { javaSolution } from "../support/java_solution.ts";
import { processTest, ROOT } from "../support/process.ts";

const CHECK =
  "mkdir -p tmp; TMPDIR=$PWD/tmp deno run --allow-run --allow-write $CLI battle check --rounds 0";
/** Prints the files that were left, and the processes named in `pids` that still run. */
const LEFTOVERS = `ls -A tmp; sleep 0.2
  for pid in $(cat pids); do ps -o stat= -p $pid | grep -v Z; done; echo checked`;

processTest("a right program passes", async ({ sh }) => {
  // It looks each Round up in a pack, which is quicker than starting an interpreter.
  const { status, stdout } = await sh(`deno run -RW $CLI battle pack p --rounds 0
    for f in p/*.txt; do mv \${f%txt}out "p/$(cksum < $f)"; done
    ${CHECK} -- sh -c 'cat "p/$(cksum < $0)"'`);
  assertEquals([status, stdout], [0, "Ran 29 Rounds: 29 right.\n\nPASSED\n"]);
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

processTest("the shell that times a program keeps its words and its status", async () => {
  const [shell, ...args] = withCpuTime(["sh", "-c", 'echo "$0"; exit 3', "a $b"]);
  const { code, stdout, stderr } = await new Deno.Command(shell, { args }).output();
  const [printed, times] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assertEquals([code, printed, workMs({ ms: 1e7, stderr: times })], [3, "a $b\n", 1e6]);
});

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

processTest(
  "marking stops at Ctrl-C with its finished rows, and no process or file",
  async ({ sh }) => {
    const { stdout } = await sh(`mkdir -p tmp class/{a,b,c}; touch pids
    for each in a c; do echo 'sleep 60 & echo $! $$ >> ../../pids; wait' > class/$each/run; done
    echo 'read line && echo Logic took 7 Damage' > class/b/run
    set -m; TMPDIR=$PWD/tmp deno run -A $CLI battle mark class --rounds 0 --jobs 2 --timeout 60 -- sh run &
    until [ $(wc -l < pids) = 2 ]; do sleep 0.05; done; kill -INT $!; wait $!; echo $?; ${LEFTOVERS}`);
    assertMatch(stdout, /^submission.*\nb,failed,0,,The program reads .* stdin\n130\nchecked\n$/);
  },
  "ps",
);

processTest(
  "the manual's run_autograder marks a Java submission, and one that does not compile",
  async ({ dir, sh }) => {
    const manual = await Deno.readTextFile(`${ROOT}docs/marking.md`);
    const [, script] = manual.match(/^`run_autograder`.*\n\n```bash\n([^]*?)^```/m)!;
    await Deno.writeTextFile(`${dir}/run_autograder`, script.replace("/autograder", dir));
    await sh(`mkdir -p bin submission/src results
    echo 'exec deno run -RW --allow-run "$CLI" "$@" --rounds 0' > bin/threefold; chmod +x bin/* run_*`);
    const graded = async (...faults: string[]) => {
      await Deno.writeTextFile(`${dir}/submission/src/sorting.java`, javaSolution(...faults));
      const { status, stdout } = await sh(
        "PATH=$PWD/bin:$PATH ./run_autograder >&2 && find submission -type f",
      );
      assertEquals([status, stdout], [0, "submission/src/sorting.java\n"]);
      return JSON.parse(await Deno.readTextFile(`${dir}/results/results.json`));
    };
    const misread = await graded("package", "library", "inclusive");
    assertMatch(misread.output, /Arrays.sort at src\/sorting.java line 9[^]*Exactly 500,000/);
    const broken = await graded("typo");
    assertMatch(broken.tests[0].output, /sorting.java:\d+: error/);
    assertEquals([misread.score, misread.tests.length, broken.score], [6, 7, 0]);
  },
  "javac",
);
