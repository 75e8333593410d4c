import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { park } from "../../mod.ts";
import {
  counts,
  parkOf,
  picture,
  play,
  refusalOf,
  south,
  SPECIES,
  withEach,
  withItem,
} from "./support.ts";

const POOR = { rules: { player: { money: 100 } } };
const whereabouts = (state: park.State) =>
  [park.view(state).map, ...park.view(state).position].join();

Deno.test("the default park is two separate maps of 80 × 25, with $100 and 100 health", () => {
  const state = park.start(1);
  const { rows, money, health } = park.view(state);
  assertEquals([rows.length, rows[0].length, money, health], [25, 80, 100, 100]);
  const north = park.view(play(state, "go 29 1; n"));
  assertEquals([north.map, north.position, north.rows.length], ["north", [29, 25], 25]);
});

Deno.test("a crossing keeps the column, both ways and on a diagonal too", () => {
  const state = parkOf(".@. ...", { north: "$.. ..." });
  assertEquals(["n", "ne", "n; s", "n; sw"].map((script) => whereabouts(play(state, script))), [
    ...["north,2,2", "north,2,2", "south,2,1", "south,2,1"],
  ]);
  assertEquals(refusalOf(play(state, "n; n; n")), "blocked");
});

Deno.test("a crossing onto a square that the player cannot enter is refused", () => {
  const refusals = ["~$", "#$", "P$"].map((north) => refusalOf(play(parkOf("@.", { north }), "n")));
  assertEquals(refusals, ["needs-boat", "blocked", "blocked"]);
});

Deno.test("only the player crosses", () => {
  const later = play(parkOf("A. ..", { north: "@$ .." }), "wait 40");
  assertEquals([south(later).length, later.areas.north.dinosaurs.length], [1, 0]);
});

Deno.test("a boat lets the player onto water", () => {
  assertEquals(refusalOf(play(parkOf("$@~"), "e")), "needs-boat");
  assertEquals(picture(play(parkOf("$@~"), "buy boat; e")), "$.@");
  assertEquals(refusalOf(play(parkOf("$@~"), "buy boat; buy boat")), "bag-full");
});

Deno.test("a fence does not stop the player, needs bare ground, and comes back to the bag", () => {
  const fenced = play(parkOf("$@,~"), "buy fence 2; fence e");
  assertEquals([picture(fenced), picture(play(fenced, "e"))], ["$@=~", "$.@~"]);
  assertEquals(refusalOf(play(fenced, "e; fence e")), "cannot-fence");
  assertEquals(park.view(play(fenced, "unfence e")).inventory, { fence: 2 });
});

Deno.test("the shop's prices are the rules', and it needs the player there, with the money", () => {
  const cost = (thing: string) => 1_000_000 - play(parkOf("$@"), `buy ${thing}`).player.money;
  const things =
    "proto egg,raptor egg,herbivore feed,carnivore feed,marine feed,tag 9,boat,fence 2";
  assertEquals(things.split(",").map(cost), [50, 1000, 20, 100, 200, 0, 500, 10]);
  assertEquals(refusalOf(play(parkOf("$.@"), "buy tag")), "not-at-shop");
  assertEquals(refusalOf(play(parkOf("$@", POOR), "buy proto 3")), "cannot-afford");
  assertEquals(play(parkOf("$@", POOR), "buy proto 2").player.money, 0);
  assertEquals(refusalOf(play(parkOf("$@"), "buy egg")), "ambiguous");
  assertEquals(refusalOf(play(parkOf("$@"), "buy laid trex egg")), "not-for-sale");
});

Deno.test("the price ratios follow whatever the rules file sets", () => {
  const rules = { species: { velociraptor: { taggedPrice: 7 }, plesiosaur: { eggPrice: 13 } } };
  const [, , plesiosaur, pteranodon, rex] = parkOf("..", { rules }).rules.species;
  assertEquals([plesiosaur.taggedPrice, pteranodon.taggedPrice], [70, 70]);
  assertEquals([pteranodon.eggPrice, rex.eggPrice], [13, 130]);
});

Deno.test("a plesiosaur egg costs a few velociraptors", () => {
  const [, raptor, plesiosaur] = park.start(1).rules.species;
  assert([3, 4, 5].includes(Math.ceil(plesiosaur.eggPrice / raptor.taggedPrice)));
});

