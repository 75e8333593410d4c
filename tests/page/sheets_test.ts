// The page's menus, dialogs and notices, by their buttons.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { linkTo } from "../../lib/page/links.ts";
import { pageTitle } from "../../lib/page/views/view.tsx";
import { pack } from "../../lib/text/packing.ts";
import { BASE, effectsOf, fakeBrowser, openPage, type Tab } from "./page.ts";

const begun = () => openPage("#deal/7").keys("enter s");
const type = (tab: Tab, line: string) => tab.send({ kind: "game", input: { kind: "typed", line } });
const titleOf = (tab: Tab) => tab.drawn().texts("dialog h2").at(0);

Deno.test("each download has a name that suits what it holds", () => {
  const downloaded = (tab: Tab) =>
    effectsOf(tab, "download").map(({ name, text }) => [name, text.startsWith("{")]);
  assertEquals(downloaded(begun().tap("Menu", "Download save")), [["deal-7.json", true]]);
  assertEquals(downloaded(begun().keys("S")), [["deal-7.json", true]]);
  assertEquals(downloaded(type(begun(), "save mine.json")), [["mine.json", true]]);
  assertEquals(downloaded(begun().tap("Menu", "Download recording")), [["deal-7.txt", false]]);
  assertEquals(downloaded(openPage("#").tap("Menu", "Export progress")), [
    ["threefold-progress.json", true],
  ]);
});

Deno.test("each row of the Menu does what it says, and puts the Menu away", () => {
  const picked = (label: string) => {
    const tab = openPage("#").tap("Menu", label);
    return [titleOf(tab), effectsOf(tab, "pick-file")];
  };
  assertEquals(picked("Open file"), [undefined, [{ kind: "pick-file" }]]);
  assertEquals(picked("Import progress"), [undefined, [{ kind: "pick-file", isProgress: true }]]);
  assertEquals(picked("About"), ["About", []]);
  for (const label of ["How to play", "Share", "Type a command"]) {
    const tab = begun().tap("Menu", label);
    assertEquals([titleOf(tab), titleOf(tab.tap("Close"))], [label, undefined]);
  }
  assertEquals(titleOf(begun().tap("Menu", "Download save")), undefined);
  assertEquals(["My games", "New game"].map((label) => begun().tap("Menu", label).hash), [
    "#games",
    "#deal/99",
  ]);
});

Deno.test("a game from a file offers no new game, in the Menu or at its end", () => {
  const offered = (tab: Tab) => tab.drawn().labels.filter((label) => /^(New|Play a)/.test(label));
  const own = () => openPage("#battle/1").open("Ice, 5, .5").keys("enter");
  assertEquals([offered(own().tap("Menu")), offered(own().keys("s"))], [[], []]);
  assertEquals(offered(begun().keys("t y")).length, 2);
});

Deno.test("Share's two links start the same game and replay it", () => {
  const { sent } = begun().tap("Menu", "Share", "Copy game link", "Copy replay link");
  assertEquals(sent, [`${BASE}#deal/7`, `${BASE}#deal/7/${pack("shield\n")}`]);
});

Deno.test("a game that is too large for a link says so, in Share and in place of its replay", () => {
  const tab = begun();
  const { page } = tab.model;
  assert(page.kind === "game");
  const { stage, stage: { screen, screen: { play } } } = page;
  const text = `${play.recording.text}# ${"x".repeat(2 ** 24)}\n`;
  const long = { ...screen, play: { ...play, recording: { ...play.recording, text } } };
  tab.model = { ...tab.model, page: { ...page, stage: { ...stage, screen: long } } };
  const { texts, labels } = tab.send({ kind: "sheet", sheet: { kind: "share" } }).drawn();
  assertEquals([texts("dialog .note"), labels], [
    ["This game is too large for a replay link. Download its recording instead."],
    ["Copy game link", "Download as a page", "Close"],
  ]);
  const { hash } = tab;
  assertMatch(tab.send({ kind: "watch" }).model.toast!.text, /^That is too large for the page/);
  assertEquals(tab.hash, hash);
});

Deno.test("a link has at most a million characters", () => {
  const ofLength = (length: number) => linkTo("#".repeat(length - `/${pack("s")}`.length), "s");
  assertEquals([ofLength(1_000_000)?.length, ofLength(1_000_001)?.length], [1_000_000, undefined]);
});

Deno.test("Type a command plays the line that is submitted, and does not load another page", () => {
  const submitted = (line: string) => {
    const tab = begun().tap("Menu", "Type a command");
    assertEquals(tab.drawn().submit("Command", line), false);
    return tab;
  };
  const saveOf = (tab: Tab) => tab.keys("S").downloads[0];
  const played = submitted("shield; shield");
  assertEquals([titleOf(played), saveOf(played)], [undefined, saveOf(begun().keys("s s"))]);
  const refused = submitted("xyzzy");
  assertStringIncludes(refused.drawn().text, "xyzzy");
  assertEquals(saveOf(refused), saveOf(begun()));
});

