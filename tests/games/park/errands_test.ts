import { assert, assertEquals, assertMatch } from "@std/assert";
import { estimate } from "../../../lib/games/park/errands/estimate.ts";
import { previewFence } from "../../../lib/games/park/errands/fence_preview.ts";
import { fenceSquares } from "../../../lib/games/park/errands/pens.ts";
import { question } from "../../../lib/games/park/screen/questions.ts";
import { parkGame } from "../../../lib/games/park/game.ts";
import { positionOf } from "../../../lib/games/park/rules/grid.ts";
import { withArea } from "../../../lib/games/park/rules/world/world.ts";
import { isBusy, openPlay } from "../../../lib/play/model.ts";
import { update } from "../../../lib/play/update.ts";
import { park } from "../../../mod.ts";
import { penOf, perform, placeAt } from "./errand_support.ts";
import { scenarioOf } from "./scenario_support.ts";
import { block, parkOf, play, reseeded, south, withItem, withPlayer } from "./support.ts";

const CORPSE = "protoceratops corpse";
const withBag = (state: park.State, bag: Record<string, number>) => withPlayer(state, { bag });
const chosen = (state: park.State, at = 0) => {
  const { species, square } = south(state)[at];
  return { map: "south", square, species: species.name } as const;
};

Deno.test("an errand keeps to its animal among others just like it, though some die", () => {
  const herd = withBag(parkOf("@.......PPP ........PPP ........PPP"), { tag: 1 });
  // Being captive-bred marks the chosen one, and changes nothing that it does.
  const dinosaurs = south(herd).map((one, at) => ({
    ...one,
    isCaptiveBred: at === 5,
    food: at < 2 ? 2 + at : one.food,
  }));
  for (const start of reseeded(withArea(herd, "south", { dinosaurs }), 10)) {
    const { state, reason } = perform(start, { kind: "tag", animal: chosen(start, 5) });
    assertEquals([reason, south(state).filter((one) => one.isCaptiveBred)], [undefined, []]);
  }
});

Deno.test("selling several fetches the tags, goes on through a warning, and says what it did", () => {
  const start = scenarioOf({
    map: ["[north]", "############", "[south]", "$...@...PPPP"],
    changes: [{ turn: 9, warning: 7, text: "Rain.", set: { "terrain.grassChance": 0 } }],
  });
  const errand = { kind: "tag-many", species: "protoceratops", count: 3 } as const;
  const { state, count, money } = perform(start, errand);
  assertEquals([count, money, estimate(start, errand).money], [3, 300, 300]);
  assertMatch(park.text(state), /You sell 3 protoceratops \(earning \$300\)[^]*Rain/);
});

Deno.test("taking stops when the corpse rots or the egg hatches, or at once if it is too far", () => {
  const fetch = (thing: string, age: number, rows = `@${".".repeat(19)}`) => {
    const laid = withItem(parkOf(rows), thing, 20);
    const start = withArea(laid, "south", { items: [{ ...laid.areas.south.items[0], age }] });
    const { reason, turns } = perform(start, {
      kind: "take",
      item: { ...placeAt(start, 20), thing },
    });
    return [reason, turns];
  };
  assertEquals(fetch(CORPSE, 11), [undefined, 19]);
  assertEquals(fetch(CORPSE, 12), ["rots-first", 0]);
  assertEquals(fetch("protoceratops egg", 10), ["hatched", 5]);
  const winding = ["@#.", ".#.", ".#.", "..."].map((end) => "#".repeat(17) + end).join(" ");
  assertEquals(fetch(CORPSE, 28, winding), ["rotted", 2]);
  assertEquals(fetch("herbivore feed", 0, winding), [undefined, 6]);
});

Deno.test("a walk to an island names the boat, and a price that changes calls off the deal", () => {
  const shore = parkOf("$@~~.#.");
  assertMatch(
    park.text(perform(shore, { kind: "go", to: placeAt(shore, 5) }).state),
    /boat.*\$500/,
  );
  assertEquals(perform(shore, { kind: "go", to: placeAt(shore, 7) }).reason, "no-way");
  const far = scenarioOf({
    map: ["[north]", "########", "[south]", "$......@"],
    changes: [{ turn: 2, text: "Dearer.", set: { "shop.fence": 6 } }],
  });
  const { stop } = perform(far, { kind: "buy", thing: "fence", count: 1 });
  assertEquals(stop, { reason: "price-changed", thing: "fence", price: 6 });
});

