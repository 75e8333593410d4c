import { Dice, seedRandom } from "../engine/random.ts";
import { type Chamber, COLOURS, type Dragon, paged } from "./rules/chambers.ts";
import { defaultLayout, type Layout } from "./formats/layout.ts";
import {
  LEAST_FIREPOWER,
  MOST_FIREPOWER,
  MOST_VALUE,
  STARTING_FIREPOWER,
  type State,
} from "./state.ts";

const PACK: readonly Dragon[] = COLOURS.flatMap((colour) =>
  Array.from(
    { length: MOST_FIREPOWER - LEAST_FIREPOWER + 1 },
    (_, above) => Object.freeze({ colour, firepower: LEAST_FIREPOWER + above }),
  )
);

/**
 * A new game from a seed (0 to 4294967295), in the given layout or the default one.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * assertEquals(temple.start(7), temple.start(7));
 * ```
 */
export function start(seed: number, { plan, names }: Layout = defaultLayout()): State {
  const dice = new Dice(seedRandom(seed));
  const chambers = Array.from(
    plan.doors,
    (): Chamber => ({ seen: false, dragon: null, item: null }),
  );
  const scattered = dice.permutation(chambers.length);
  let pack = PACK;
  for (const [index, name] of names.entries()) {
    if (index % PACK.length === 0) pack = dice.shuffled(PACK);
    const item = { name, value: dice.between(1, MOST_VALUE) };
    chambers[scattered[index]] = { seen: false, dragon: pack[index % PACK.length], item };
  }
  const at = dice.below(chambers.length);
  chambers[at] = { ...chambers[at], seen: true };
  return {
    plan,
    chambers: paged(chambers),
    at,
    firepower: STARTING_FIREPOWER,
    pouch: null,
    itemsLeft: names.length,
    turns: 0,
    random: dice.random,
    events: [{ kind: "opened" }],
  };
}
