import { assertEquals, assertMatch } from "@std/assert";
import { CLONE, processTest } from "../support/process.ts";

const playsAllThree = (threefold: string) =>
  `mkdir elsewhere; cd elsewhere
  ${threefold} battle generate --count 5 --seed 1 --pattern survivable > input.txt; ${threefold} battle input.txt
  ${threefold} temple solve --seed 1 | ${threefold} temple --seed 1 --expect won --save saves/t.json | tail -n 1
  ${threefold} park solve --seed 1 | ${threefold} park --seed 1 --expect won | tail -n 1
  ${threefold} park simulate --seed 1 --turns 5 --plot p.svg > /dev/null; head -c 4 p.svg`;

const PLAYED = /^Logic took .*\nYou used \d+ turns.*\nIt took [\d,]+ turns.*\n<svg$/;

processTest(
  "a clone and one command give a threefold that plays from any folder",
  async ({ sh }) => {
    const { status, stdout, stderr } = await sh(`${CLONE}; set -o pipefail
    export DENO_INSTALL_ROOT=$PWD/home PATH=$PWD/home/bin:$PATH
    (cd checkout; deno task install >&2); ${playsAllThree("threefold")}`);
    assertEquals(status, 0, stderr);
    assertMatch(stdout, PLAYED);
  },
  "git",
);

processTest("deno task build gives one file that plays with no checkout", async ({ sh }) => {
  const { status, stdout, stderr } = await sh(`${CLONE}; set -o pipefail
    (cd checkout; deno task build >&2); mv checkout/.build/threefold.js .; rm -rf checkout
    ${playsAllThree("deno run -RW --cached-only --no-npm ../threefold.js")}`);
  assertEquals(status, 0, stderr);
  assertMatch(stdout, PLAYED);
}, "git");