Deno.test("a throw waits for a safe moment, and says when there will be none", () => {
  const throwAt = (rows: string) =>
    reseeded(withBag(parkOf(rows), { [CORPSE]: 1 }), 10).map((start) => {
      const { reason, state } = perform(start, { kind: "feed", animal: chosen(start) });
      return `${reason} ${state.player.health}`;
    });
  const far = ".".repeat(12);
  const nook = throwAt(`#####${far} #R..=${far} #...=${far} #####${far.slice(1)}@`);
  assertEquals(new Set(nook), new Set(["undefined 100"]));
  const tight = throwAt("....... .===... .=R=..@ .===... .......");
  assertEquals(new Set(tight), new Set(["pen-too-small 100"]));
  assertEquals(throwAt(`R${far}@`)[0], "not-penned 100");
});

Deno.test("a fence's preview marks a tree on the line, and a corner that an animal slips past", () => {
  const preview = (rows: string, [x1, y1, x2, y2]: number[]) => {
    const state = parkOf(rows);
    const [from, to] = [placeAt(state, x1, y1).square, placeAt(state, x2, y2).square];
    const squares = fenceSquares(state.grid, { from, to, isPen: false });
    const { gaps, pen } = previewFence(state, "south", squares);
    return [gaps.map((gap) => positionOf(state.grid, gap).join()), pen?.squares.length];
  };
  assertEquals(preview("$@...... ..T..... ........", [3, 1, 3, 3]), [["3,2"], undefined]);
  assertEquals(preview("$@...... ........ ...#....", [3, 1, 3, 2]), [["3,3"], undefined]);
  assertEquals(preview("$@...... ........ ..#.....", [3, 1, 3, 2]), [[], 5]);
});

Deno.test("a fence's preview gives its price and turns, and says if the pen cannot be fed", () => {
  const field = parkOf(`$@........ ${block(".", 10, 7)}`);
  const [tight, roomy] = [3, 4].map((side) => penOf(field, 4, 3, side, side));
  const { pen, toBuy, estimate } = previewFence(field, "south", roomy);
  const { turns, money } = perform(field, { kind: "fence", map: "south", squares: roomy });
  assertEquals([pen?.feeding, toBuy, estimate.money, money], ["possible", 12, -60, -60]);
  assertEquals(estimate.turns, turns);
  assertEquals(previewFence(field, "south", tight).pen?.feeding, "too-small");
});

Deno.test("an errand is recorded as ordinary moves, and one undo takes it all back", () => {
  const start = parkOf("$...@....P");
  const command = { kind: "errand", errand: { kind: "tag", animal: chosen(start) } } as const;
  const opened = openPlay(parkGame, { isKept: true }, start);
  let [now] = update(opened, {
    kind: "commands",
    commands: [{ kind: "game", text: "tag", command }],
  });
  while (isBusy(now)) [now] = update(now, { kind: "tick" });
  const lines = now.recording.text.slice(opened.recording.text.length).trim().split("\n");
  assert(lines.includes("buy tag 20"), `${lines}`);
  assertEquals(park.view(play(start, lines.join(";"))), park.view(now.session.state));
  const [undone] = update(now, { kind: "commands", commands: [{ kind: "undo", text: "undo" }] });
  assertEquals(park.view(undone.session.state), park.view(start));
});

Deno.test("a swimmer's egg is known to need water before it is dropped inland", () => {
  const shore = parkOf("$@..~");
  const thing = shore.rules.wares.laidEggs[2].name;
  const askedAt = (x: number) =>
    question(shore, {
      kind: "errand",
      errand: { kind: "drop", thing, count: 1, at: placeAt(shore, x) },
    })?.title;
  assertEquals([3, 4].map(askedAt), [
    "It cannot hatch there: the baby needs water beside the egg",
    undefined,
  ]);
});
