import { assertEquals, assertMatch } from "@std/assert";
import { processTest } from "../support/process.ts";

/** A 64 MiB heap, and a minute: far more time than any refusal needs, so that a hang fails. */
const THREEFOLD = "timeout 60 deno run -R --v8-flags=--max-old-space-size=64 $CLI";
const HUGE = "truncate -s 257M huge;";

const LIMITS: [string, string, RegExp][] = [
  ["a file over 256 MiB", `${HUGE} ${THREEFOLD} battle huge`, /^huge: .*256 MiB/],
  ["a park save over 80 MiB", `${HUGE} ${THREEFOLD} park --load huge`, /^huge: .*80 MiB/],
  [
    "a save of millions of empty objects",
    `(echo [; yes {}, | head -c 20M) > s; ${THREEFOLD} temple --load s`,
    /^s:200001: .*200,000 objects/,
  ],
  [
    "rules nested without end",
    `yes '{"a":' | head -c 3M > r; ${THREEFOLD} park --rules r`,
    /^r:33: .*32 levels/,
  ],
  ["an endless file", `${THREEFOLD} temple /dev/zero`, /^\/dev\/zero: .*256 MiB/],
  ["endless comments", `yes "#$(printf %02000d 0)" | ${THREEFOLD} battle`, /^stdin: .*256 MiB/],
  [
    "endless attacks",
    `yes 'Ice, 1, .5' | ${THREEFOLD} battle`,
    /^stdin:5000001: .*5,000,000 attacks/,
  ],
  ["endless nonsense", `yes | ${THREEFOLD} battle`, /stopped after 20 problems\n$/],
  ["a battle's endless line", `${THREEFOLD} battle < /dev/zero`, /^stdin:1: .*65,536 bytes/],
  [
    "a script's endless line",
    `${THREEFOLD} temple --seed 1 < /dev/zero`,
    /^stdin:1: .*4,096 characters/,
  ],
  [
    "a temple past 200 × 200",
    `yes 0000 | head -c 200M > t; ${THREEFOLD} temple t`,
    /^t:40001: .*200x200/,
  ],
  [
    "a map past 500 rows",
    `(echo [north]; yes ... | head -c 200M) > m; ${THREEFOLD} park --map m`,
    /^m:502: .*500 × 500/,
  ],
  [
    "a map of one vast row",
    `(echo [north]; head -c 200M /dev/zero | tr '\\0' .) > m; ${THREEFOLD} park --map m`,
    /^m:2: /,
  ],
];

for (const [name, script, message] of LIMITS) {
  processTest(`refused by name, under a memory cap: ${name}`, async ({ sh }) => {
    const { status, stderr } = await sh(script);
    assertEquals(status, 1, stderr);
    assertMatch(stderr, message);
  }, "timeout");
}

processTest("under a memory cap, a long script plays to its end", async ({ sh }) => {
  const script = "yes 'n e r s w' | head -n 200000";
  const { status } = await sh(
    `set -o pipefail; (${script}; true) | ${THREEFOLD} temple --seed 1 > /dev/null`,
  );
  assertEquals(status, 0);
}, "timeout");