Deno.test("the shop pays a fifth for an egg and 15% for a corpse: selling back never pays", () => {
  for (const [at, name] of SPECIES.entries()) {
    const start = withItem(parkOf("$@"), `${name} corpse`, 2);
    const { eggPrice, taggedPrice } = start.rules.species[at];
    assertEquals(play(start, `buy ${name} egg; sell egg`).player.money, 1_000_000 - 0.8 * eggPrice);
    assertEquals(play(start, "take; sell corpse").player.money, 1_000_000 + taggedPrice * 15 / 100);
  }
  assertEquals(refusalOf(play(parkOf("$@"), "buy tag; sell tag")), "not-wanted");
});

Deno.test("tagging uses a tag and sells at once: a plesiosaur from the shore, a flier too", () => {
  const calm = {
    rules: { species: { plesiosaur: { attacks: [] }, pteranodon: { hungryBelow: 0 } } },
  };
  for (const [rows, price] of [["$@P", 100], ["$@L", 35_000], ["$@A", 35_000]] as const) {
    const state = play(parkOf(rows, calm), "buy tag; tag e");
    assertEquals([state.player.money - 1_000_000, state.player.bag, south(state)], [price, {}, []]);
  }
});

Deno.test("only an adjacent adult that is not starving can be tagged, and only with a tag", () => {
  const refusal = (state: park.State) => refusalOf(play(state, "buy tag; tag"));
  assertEquals(refusal(parkOf("$@#P")), "no-dinosaur");
  assertEquals(refusal(parkOf("$@p")), "too-young");
  assertEquals(refusal(withEach(parkOf("$@P"), { food: 4 })), "starving");
  assertEquals(refusalOf(play(parkOf("$@P"), "tag")), "no-tag");
});

Deno.test("a baby that has grown sells at the adult's price", () => {
  assertEquals(play(parkOf("$@v"), "buy tag; wait 29; tag").player.money, 1_003_500);
});

Deno.test("feed fills a dinosaur that eats it, and a tyrannosaurus eats none", () => {
  assertEquals(south(play(parkOf("$@V"), "buy carnivore; feed"))[0].food, 99);
  assertEquals(refusalOf(play(parkOf("$@V"), "buy marine; feed e")), "no-suitable-feed");
  assertEquals(refusalOf(play(parkOf("$@R"), "buy carnivore; feed")), "no-suitable-feed");
});

Deno.test("eggs do not hatch in the bag", () => {
  const state = play(parkOf("$@."), "buy proto; wait 100");
  assertEquals([state.player.bag, counts(state).protoceratops], [{ "protoceratops egg": 1 }, 0]);
});

Deno.test("a pteranodon egg may be placed anywhere, and no other egg on water", () => {
  for (const ground of "~#=T") {
    const state = play(parkOf(`$@${ground}.`), "buy ptera egg; drop egg e; wait 20");
    assertEquals(counts(state).pteranodon, 1);
  }
  assertEquals(refusalOf(play(parkOf("$@~"), "buy plesio egg; drop egg e")), "cannot-drop");
  assertStringIncludes(park.text(play(parkOf("$@.~"), "buy plesio egg; drop egg")), "cannot hatch");
});

Deno.test("a laid egg keeps its origin in the bag and in a save, beside a bought one", () => {
  const start = withItem(parkOf("$@."), "laid protoceratops egg", 2);
  const loaded = park.load(park.save(play(start, "take; buy proto")));
  assert(loaded._tag === "Right");
  assertEquals(loaded.right.player.bag, { "protoceratops egg": 1, "laid protoceratops egg": 1 });
  const origin = (thing: string) =>
    south(play(loaded.right, `drop ${thing} e; wait 15`))[0].isCaptiveBred;
  assertEquals([origin("laid egg"), origin("proto egg")], [true, false]);
});

Deno.test("a plesiosaur bites for 25 and a tyrannosaurus for 40; a velociraptor never", () => {
  const species = Object.fromEntries(SPECIES.map((name) => [name, { hitChance: 1 }]));
  const health = (rows: string) => play(parkOf(rows, { rules: { species } }), "wait").player.health;
  assertEquals(["@L", "@R", "@V", "@A"].map(health), [75, 60, 100, 100]);
});

