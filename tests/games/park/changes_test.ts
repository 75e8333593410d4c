import { assert, assertEquals, assertMatch } from "@std/assert";
import { positionOf } from "../../../lib/games/park/rules/grid.ts";
import {
  applyDue,
  type Change,
  checkChanges,
} from "../../../lib/games/park/rules/world/changes.ts";
import { park } from "../../../mod.ts";
import { problemsOf, valueOf } from "../../support/values.ts";
import { parkOf, play, reseeded, south, withItem } from "./support.ts";

const set = (key: string, value: unknown, turn = 0): Change => ({ kind: "set", turn, key, value });
const raptors = (count: number, more = {}): Change => (
  { kind: "release", turn: 0, species: "raptor", count, ...more }
);

Deno.test("a change waits for its turn, and leaves the old state as it was", () => {
  const state = parkOf("P..");
  const before = park.save(state);
  assert(valueOf(applyDue(state, [set("adultAge", 3, 1), raptors(1, { turn: 1 })])) === state);
  assertEquals(valueOf(applyDue(state, [set("adultAge", 3), raptors(1)])).rules.adultAge, 3);
  assertEquals(park.save(state), before);
});

Deno.test("a new rule holds for the animals and eggs that are already there", () => {
  const changed = valueOf(applyDue(withItem(parkOf("P#."), "velociraptor egg", 3), [
    set("species.protoceratops.burns", 7),
    set("species.velociraptor.hatchesIn", 1),
  ]));
  assertEquals(south(play(changed, "wait")).map(({ food }) => food), [23, 50]);
});

Deno.test("lowered limits leave a state that can be saved and loaded", () => {
  const littered = withItem(
    withItem(parkOf("P:t.."), "velociraptor corpse", 4),
    "pteranodon egg",
    5,
  );
  const old = play(littered, "wait 5");
  const lowered = Object.entries({
    "fish.lifespan": 2,
    "terrain.youngTreeAge": 1,
    "terrain.grownTreeAge": 1,
    "player.health": 10,
    "corpseRotsIn": 2,
    "species.pteranodon.hatchesIn": 2,
    ...Object.fromEntries(
      ["holds", "startsWith", "hatchesWith", "hungryBelow", "starvingBelow", "lifespan"]
        .map((key) => [`species.protoceratops.${key}`, 5]),
    ),
  }).map(([key, value]) => set(key, value, old.turn));
  const state = valueOf(applyDue(old, lowered));
  assertEquals([south(state)[0].food, south(state)[0].age, state.player.health], [5, 4, 10]);
  assertEquals(state.areas.south.items.map(({ age }) => age), [1, 2]);
  assertEquals(park.save(valueOf(park.load(park.save(state)))), park.save(state));
});

Deno.test("a release takes the free squares nearest to its place, and never the player's", () => {
  for (const state of reseeded(parkOf(".....P@...."), 10)) {
    const placed = south(valueOf(applyDue(state, [raptors(3, { near: [7, 1] })]))).slice(1);
    assertEquals(placed.map(({ square }) => positionOf(state.grid, square)[0]).toSorted(), [
      5,
      8,
      9,
    ]);
  }
  assertMatch(problemsOf(applyDue(parkOf("@."), [raptors(2)]))[0], /found 1 free square.*wanted 2/);
});

Deno.test("a release may be on the north map", () => {
  const { areas } = valueOf(
    applyDue(parkOf("@$", { north: ".." }), [raptors(2, { map: "north" })]),
  );
  assertEquals([areas.north.dinosaurs.length, areas.south.dinosaurs.length], [2, 0]);
});

Deno.test("changes are checked in the order of their turns, before any is made", () => {
  const { rules } = park.start(1);
  const [young, grown] = ["young", "grown"].map((age) => `terrain.${age}TreeAge`);
  assertEquals(
    valueOf(checkChanges(rules, [set(grown, 5, 9), set(young, 4, 2)])).at(-1)!.terrain.grownTreeAge,
    5,
  );
  for (
    const [changes, problem] of [
      [[set(young, 4, 9), set(grown, 5, 2)], /youngTreeAge: found 10/],
      [[set("species.plesiosaur.habitat", "land", 1)], /habitat: found a change/],
      [[set("species.tyrannosaurus.wins", false, 1)], /wins: found/],
      [[set("fish", {}, 1)], /unknown key/],
      [[raptors(1, { species: "pteranadon" })], /Did you mean "pteranodon"/],
    ] as const
  ) assertMatch(problemsOf(checkChanges(rules, changes))[0], problem);
});
