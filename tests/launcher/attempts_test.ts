import { assert, assertEquals, assertMatch } from "@std/assert";
import { bestPlay } from "../../lib/games/battle/solver/best.ts";
import { dayCount, dayOf } from "../../lib/launcher/calendar.ts";
import { challengeOf } from "../../lib/launcher/entries.ts";
import { deleteGame } from "../../lib/launcher/kept_game.ts";
import { runOnStore, type Store } from "../../lib/launcher/store.ts";
import { NO_TOTALS, streakOf } from "../../lib/launcher/totals.ts";
import { battle } from "../../mod.ts";
import droughtWin from "../../data/scenarios/drought_win.txt" with { type: "text" };
import tallyFile from "../fixtures/launcher_tally_1.json" with { type: "text" };
import { ENTRIES, memoryStore, openWindow, totalsFor } from "../support/kept.ts";
import { range } from "../support/values.ts";

const best = (seed: number) => bestPlay(battle.startDeal(seed).round).actions.join(" ");
const dateOf = (id: string) =>
  range(9, 10).map((day) => `2025-03-${day}`).find((date) =>
    challengeOf(date, ENTRIES).entry.id === id
  )!;

function winDeal(store: Store, seed: number) {
  const window = openWindow(store, "deal", seed).type(best(seed));
  window.close();
  return window.screen.standing!;
}

Deno.test("a first attempt records its medal, best, win and play", () => {
  const store = memoryStore();
  assertEquals(winDeal(store, 7).lines, ["Best: a perfect play. Won 1 of 1."]);
  assertEquals([totalsFor(store, "deal").medal, totalsFor(store, "deal").wins], ["gold", 1]);
});

Deno.test("after an ending the seed is practice, which says so and records nothing", () => {
  const store = memoryStore();
  openWindow(store, "deal", 7).type("t").choose("yes").close();
  assertMatch(openWindow(store, "deal", 7).screen.messages[0].text, /^Practice/);
  assertMatch(winDeal(store, 7).lines[0], /practice, so the gold is not recorded/);
  const { plays, wins, best } = totalsFor(store, "deal");
  assertEquals([totalsFor(store, "deal").medal, plays, wins, best], [null, 1, 0, null]);
});

Deno.test("an attempt begins with the first move, so a discard before it costs nothing", () => {
  const isPracticeAfter = (line: string) => {
    const store = memoryStore();
    runOnStore(store, deleteGame(ENTRIES, openWindow(store, "deal", 7).type(line).record.id));
    return openWindow(store, "deal", 7).screen.standing!.isPractice;
  };
  assertEquals(["look", "xyzzy", "s"].map(isPracticeAfter), [false, false, true]);
});

Deno.test("a game is continued only by its own mode and seed", () => {
  const store = memoryStore();
  const { id } = openWindow(store, "deal", 7).type("s").record;
  const continues = (mode: string, seed: number) => openWindow(store, mode, seed).record.id === id;
  assertEquals([continues("deal", 8), continues("battle", 7), continues("deal", 7)], [
    false,
    false,
    true,
  ]);
});

Deno.test("a seed that another window has begun meanwhile becomes practice", () => {
  const store = memoryStore();
  const late = openWindow(store, "deal", 7);
  openWindow(store, "deal", 7).type("t").choose("yes").close();
  late.type(best(7)).close();
  assertEquals(totalsFor(store, "deal").medal, null);
});

Deno.test("a worse win leaves the best, and a win that took advice is no best", () => {
  const store = memoryStore();
  openWindow(store, "deal", 9).type("advise").choose("yes").type(best(9)).close();
  assertEquals(totalsFor(store, "deal").best, null);
  winDeal(store, 7);
  openWindow(store, "deal", 8).type(
    battle.solve(battle.startDeal(8)).map(({ kind }) => kind).join(" "),
  ).close();
  const { plays, wins, best: kept } = totalsFor(store, "deal");
  assertEquals([plays, wins, kept?.text], [3, 3, "a perfect play"]);
});

Deno.test("a scenario counts on a retry, and a win that is undone and won again counts once", () => {
  const store = memoryStore();
  const seed = 1;
  openWindow(store, "drought", seed).type("wait 300; wait 300; wait 300").type("wait 300").type(
    "wait 300",
  ).type("wait 300").close();
  const window = openWindow(store, "drought", seed);
  const lines = droughtWin.split("\n").filter((line) => /^\w/.test(line));
  for (const line of lines) window.type(line);
  window.type("undo").type(lines.at(-1)!).close();
  const { plays, wins } = totalsFor(store, "drought");
  assertEquals([plays, wins, totalsFor(store, "drought").medal !== null], [2, 1, true]);
});