Deno.test("the player heals 1 every 2 turns, up to 100", () => {
  const start = parkOf("@.");
  const hurt = { ...start, player: { ...start.player, health: 90 } };
  assertEquals([10, 99].map((turns) => play(hurt, `wait ${turns}`).player.health), [95, 100]);
});

Deno.test("wait and go stop early when the player is attacked", () => {
  assertEquals(play(parkOf("@___R"), "wait 50").turn, 4);
  const walked = play(parkOf("@______ ###L###"), "go 7 1");
  assertEquals(walked.events[0], { kind: "travelled", turns: 2, arrived: false });
});

Deno.test("go takes the shortest way, round dinosaurs and across maps, or is refused", () => {
  const still = { rules: { species: { plesiosaur: { attacks: [] } } } };
  const boating = play(parkOf("$@~L~ ##~~~", still), "buy boat; go 5 2");
  assertEquals(whereabouts(boating), "south,5,2");
  assertEquals(whereabouts(play(parkOf("... ..@", { north: "$#. .#." }), "go shop")), "north,1,2");
  const refusals = ["go 1 1", "go 2 1", "go 3 1", "go 9 9"].map((go) =>
    refusalOf(play(parkOf("@#."), go))
  );
  assertEquals(refusals, ["already-there", "blocked", "no-way", "no-way"]);
});

Deno.test("chase ends next to an adult of that species, or of the dearest that does not bite", () => {
  const rules = { species: { velociraptor: { attacks: [] } } };
  const start = play(parkOf("$@____P___v__#L _________V___##", { rules }), "buy tag");
  const earnings = (chase: string) => play(start, `${chase}; tag`).player.money - 1_000_000;
  assertEquals(earnings("chase"), 3500);
  assert(earnings("chase proto") >= 100);
  assertEquals(["chase rex", "chase plesio"].map((c) => refusalOf(play(start, c))), [
    "none-to-chase",
    "no-way",
  ]);
});

Deno.test("the player loses when knocked out, and can then do nothing", () => {
  const lost = play(
    parkOf("@R", { rules: { species: { tyrannosaurus: { hitChance: 1 } } } }),
    "wait;wait;wait",
  );
  assertEquals([park.status(lost), lost.player.health, park.legal(lost)], ["lost", 0, []]);
  assertEquals(refusalOf(play(lost, "wait")), "over");
});

const THRIFTY = { rules: { species: { tyrannosaurus: { burns: 0 } } } };

Deno.test("the win comes when a T. rex from a laid egg is an adult, not at hatching", () => {
  const nest = withItem(parkOf("_#", THRIFTY), "laid tyrannosaurus egg", 1);
  const statuses = [30, 59, 60].map((turns) => park.status(play(nest, `wait ${turns}`)));
  assertEquals(statuses, ["playing", "playing", "won"]);
  assertEquals(play(nest, "wait 500").turn, 60);
});

Deno.test("a T. rex from the shop or a map file never wins, but its offspring does", () => {
  const bought = withItem(parkOf("_#r", THRIFTY), "tyrannosaurus egg", 1);
  assertEquals(park.status(play(bought, "wait 200")), "playing");
  const rules = { species: { tyrannosaurus: { burns: 0, layChance: 1, laysAbove: 300 } } };
  assertEquals(park.status(play(parkOf("R_", { rules }), "wait 200")), "won");
});

Deno.test("a player with no way to earn is told at once, and again by look and hint", () => {
  const state = play(parkOf("$@P", { rules: { player: { money: 34 } } }), "wait 30");
  assertEquals(state.events.at(-1), { kind: "stuck" });
  for (const question of ["look", "hint"]) {
    assertStringIncludes(park.text(play(state, question)), "No way to earn is left");
  }
  const corpseWouldDo = play(parkOf("$@P", { rules: { player: { money: 35 } } }), "wait 30");
  assert(!corpseWouldDo.events.some(({ kind }) => kind === "stuck"));
  assertEquals(play(corpseWouldDo, "wait 30").events.at(-1), { kind: "stuck" });
});
