// Whole games with a save and a resume, through actions alone. Nothing here knows of a terminal.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { wholeRecording } from "../../lib/play/writes.ts";
import { battle, park, temple } from "../../mod.ts";
import keptSave from "../fixtures/launcher_kept_1.json" with { type: "text" };
import { memoryStore, openWindow, progressIn } from "../support/kept.ts";
import { run } from "../support/memory_shell.ts";

const saves = ({ files }: { files: object }) =>
  Object.keys(files).filter((name) => name.startsWith("save."));

/** Chooses the first half of the actions, closes the window, and chooses the rest in a new one. */
function inTwoSittings(id: string, seed: number, actions: string[]) {
  const store = memoryStore();
  const half = actions.length >> 1;
  openWindow(store, id, seed).choose("close", ...actions.slice(0, half)).close();
  assertEquals(saves(store).length, 1);
  const window = openWindow(store, id, seed).choose(...actions.slice(half));
  window.close();
  assertEquals(saves(store), []);
  return { window, medal: progressIn(store).medals.get(id) };
}

Deno.test("a deal is played to a medal", () => {
  const actions = battle.solve(battle.startDeal(7)).map(({ kind }) => kind);
  assertEquals(inTwoSittings("deal", 7, actions).medal, "bronze");
});

Deno.test("an ordeal is played to a medal, and its review covers both sittings", () => {
  const actions = temple.solve(temple.startOrdeal(7)).flatMap((move) =>
    move.kind === "go" ? move.direction : move.kind === "wish" ? `wish-${move.wish}` : move.kind
  );
  const { window: { screen: { play } }, medal } = inTwoSittings("ordeal", 7, actions);
  assertEquals(medal, "silver");
  const [[, ...rows]] = play.game.review(play.session.state)!.tables;
  assertEquals(rows.filter(([, yours, planners]) => yours !== planners), []);
});

Deno.test("a drought is won in at most 40 choices, and its recording and chart are whole", async () => {
  const store = memoryStore();
  const first = openWindow<park.State>(store, "drought", 1);
  first.choose("close", "shop", "buy tag", "trade", "close");
  while (park.view(first.state).census.protoceratops > 7) first.choose("chase", "tag");
  first.choose("shop", "buy herbivore feed", "most", "trade", "close").close();

  const second = openWindow<park.State>(store, "drought", 1).choose("close");
  while (park.status(second.state) === "playing") {
    const hasFeed = park.view(second.state).inventory["herbivore feed"] > 0;
    second.choose(...hasFeed ? ["tend", "tend"] : ["wait-10"]);
  }
  assert(first.choices + second.choices <= 40);
  assertEquals([progressIn(store).medals.get("drought"), second.state.log!.samples[0].turn], [
    "silver",
    0,
  ]);
  const files = { r: wholeRecording(second.screen.play) };
  const { status, stderr } = await run("park --replay r --strict --expect won", { files });
  assertEquals([status, stderr], [0, ""]);
});

Deno.test("a window left idle never overwrites the progress of another", () => {
  const store = memoryStore();
  openWindow(store, "park", 1).type("wait").close();
  const idle = openWindow(store, "park", 1);
  openWindow(store, "park", 1).type("wait 40").close();
  idle.close();
  assertEquals(saves(store), ["save.park.1.json"]);
  assertEquals(openWindow<park.State>(store, "park", 1).state.turn, 41);
});

Deno.test("two windows that both move keep both games, and the later one is told", () => {
  const store = memoryStore();
  const [one, other] = [openWindow(store, "park", 1), openWindow(store, "park", 1)];
  one.type("wait 40");
  other.type("wait 2").type("wait 3").close();
  one.type("wait").close();
  const turns = saves(store).map((name) => [name, JSON.parse(store.files[name]).state.turn]);
  assertEquals(turns, [["save.park.1.json", 41], ["save.park.1.2.json", 5]]);
  assertEquals(other.screen.messages.filter(({ text }) => /another window/.test(text)).length, 1);
  assertEquals(progressIn(store).unfinished.map(({ copy }) => copy), [undefined, 2]);
});

Deno.test("a game that has ended does not remove a save that has moved on elsewhere", () => {
  const store = memoryStore();
  const ended = openWindow(store, "battle", 1).type("t").choose("yes");
  openWindow(store, "battle", 1).close();
  openWindow(store, "battle", 1).type("s");
  ended.close();
  assertEquals(saves(store), ["save.battle.1.json"]);
});

Deno.test("an unfinished game with no history goes on, and is recorded from where it stood", async () => {
  const old = park.reduce(park.start(1), { kind: "wait", turns: 30 });
  const store = memoryStore({ "save.park.1.json": park.save(old) });
  const { screen: { play } } = openWindow(store, "park", 1).type("wait 5");
  assertEquals(saves(store), ["save.park.1.json"]);
  assertMatch(play.game.review(play.session.state)!.findings.join(" "), /since 30/);
  assertEquals(
    (await run("park --replay r --strict", { files: { r: wholeRecording(play) } })).status,
    0,
  );
});

Deno.test("version 1 of a kept game's history opens, and --load --record writes all of it", async () => {
  const { state, screen } = openWindow<park.State>(
    memoryStore({ "save.drought.1.json": keptSave }),
    "drought",
    1,
  );
  assertEquals([state.turn, state.log!.losses[0].cause, screen.play.attempt.hasBegun], [
    60,
    "sold",
    true,
  ]);
  const { files } = await run("park --load s --record r", { files: { s: keptSave } });
  const replayed = await run("park --replay r --strict --json", { files });
  assertEquals([replayed.status, JSON.parse(replayed.stdout.split("\n")[0]).view.turn], [0, 0]);
});