Deno.test("in the day's challenge undo asks first, and makes the game practice", () => {
  const date = dateOf("drought");
  const window = openWindow(memoryStore({}, date), "drought", dayOf(date)).type("wait").choose(
    "undo",
  );
  assertEquals([window.screen.dialog?.kind, window.screen.standing!.isPractice], [
    "question",
    false,
  ]);
  assert(window.choose("yes").screen.standing!.isPractice);
  assertEquals(window.type("wait").choose("undo").screen.dialog, undefined);
});

Deno.test("the challenge ends with lines to share, which hold no score", () => {
  const date = dateOf("deal");
  assertEquals(winDeal(memoryStore({}, date), dayOf(date)).share, [
    `Threefold ${date}: Deal`,
    "Gold: a perfect play",
    "Streak: 1 day.",
  ]);
});

Deno.test("a challenge that was begun yesterday still earns yesterday's medal", () => {
  const store = memoryStore({}, dateOf("deal"));
  const day = dayOf(store.date);
  const [first, ...rest] = best(day).split(" ");
  openWindow(store, "deal", day).type(first).close();
  store.date = "2025-04-01";
  openWindow(store, "deal", day).type(rest.join(" "));
  assertEquals(totalsFor(store, "today").won, [day]);
});

Deno.test("a streak carries over into the challenges that begin on 2027-02-01", () => {
  const earlier = { version: 1, plays: 0, wins: 0, best: null, begun: [], ended: [] };
  const store = memoryStore({
    "tally.today.json": JSON.stringify({ ...earlier, won: [20270131] }),
  });
  for (const date of ["2027-02-01", "2027-02-02"]) {
    store.date = date;
    const { entry: { id, start, bots, game }, seed } = challengeOf(date, ENTRIES);
    const moves = [...bots!.planner!(start(seed))].map(game.language.format);
    const window = openWindow(store, id, seed);
    for (const move of moves) {
      if (window.type(move).screen.dialog?.kind === "question") window.choose("yes");
    }
    window.close();
  }
  assertEquals(streakOf(totalsFor(store, "today"), 20270202), 3);
});

Deno.test("a streak counts days won in a row, and today breaks it only once it is over", () => {
  const tally = { ...NO_TOTALS, won: [20320226, 20320228, 20320229, 20320301] };
  assertEquals([20320301, 20320302, 20320303].map((day) => streakOf(tally, day)), [3, 3, 0]);
  assertEquals(streakOf({ ...tally, ended: [20320302] }, 20320302), 0);
});

Deno.test("the count of days agrees with the calendar", () => {
  const dayAt = (days: number) =>
    dayOf(new Date(Date.UTC(2095, 0, days)).toISOString().slice(0, 10));
  for (const days of range(2300)) {
    assertEquals(dayCount(dayAt(days)) - 1, dayCount(dayAt(days - 1)));
  }
});

Deno.test("version 1 of a tally opens, and a newer one is never overwritten", () => {
  assertEquals(totalsFor(memoryStore({ "tally.deal.json": tallyFile }), "deal").begun, [7]);
  const store = memoryStore({ "tally.deal.json": '{"version":2}' });
  winDeal(store, 7);
  assertEquals(store.files["tally.deal.json"], '{"version":2}');
});

Deno.test("once one window has ended a first attempt, the same game in another is practice", () => {
  const store = memoryStore();
  const [first, ...rest] = best(7).split(" ");
  openWindow(store, "deal", 7).type(first).close();
  const [one, other] = [openWindow(store, "deal", 7), openWindow(store, "deal", 7)];
  one.type("t").choose("yes").close();
  other.type(rest.join(" ")).close();
  assertEquals([totalsFor(store, "deal").medal, totalsFor(store, "deal").wins], [null, 0]);
});

Deno.test("a loss that is undone and then won counts as a win", () => {
  const store = memoryStore();
  const moves = battle.solve(battle.start()).map(({ kind }) => kind).join(" ");
  openWindow(store, "battle", 1).type("t").choose("yes", "undo").type(moves).close();
  assertEquals(totalsFor(store, "battle").wins, 1);
});
