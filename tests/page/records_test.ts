// What the page keeps, asks and says, by its buttons.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { bestPlay } from "../../lib/games/battle/solver/best.ts";
import { pack, unpack } from "../../lib/text/packing.ts";
import { linksOf } from "../../lib/page/links.ts";
import { copy, share } from "../../lib/shell/browser/sharing.ts";
import { battle, park } from "../../mod.ts";
import { gamesIn, memoryStore, totalsFor } from "../support/kept.ts";
import { range } from "../support/values.ts";
import { BASE, classic, fakeBrowser, openPage } from "./page.ts";

type Tab = Omit<ReturnType<typeof openPage>, "store" | "reload">;

const DEAL_DAY = "2025-03-12";
const type = <Each extends Pick<Tab, "send">>(
  tab: Each,
  line: string,
) => (tab.send({ kind: "game", input: { kind: "typed", line } }), tab);
const best = (seed: number) => bestPlay(battle.startDeal(seed).round).actions.join(" ");
const won = (seed: number, store = memoryStore()) =>
  type(openPage(`#deal/${seed}`, store), best(seed));
const replayOf = (
  { model: { page } }: Pick<Tab, "model">,
) => (assert(page.kind === "game"), linksOf(page)[1]!);
const exported = (store: ReturnType<typeof memoryStore>) =>
  openPage("#", store).tap("Menu", "Export progress").downloads[0];
const todayIn = (tab: Pick<Tab, "drawn">) => tab.drawn().texts(".today")[0];

/** A player who won yesterday's challenge, on a day of the deal. */
function withStreak() {
  const tally = {
    version: 1,
    plays: 0,
    wins: 0,
    best: null,
    begun: [],
    ended: [],
    won: [20250311],
  };
  return memoryStore({ "tally.today.json": JSON.stringify(tally) }, DEAL_DAY);
}

Deno.test("a second file is a new game, under its own title, whatever became of the first", () => {
  const tab = openPage("#battle/1").open("Ice, 5, .5").keys("enter s").tap("Home");
  for (
    const text of ["size 1x2\n0100\n0001\nboots of speed", '{ "version": 1, "title": "Mine" }']
  ) {
    assert(classic(tab.open(text)).drawn().labels.includes("Start"));
  }
  assertMatch(tab.go("#battle/1").open("Ice, 6, .5").drawn().text, /Start/);
  assertMatch(
    gamesIn(tab.store).join(" | "),
    /^f: Unfinished \| Mine: Unfinished \| f: Unfinished \| f: Won/,
  );
});

Deno.test("a finished game gives back its end card, review, share lines and replay", () => {
  const { store } = won(7).tap("Play again");
  const tab = openPage("#", store);
  assertEquals(tab.drawn().labels.filter((label) => label.startsWith("Continue")), []);
  assertStringIncludes(tab.tap("My games", "Deal Gold").drawn().text, "Won 1 of 1");
  assertMatch(tab.tap("Review").drawn().text, /You Logic Best/);
  tab.tap("Close", "Share", "Share result");
  assertEquals(tab.sent, [`Threefold seed 7: Deal\nGold: a perfect play\n${BASE}#deal/7`]);
  tab.tap("Close", "Replay").keys("space");
  assertEquals(tab.drawn().all("dialog .medal.gold").length, 1);
});

Deno.test("a seed's link starts a new game in the tab that finished it", () => {
  assertMatch(won(7).go("#deal/7").drawn().text, /Practice.*Start/);
});

Deno.test("My games lists every game, some at a time, and deleting one leaves the totals", () => {
  const tab = won(7);
  for (const seed of range(31, 100)) tab.go(`#deal/${seed}`).keys("enter s");
  const rows = () => tab.drawn().texts("li");
  tab.go("#games");
  assertEquals([rows().length, rows()[0]], [30, "Deal Unfinished Seed 130 · 2031-03-10"]);
  tab.tap("Show more", "Delete Deal, seed 7", "Keep it");
  assertEquals(rows().length, 32);
  tab.tap("Delete Deal, seed 7", "Delete");
  const { wins, plays, medal } = totalsFor(tab.store, "deal");
  assertEquals([rows().length, wins, plays, medal], [31, 1, 32, "gold"]);
});