Deno.test("a briefing says that the game is practice only if it is", () => {
  const notesOf = (tab: Tab) => tab.drawn().texts("dialog .note");
  assertEquals(notesOf(openPage("#deal/7")), []);
  assertMatch(notesOf(begun().keys("t y R"))[0], /^Practice: only a first attempt counts/);
});

Deno.test("a game from a file is never practice, however many came before it", () => {
  const tab = openPage("#battle/1");
  for (const round of ["Ice, 5, .5", "Ice, 5, .5", "Fire, 6, .5"]) {
    assert(!tab.open(round).drawn().text.includes("Practice"), round);
    assertEquals(tab.keys("enter s").drawn().all(".end-card.won").length, 1);
  }
});

Deno.test("a briefing leads to the help, and says Continue once there are moves", () => {
  const tab = openPage("#drought/1");
  assert(tab.drawn().labels.includes("Start"));
  assertEquals(titleOf(tab.tap("How to play")), "How to play");
  assert(tab.tap("Close").keys("w").reload().drawn().labels.includes("Continue"));
});

Deno.test("the help lists each key beside its action, and undo only where there is one", () => {
  const keysIn = (hash: string) => openPage(hash).tap("How to play").drawn().texts(".keys")[0];
  assertMatch(keysIn("#battle/1"), /\bs Shield.*Undo/i);
  assert(!keysIn("#deal/7").includes("Undo"));
});

Deno.test("a typed `help` shows each command beside what it does", () => {
  const { texts } = type(begun(), "help").drawn();
  assertMatch(texts("dialog dt")[0], /^shield/);
  assertEquals(texts("dialog dd").length, texts("dialog dt").length);
});

Deno.test("a question's safe answer has the focus, and only its other answer acts", () => {
  const tab = begun().keys("t");
  const [no, yes] = ["[autofocus]", ".danger"].map((which) =>
    tab.drawn().texts(`dialog ${which}`)[0]
  );
  assertEquals(titleOf(tab.tap(no.slice(0, 2))), undefined);
  assertEquals(tab.keys("t").tap(yes.slice(0, 3)).drawn().all(".end-card.lost").length, 1);
  assertEquals(titleOf(tab.tap("Close")), undefined);
  assertEquals(tab.tap("Result").drawn().all(".end-card.lost").length, 1);
});

Deno.test("the bar names the game, and its seed, its day or that it is practice", () => {
  const tabs = [begun(), openPage("#today"), begun().keys("t y R"), openPage("#games")];
  assertEquals(tabs.map((tab) => tab.drawn().texts(".bar h1")[0]), [
    "Deal Seed 7",
    `${pageTitle(tabs[1].model)} 2031-03-10`,
    "Deal Practice",
    "My games",
  ]);
  assertEquals(pageTitle(openPage("#").model), "Threefold");
});

Deno.test("an address that cannot be opened says why, and leads Home", () => {
  const deleted = begun();
  const { hash } = deleted;
  deleted.go("#games").tap("Delete Deal", "Delete").go(hash);
  assertEquals(deleted.drawn().texts(".notice > *").slice(0, 2), [
    "That game cannot be opened",
    "It has been deleted.",
  ]);
  const chess = openPage(`#open/${pack('{ "game": "chess", "version": 1, "state": {} }')}`);
  assertMatch(chess.drawn().text, /That link cannot be opened .*"chess"/);
  assertEquals(chess.tap("See all the games").model.page.kind, "home");
});

Deno.test("a notice of success goes by itself, and one of trouble stays until it is dismissed", () => {
  const goes = (tab: Tab) => effectsOf(tab, "timer").some(({ lane }) => lane === "toast");
  const tab = openPage("#");
  assert(goes(tab.send({ kind: "sent", outcome: "copied", text: "a" })));
  assert(!goes(tab.send({ kind: "sent", outcome: "refused", text: "a" })));
  assert(!goes(tab.open("Dear diary")));
  assertEquals(tab.tap("Dismiss").drawn().texts(".toast"), []);
});

Deno.test("a notice is drawn once, and in the sheet if one is open", () => {
  const places = (tab: Tab) => {
    const { all } = tab.send({ kind: "sent", outcome: "refused", text: "a" }).drawn();
    return all(".toast").map((toast) => toast.closest("dialog, aside")!.localName);
  };
  const replay = () => openPage(`#battle/1/${pack("shield\n")}`);
  for (const tab of [openPage("#"), begun(), replay()]) assertEquals(places(tab), ["aside"]);
  const ended = begun().keys("t y").tap("Replay").keys("space");
  for (const tab of [openPage("#").tap("Menu"), openPage("#deal/7"), ended]) {
    assertEquals(places(tab), ["dialog"]);
  }
});

Deno.test("full storage is said once, with a button that downloads the save", () => {
  const full = Object.assign(fakeBrowser(), { quota: 0 }).openStore();
  const tab = openPage("#deal/7", full).keys("enter s");
  assertStringIncludes(tab.drawn().texts(".toast")[0], "storage is full");
  assertMatch(tab.tap("Download save").downloads[0], /"shields": ?4/);
  assertEquals(tab.tap("Dismiss").keys("s").drawn().texts(".toast"), []);
});
