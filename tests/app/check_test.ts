import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { fightBy, READINGS } from "../../lib/marking/readings.ts";
import { boundaryRounds, fileOf, inArrivalOrder, randomRounds } from "../../lib/marking/rounds.ts";
import { shrink } from "../../lib/marking/shrink.ts";
import { readAnswer, type Run, sorted } from "../../lib/marking/trial.ts";
import { fight } from "../../lib/battle/solver/fight.ts";
import { parseRounds } from "../../lib/battle/formats/reader.ts";
import { resultLine } from "../../lib/battle/views/report.ts";
import { startRound } from "../../lib/battle/state.ts";
import { anyAttacks } from "../battle/support.ts";
import { run } from "../support/memory_shell.ts";
import { solveAs } from "../support/solution.ts";
import { forAll, range, valueOf } from "../support/values.ts";

function check(program: (file: string) => Partial<Run>, flags = "--seed 1", terminal = false) {
  const usual = { ending: "exited", status: 0, stdout: "", stderr: "" } as const;
  return run(`battle check ${flags} -- solution`, {
    terminal,
    handlers: {
      runProgram: ({ file }: { file: string }) => E.right({ ...usual, ...program(file) }),
    },
  });
}

const solving = (...faults: string[]) => (file: string) => ({
  stdout: `${solveAs(faults, file)}\n`,
});

/** In the order of READINGS. */
const FAULTS = "both inclusive rawPast pastAlone stale free rawAttack excluded flees".split(" ");

Deno.test("a right solution passes, though it prints 350000.0", async () => {
  const { status, stdout } = await check(solving());
  assertEquals([status, stdout], [0, "Ran 76 Rounds: 76 right.\n\nPASSED\n"]);
});

for (const [at, { name, isOpen }] of READINGS.entries()) {
  Deno.test(`the boundary Rounds alone diagnose: ${name}`, async () => {
    const { status, stdout } = await check(solving(FAULTS[at]), "--rounds 0");
    assertEquals(READINGS.filter((each) => stdout.includes(`: ${each.name}.`)), [READINGS[at]]);
    assertEquals(status, isOpen ? 0 : 1);
    assertMatch(
      stdout,
      /Your program printed:\n {2}Logic.*\n\nThreefold's answer:\n {2}Logic[^]*Rule/,
    );
  });
}

Deno.test("the boundary Rounds tell every form of every reading from ours and from each other", () => {
  const forms = [{}, ...READINGS.flatMap((reading) => reading.forms)];
  const answers = forms.map((form) =>
    boundaryRounds().map((round) => resultLine(fightBy(form, inArrivalOrder(round)))).join()
  );
  assertEquals(new Set(answers).size, forms.length);
});

Deno.test("the model of the readings, given none, is the reducer", () => {
  forAll(anyAttacks, (round) => {
    assertEquals(fightBy({}, inArrivalOrder(round)), fight(startRound(sorted(round))));
  }, 1000);
});

Deno.test("open readings together are warnings, and one that is ruled out among them fails", async () => {
  const open = await check(solving("rawAttack", "excluded", "flees"));
  assertEquals([open.status, open.stdout.match(/^Warning/gm)?.length], [0, 3]);
  const mixed = await check(solving("both", "excluded"));
  assertEquals([mixed.status, mixed.stdout.match(/^(Warning|Error)/gm)?.join()], [
    1,
    "Error,Warning",
  ]);
});

Deno.test("float noise and extra output are warnings", async () => {
  const noisy = await check(solving("noisy"));
  assertMatch(
    noisy.stdout,
    /Warning: float noise, such as \d+\.\d{5,} for[^]*PASSED, with warnings/,
  );
  const chatty = await check((file) => ({ stdout: `\x1b[2Jdebug\n${solveAs([], file)}` }));
  assertEquals([noisy.status, chatty.status, chatty.stdout.includes("\x1b")], [0, 0, false]);
  assertStringIncludes(chatty.stdout, "result line alone");
});

Deno.test("a 32-bit float's noise is a warning, and a total cut to a whole number is named", async () => {
  const printing = (change: (total: number) => number) =>
    check((file) => ({
      stdout: solveAs([], file).replace(/[\d.]+/, (total) => `${change(+total)}`),
    }));
  assertEquals((await printing(Math.fround)).status, 0);
  assertMatch((await printing(Math.trunc)).stdout, /cut to a whole number[^]*FAILED/);
});

Deno.test("an unknown fault is shrunk until no attack can be removed", async () => {
  const wrongOnLong = (file: string) =>
    file.split("\n").length > 14 ? { stdout: "Logic took 1 Damage" } : solving()(file);
  const { status, stdout } = await check(wrongOnLong);
  assertStringIncludes(stdout, "No known reading");
  assertEquals([status, stdout.split("removed:\n")[1].split("\n\n")[0].split("\n").length], [
    1,
    15,
  ]);
  assertEquals((await check(solving("unsorted"), "--rounds 0")).status, 1);
});

Deno.test("shrinking ends on a list from which no item can go, whatever the fault", () => {
  forAll(fc.tuple(fc.nat(20), fc.func(fc.boolean())), ([length, fails]) => {
    let least: readonly number[] = range(length);
    const steps = shrink(least);
    for (let step = steps.next(false); !step.done; step = steps.next(least === step.value)) {
      if (fails(step.value)) least = step.value;
    }
    assert(least.length <= 1 || least.every((_, at) => !fails(least.toSpliced(at, 1))));
  });
});

Deno.test("a crash, a hang, a flood and a missing answer are each reported as such", async () => {
  for (
    const [outcome, words] of [
      [
        { status: 3, stderr: "NullPointerException" },
        /crashed \(exit status 3\).*\n {2}NullPointer/,
      ],
      [{ ending: "hung" }, /stopped there[^]*hung: .*--timeout of 10 s/],
      [{ ending: "flooded", stdout: "y\n".repeat(1e5) }, /flooded its output/],
      [{ stdout: "42" }, /no result line, but:\n {2}42/],
    ] as const
  ) {
    const { status, stdout } = await check((file) => /Ice/.test(file) ? outcome : solving()(file));
    assertMatch(stdout, words);
    assertMatch(stdout, /removed:\n {2}Ice, \d+, [.\d]+\n\n/);
    assert(status === 1 && stdout.length < 1000);
  }
});

Deno.test("totals are compared as numbers, however a language prints them", () => {
  const totals = ["350000.0", "3.5E5", "350,000", "350000,0", "350,000.00"];
  assertEquals(
    new Set(totals.map((total) => readAnswer(`Logic took ${total} Damage`)?.damage)),
    new Set([350_000]),
  );
});

Deno.test("every Round is valid, in the assignment's format, and most are short", () => {
  const rounds = [...boundaryRounds(), ...randomRounds(100, 1)];
  for (const round of rounds) {
    assertEquals(valueOf(parseRounds(fileOf(round)))[0].size, round.length);
    assertMatch(fileOf(round), /^((Fire|Ice|Lightning), \d+, (0|1|\.\d+)(\n|$))+$/);
  }
  assertEquals(rounds.filter(({ length }) => length > 12).length, 10);
});

Deno.test("progress shows only at a terminal", async () => {
  assertStringIncludes((await check(solving(), "--seed 1", true)).stderr, "%");
  assertEquals((await check(solving())).stderr, "");
});