Deno.test("a replay asks before it costs a first attempt, and only a yes costs it", () => {
  const link = replayOf(won(20250312));
  for (const keys of ["enter", "enter s"]) {
    const tab = openPage("#today", withStreak()).keys(keys);
    const before = { ...tab.store.files };
    assertMatch(
      tab.go(link).keys("space").drawn().text,
      /forfeits today's challenge, and ends your streak of 1 day\. Play it first Watch it$/,
    );
    assertMatch(todayIn(tab.go("#")), /Only your first attempt counts.*Streak: 1 day/);
    assertEquals(tab.store.files, before);
    assertMatch(
      todayIn(tab.go(link).tap("Watch it").go("#")),
      /attempt is over\. Playing again is practice\. The next comes in 15 hours\. [A-Z]\w+$/,
    );
    assertStringIncludes(tab.go("#today").drawn().text, "Practice");
  }
});

Deno.test("a replay that costs nothing is shown at once, and stores nothing", () => {
  const tab = openPage(replayOf(type(openPage("#drought/1"), "wait 3"))).keys("space");
  assertEquals([tab.drawn().labels.includes("Play from here"), tab.store.files], [true, {}]);
});

Deno.test("Discard and Delete say that they forfeit the day", () => {
  const tab = openPage("#today", withStreak()).keys("enter s").go("#games");
  const cost = "This forfeits today's challenge, and ends your streak of 1 day.";
  assertStringIncludes(tab.tap("Delete Deal").drawn().text, cost);
  tab.go("#").tap(/^Deal Five/, `Discard it, and start a new game, ${cost}`);
  assertEquals([gamesIn(tab.store), todayIn(tab.go("#")).includes("Streak")], [[], false]);
});

Deno.test("Today's card has its date, the time to the next, the rule, and then the result", () => {
  const tab = openPage("#", withStreak());
  assertMatch(
    todayIn(tab),
    /2025-03-12 Deal .* Only your first attempt counts\. The next comes in 15 hours\. Streak: 1 day\. Play$/,
  );
  assertMatch(
    todayIn(tab.tap("Play").keys("enter t y").tap("Home")),
    /Lost\. Playing again is practice\..* Result Practise$/,
  );
  assertMatch(
    todayIn(won(20250312, withStreak()).tap("Home")),
    /Gold: a perfect play\..*Streak: 2 days/,
  );
  tab.store.date = "2025-03-13";
  assertMatch(todayIn(tab.send({ kind: "refresh" })), /2025-03-13 Keeper/);
});

Deno.test("a run of the lab is never stored, unless it is asked for", () => {
  const tab = openPage("#lab?scenario=drought&runs=1&turns=20&v=1");
  const before = { ...tab.store.files };
  tab.send({ kind: "tool", name: "lab", message: { kind: "visit", seed: 1 } });
  assertStringIncludes(type(tab, "wait 5").drawn().text, "Not kept");
  assertEquals(tab.back().store.files, before);
  tab.send({ kind: "tool", name: "lab", message: { kind: "visit", seed: 1 } });
  assertEquals(gamesIn(type(tab, "wait 5").tap("Menu", "Keep this game").store).length, 1);
});

Deno.test("after a reload, undo and the timeline reach back", () => {
  const tab = type(openPage("#drought/1"), "wait 2; wait 2; wait 2").reload().tap("Continue");
  assertStringIncludes(tab.keys("z").drawn().text, "Turn 4,");
  assertEquals(tab.tap("Timeline").drawn().all(".look-back input")[0].getAttribute("max"), "2");
});

Deno.test("a game that another tab has played on is shown as it now stands", () => {
  const tab = openPage("#deal/7").keys("enter s");
  tab.reload().keys("enter s");
  tab.send({ kind: "refresh" }).keys("enter s");
  assertEquals(
    [gamesIn(tab.store).length, tab.drawn().all('[aria-label="2 of 5 Shields"]').length],
    [1, 1],
  );
});

