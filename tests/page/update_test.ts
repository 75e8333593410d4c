// The page through its reducer alone.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { latestState } from "../../lib/play/model.ts";
import { updateGame } from "../../lib/page/game_update.ts";
import { linksOf } from "../../lib/page/links.ts";
import { pack } from "../../lib/text/packing.ts";
import { keyMessage, update } from "../../lib/page/update.ts";
import { battle, park } from "../../mod.ts";
import links from "../fixtures/page_links_1.txt" with { type: "text" };
import progressFile from "../fixtures/page_progress_1.json" with { type: "text" };
import { gamesIn, totalsFor } from "../support/kept.ts";
import { run } from "../support/memory_shell.ts";
import { spellings } from "../support/values.ts";
import { classic, openPage, type Tab } from "./page.ts";

function stateOf<State>({ model: { page } }: Tab) {
  assert(page.kind === "game" || page.kind === "replay", JSON.stringify(page));
  return latestState(page.stage.screen.play) as State;
}

function noticeOf({ model: { page } }: Tab) {
  assert(page.kind === "notice");
  return page.text;
}

function shared({ model: { page } }: Tab) {
  assert(page.kind === "game");
  return linksOf(page) as [string, string];
}

const seek = (tab: Tab, at: number) => tab.send({ kind: "replay", message: { kind: "seek", at } });

Deno.test("an address with no seed draws one, and today's is the command's", () => {
  assertEquals(["#deal", "#Ordeal/7", "#today"].map((hash) => openPage(hash).hash), [
    "#deal/99",
    "#ordeal/7",
    "#contract/20310310",
  ]);
});

Deno.test("a game is kept after each move, and not before its first", () => {
  const tab = openPage("#deal/7").keys("enter");
  assertEquals(tab.go("#").store.files, {});
  tab.go("#deal/7").keys("enter s");
  assertEquals(stateOf<battle.State>(openPage("#deal/7", tab.store)).shields, 4);
});

Deno.test("an end card survives a reload, and Play again is practice", () => {
  const tab = openPage("#deal/7").keys("enter t y").reload();
  assertEquals(battle.status(stateOf(tab)), "lost");
  const { page } = tab.keys("R").model;
  assert(page.kind === "game" && page.record.attempt.isPractice);
  assertEquals([stateOf<battle.State>(tab).resolved, tab.keys("enter t y N").hash], [
    0,
    "#deal/99",
  ]);
});

Deno.test("Back from a new game leads to the end card of the last", () => {
  const tab = openPage("#deal/7").keys("enter t y N").back();
  assertEquals(battle.status(stateOf(tab)), "lost");
  assertEquals(battle.status(stateOf(tab.keys("R"))), "playing");
});

Deno.test("a replay link is short, and shows the game at any command, undos included", () => {
  const tab = openPage("#drought/1").keys("enter");
  const saves = [park.save(stateOf(tab))];
  for (const key of "w left z . c t w ".repeat(5).trim().split(" ")) {
    const { turn } = stateOf<park.State>(tab);
    if (stateOf<park.State>(tab.keys(key)).turn !== turn) saves.push(park.save(stateOf(tab)));
  }
  const [same, link] = shared(tab);
  assert(same === "#drought/1" && link.length < 120);
  const replay = openPage(link);
  for (const at of [saves.length - 1, 3, 12, 0, 11]) {
    assertEquals(park.save(stateOf(seek(replay, at))), saves[at]);
  }
});

Deno.test("a user's own scenario travels in its links", () => {
  const tab = openPage("").open('{ "version": 1, "title": "Mine", "start": { "money": 7 } }').keys(
    "enter w",
  );
  const [same, replay] = shared(tab).map((hash) => openPage(hash));
  assertEquals([stateOf<park.State>(same).turn, stateOf<park.State>(same).scenario?.title], [
    0,
    "Mine",
  ]);
  assertEquals(park.save(stateOf(seek(replay, 1))), park.save(stateOf(tab)));
});

