import { assertAlmostEquals, assertEquals } from "@std/assert";
import { Dice, seedRandom } from "../../lib/engine/random.ts";
import { range } from "../support/values.ts";

Deno.test("the generator is sfc32, checked against exact arithmetic", () => {
  const dice = new Dice([1, 2, 3, 4]);
  const word = (value: bigint) => BigInt.asUintN(32, value);
  let [a, b, c, counter] = [1n, 2n, 3n, 4n];
  for (const _ of range(1000)) {
    const result = word(a + b + counter++);
    [a, b, c] = [b ^ b >> 9n, word(c + (c << 3n)), word((c << 21n | c >> 11n) + result)];
    assertEquals(dice.next(), Number(result));
  }
});

Deno.test("a stored state resumes the same sequence", () => {
  const dice = new Dice(seedRandom(0));
  dice.next();
  const resumed = new Dice(JSON.parse(JSON.stringify(dice.random)));
  assertEquals(range(5).map(() => resumed.next()), range(5).map(() => dice.next()));
});

Deno.test("a range is unbiased, even where a remainder would favour its lower third", () => {
  const dice = new Dice(seedRandom(1));
  const low = range(30_000).filter(() => dice.below(3 * 2 ** 30) < 2 ** 30).length;
  assertAlmostEquals(low / 30_000, 1 / 3, 0.01);
});

Deno.test("every order of a shuffle is equally likely, from neighbouring seeds too", () => {
  const orders = range(12_000).map((seed) => new Dice(seedRandom(seed)).permutation(3).join(""));
  const groups = [...Map.groupBy(orders, (order) => order).values()];
  assertEquals(groups.length, 6);
  for (const { length } of groups) assertAlmostEquals(length, 2000, 150);
});