Deno.test("a replay may have any number of commands, and undos may reach behind a checkpoint", () => {
  const script = `${"look\n".repeat(10_500)}${"armor\nundo\n".repeat(3)}armor\n${
    "look\n".repeat(700)
  }undo\nshield\n`;
  const tab = openPage(`#battle/1/${pack(script)}`);
  for (const at of [Infinity, 11_200, Infinity]) {
    tab.send({ kind: "replay", message: { kind: "seek", at } });
  }
  const { page } = tab.model;
  assert(page.kind === "replay");
  assertEquals(
    battle.save(page.stage.screen.play.session.state as battle.State),
    battle.save(battle.reduce(battle.start(), { kind: "shield" })),
  );
});

Deno.test("a replay says so if it was edited, or holds what no recording may", () => {
  const [recording] =
    type(openPage("#drought/1"), "wait 3").tap("Menu", "Download recording").downloads;
  const noteOf = (text: string) =>
    openPage("#").open(text).keys("space").drawn().texts(".dock .note").join();
  assertEquals(noteOf(recording), "");
  assertMatch(noteOf(recording.replace("wait 3", "wait 4")), /another state.*may have been edited/);
  assertMatch(noteOf(recording.replace("wait 3", "save x")), /wanted a recording's own moves/);
});

Deno.test("a link never ends in a character that Markdown would leave out", () => {
  for (const text of range(3000).map((at) => `# end: ${at * 7919}`.repeat(1 + at % 3))) {
    assertMatch(pack(text), /[A-Za-z\d]$/);
    assertEquals(unpack(pack(text), 1000), { _tag: "Right", right: text });
  }
});

Deno.test("Share stays open, with a notice inside it that says what happened", () => {
  const tab = won(7).tap("Share", "Copy game link");
  const sheet = () => tab.drawn().texts("dialog")[0];
  assertEquals([tab.sent, tab.model.toast], [[`${BASE}#deal/7`], undefined]);
  tab.send({ kind: "sent", outcome: "copied", text: "a" });
  assertMatch(sheet(), /^Share.*Copied\.$/);
  tab.send({ kind: "sent", outcome: "refused", text: "the words" });
  assertEquals((tab.drawn().all("dialog textarea")[0] as HTMLTextAreaElement).value, "the words");
});

Deno.test("sharing falls back on the clipboard, and neither claims what the browser refused", async () => {
  const fails = (name: string) => () => Promise.reject(new DOMException("", name));
  const works = () => Promise.resolve();
  const outcomes = [
    { share: works },
    { share: fails("AbortError"), clipboard: { writeText: works } },
    { share: fails("NotAllowedError"), clipboard: { writeText: works } },
    { clipboard: { writeText: fails("NotAllowedError") } },
  ].map((navigator) => share(navigator as unknown as Navigator, "a"));
  assertEquals(await Promise.all([...outcomes, copy({} as Navigator, "a")]), [
    "shared",
    undefined,
    "copied",
    "refused",
    "refused",
  ]);
});

Deno.test("an import says what it added, and what it did not", () => {
  const backup = exported(won(7).store);
  const said = (text: string, tab: Pick<Tab, "open"> = openPage("#")) =>
    tab.open(text).model.toast!.text;
  const tab = openPage("#");
  assertEquals([said(backup, tab), said(backup, tab)], [
    "Added 1 game.",
    "Nothing was added: the file holds nothing new.",
  ]);
  assertMatch(
    said(backup, tab.go("#games").tap("Delete Deal", "Delete")),
    /Not brought back: 1 deleted game/,
  );
  const damaged = {
    threefold: "progress",
    version: 1,
    files: { "tally.deal.json": "{", "save.park.1.json": park.save(park.start(1)).slice(0, 99) },
  };
  assertEquals(
    said(JSON.stringify(damaged)),
    'Nothing was added.\nNot added, as damaged: "tally.deal.json" and 1 more file.',
  );
  assertMatch(said(backup.replace('"version":2', '"version":3')), /newer Threefold/);

  const browser = Object.assign(fakeBrowser(), { quota: 0 });
  const full = openPage("#", browser.openStore());
  assertMatch(said(backup, full), /^Nothing was added.\nNot added, as storage is full/);
  assertEquals(gamesIn(full.store), []);
});

Deno.test("Import progress takes no other file", () => {
  for (const text of ["{}", '{ "name": "x" }', "size 1x2\n0100\n0001\nopal"]) {
    const tab = openPage("#").send({
      kind: "file",
      file: { name: "f", bytes: new TextEncoder().encode(text) },
      isProgress: true,
    });
    assertMatch(tab.model.toast!.text, /This is not exported progress/);
    assertEquals(tab.store.files, {});
  }
});

Deno.test("New game says that this one stays only if it does", () => {
  const says = (tab: Pick<Tab, "tap">) =>
    tab.tap("Menu").drawn().text.includes("stays in My games");
  const full = Object.assign(fakeBrowser(), { quota: 0 }).openStore();
  assertEquals(
    [
      openPage("#deal/7").keys("enter"),
      openPage("#deal/7").keys("enter s"),
      openPage("#deal/7", full).keys("enter s"),
    ].map(says),
    [false, true, false],
  );
});

Deno.test("a game that storage refused is stored once there is room", () => {
  const browser = Object.assign(fakeBrowser(), { quota: 0 });
  const tab = openPage("#deal/7", browser.openStore()).keys("enter s").go("#");
  assertEquals([gamesIn(tab.store).length, gamesIn(browser.openStore()).length], [1, 0]);
  browser.quota = Infinity;
  tab.go("#games");
  assertEquals(gamesIn(browser.openStore()), ["Deal, seed 7: Unfinished"]);
});

Deno.test("Today continues the first attempt, though practice of its seed was played since", () => {
  const tab = openPage("#today", withStreak()).keys("enter s");
  const first = tab.hash;
  tab.go("#deal/20250312.new").keys("enter s").go("#");
  assertEquals(tab.drawn().texts(".resumes b"), ["Continue practice", "Continue"]);
  assertEquals(tab.go("#today").hash, first);
});

Deno.test("a tab that waits at the start goes to the first attempt that another has begun", () => {
  const waiting = openPage("#today", withStreak());
  const { hash } = openPage("#today", waiting.store).keys("enter s");
  assertEquals(waiting.send({ kind: "refresh" }).hash, hash);
});

Deno.test("a win stays in My games when its last move is undone", () => {
  const tab = type(openPage("#battle/1").open("Ice, 5, .5").keys("enter s"), "look");
  assertEquals(gamesIn(tab.store), ["f: Won: 0 Damage"]);
  assertStringIncludes(type(tab, "undo").drawn().text, "Your win stays in My games");
  type(tab, "teleport").keys("y");
  assertEquals(gamesIn(tab.store), ["f, copy: Lost", "f: Won: 0 Damage"]);
});

Deno.test("an import's report stays on Home, and does not follow into a game", () => {
  const tab = openPage("#games").open(exported(won(7).store));
  assertStringIncludes(tab.drawn().text, "Added 1 game");
  assertEquals(tab.go("#deal/8").drawn().texts(".toast"), []);
});

Deno.test("the offer of an export stays away once it is dismissed, also after a reload", () => {
  const denied = { kind: "persisted", isGranted: false } as const;
  const tab = won(7).go("#").send(denied).tap("Dismiss the offer");
  const offers = [tab, tab.reload().send(denied)].map((each) => each.drawn().texts(".keep-safe"));
  assertEquals(offers, [[], []]);
});

Deno.test("a replay's result offers no Timeline, as nothing can be undone there", () => {
  const tab = openPage("#breakout/20270102").keys("enter");
  while (tab.drawn().all(".end-card").length === 0) type(tab, "wait 200");
  const hasTimeline = () => tab.drawn().texts(".end-card")[0].includes("undo to any turn");
  assert(hasTimeline());
  tab.tap("Replay").send({ kind: "replay", message: { kind: "seek", at: Infinity } });
  assert(!hasTimeline());
});

Deno.test("a typed save takes its name without the quotes", () => {
  const { text } = type(openPage("#deal/7").keys("enter"), 'save "my game"').drawn();
  assertMatch(text, /Saved to my game/);
});