Deno.test("a bad link gets a message that names the cause", () => {
  const causes = {
    "#chess": /no game called "chess"/,
    "#deal/4294967296": /seed is "4294967296"/,
    [`#deal/7/${pack("shield\narmor\nteleport").slice(0, -5)}`]: /cut short/,
    [`#open/${pack("x".repeat(17_000_000))}`]: /more than 16 MiB/,
    "#open/2.abc": /newer Threefold/,
    "#mypark/3": /does not keep it/,
    [`#open/${pack(progressFile)}`]: /only a file may add/,
  };
  for (const [hash, cause] of Object.entries(causes)) assertMatch(noticeOf(openPage(hash)), cause);
});

Deno.test("each kind of file opens, however it was saved", async () => {
  const { files } = await run("temple --ordeal --seed 7 --save save --record recording", {
    stdin: "r",
  });
  const kinds = [
    ["#mytemple/0.", files.save],
    ["#open/", files.recording],
    ["#round", "```\nFire, 100, .5\n```"],
    ["#mytemple/0.", "size 1x2\n0100\n0001\nfire opal"],
    ["#mypark/0.", "[north]\n~~~\n[south]\n$@P"],
    ["#mypark/0.", '{ "version": 1, "title": "T" }'],
    ["#mypark/0.", '{ "species": { "velociraptor": { "speed": 2 } } }'],
  ];
  for (const [hash, text] of kinds) {
    for (const [name, bytes] of Object.entries(spellings(text))) {
      const tab = classic(openPage("").open(bytes));
      assert(
        tab.hash.startsWith(hash) && tab.model.page.kind !== "notice",
        `${hash} ${name}: ${tab.model.toast?.text}`,
      );
    }
  }
});

Deno.test("a Round is played in a battle", () => {
  assertEquals(stateOf<battle.State>(openPage("#battle/1").open("Ice, 5, .5")).round.size, 1);
});

Deno.test("a bad file gets the command's own message, and the game goes on", async () => {
  const f = '{ "version": 1, "title": "T", "deadline": -1 }';
  const tab = openPage("#deal/7").open(f);
  const { stderr } = await run("park --scenario f", { files: { f } });
  assertEquals([`${tab.model.toast?.text}\n`, tab.hash], [stderr, "#deal/7"]);
  assertMatch(tab.open("Dear diary").model.toast!.text, /no kind of file/);
});

Deno.test("the page's save opens in the command", async () => {
  const [s] = openPage("#deal/7").keys("enter s S").downloads;
  assertMatch((await run("battle play --load s --json", { files: { s } })).stdout, /"shields":4/);
});

Deno.test("version 1 of the page's links and progress opens", () => {
  const [replay, own] = links.trim().split("\n").map((hash) => openPage(hash));
  assertEquals([
    stateOf<battle.State>(seek(replay.tap("Watch it"), 2)).shields,
    stateOf<park.State>(own).scenario?.title,
  ], [3, "Mine"]);
  const { store } = openPage("").open(progressFile);
  assertEquals([totalsFor(store, "deal").medal, gamesIn(store)], ["bronze", [
    "Ordeal, seed 7: Unfinished",
  ]]);
});

Deno.test("a park that runs several turns a beat keeps only 200 steps to undo", () => {
  for (const [keys, turn, reach] of [["enter +", 260, 260], ["enter + +", 780, 200]] as const) {
    const tab = openPage("#wild/1").keys(keys);
    let { page } = update(tab.model, keyMessage(tab.model, "space")!)[0];
    assert(page.kind === "game");
    for (let beat = 0; beat < 260; beat++) [page] = updateGame(page, { kind: "tick" });
    const { state, undoStack } = page.stage.screen.play.session;
    assertEquals([(state as park.State).turn, undoStack.reach], [turn, reach]);
  }
});
