// A player wanders through the page at random, in two tabs, and nothing may be lost on the way.
// For a long run: deno test -A tests/page/wander_test.ts -- RUNS
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { digestOf } from "../../lib/engine/recording.ts";
import { listGames } from "../../lib/launcher/menu.ts";
import { splitRecording } from "../../lib/launcher/moves.ts";
import { totalsIn } from "../../lib/launcher/progress.ts";
import { type GameRecord, originalOf, unpackField } from "../../lib/launcher/record.ts";
import { gameHash, linksOf, linkTo } from "../../lib/page/links.ts";
import { hasEnded } from "../../lib/play/model.ts";
import { battle, park } from "../../mod.ts";
import { ALL_ENTRIES, progressIn } from "../support/kept.ts";
import { forAll } from "../support/values.ts";
import { classic, fakeBrowser, openPage } from "./page.ts";

const [RUNS = 40] = Deno.args.map(Number);
/** The challenge is a deal, and on the next day a park. */
const FIRST_DAY = "2025-03-12";
const SEEDS = ["#today", "#deal/7", "#deal/20250312", "#battle/1", "#drought/1"];
const FILES = [
  "size 1x2\n0100\n0001\nopal",
  '{ "version": 1, "title": "Mine", "start": { "money": 7 } }',
];

/** What the player has seen and agreed to. */
class Memory {
  /** Each game that has been in storage, as it last was there. */
  kept = new Map<string, GameRecord>();
  deleted = new Set<string>();
  ended = new Set<string>();
  /** The seeds that the player has agreed to forfeit. */
  forfeited = new Set<string>();
  /** The attempts that have been begun at each seed. */
  begun = new Map<string, Set<string>>();
  /** The state that each script has led to, by its game's id and the script's length. */
  digests = new Map<string, string>();
  totals = { plays: 0, wins: 0 };
  links: string[] = [];
  backups: string[] = [];
}

class World {
  browser = fakeBrowser(FIRST_DAY);
  tabs = [0, 1].map(() => openPage("#", this.browser.openStore()));
  get tab() {
    return this.tabs[0];
  }
  get game() {
    const { page } = this.tab.model;
    return page.kind === "game" ? page : undefined;
  }
  /** What a new tab would find. */
  stored = () => progressIn(this.browser.openStore());
}

const seedOf = ({ entry, seed }: GameRecord) => `${entry}/${seed}`;
const scriptIn = ({ moves }: GameRecord) => moves && unpackField(moves.script);
const scriptOf = ({ launch, stage }: NonNullable<World["game"]>) =>
  splitRecording(launch, stage.screen.play.recording.text).script;
const pick = <Item>(items: readonly Item[], at: number) => items[at % items.length];

function checkInvariants(memory: Memory, world: World) {
  const { game, tab } = world;
  const progress = world.stored();
  const records = new Map(progress.records.map((record) => [record.id, record]));
  assertEquals(progress.notices, []);
  for (const [id, before] of memory.kept) {
    const now = records.get(id);
    assert(now, `${id} is gone`);
    if (before.moves === null || memory.deleted.has(id)) continue;
    assert(scriptIn(now)?.startsWith(scriptIn(before)!), `${id} has lost moves`);
  }
  if (game?.record.attempt.hasBegun) {
    const attempts = memory.begun.get(seedOf(game.record)) ?? new Set();
    memory.begun.set(seedOf(game.record), attempts.add(originalOf(game.record)));
  }
  if (game?.record.ending) memory.ended.add(game.record.id);
  for (const record of [...progress.records, ...game ? [game.record] : []]) {
    if (!record.attempt.isPractice || memory.forfeited.has(seedOf(record))) continue;
    const isRepeat = [...memory.begun.get(seedOf(record)) ?? []].some((id) =>
      id !== originalOf(record)
    );
    const isOverInCopy = [...memory.ended].some((id) =>
      id !== record.id && id.startsWith(originalOf(record))
    );
    assert(isRepeat || isOverInCopy, `${record.id} became practice unasked`);
  }
  const count = (flag: "isPlay" | "isWin") =>
    new Set(progress.records.filter(({ attempt }) => attempt[flag]).map(originalOf)).size;
  const totals = { plays: count("isPlay"), wins: count("isWin") };
  const all = ALL_ENTRIES.map(({ id }) => totalsIn(progress, id));
  assertEquals(all.reduce((sum, { plays }) => sum + plays, 0), totals.plays);
  assert(all.every(({ wins, plays }) => wins <= plays) && totals.wins <= totals.plays);
  assert(totals.plays >= memory.totals.plays && totals.wins >= memory.totals.wins);
  Object.assign(memory, { kept: records, totals });
  if (game === undefined) return;
  const { play } = game.stage.screen;
  const key = `${originalOf(game.record)} ${scriptOf(game)}`;
  const digest = digestOf(play.game, play.session.state);
  assertEquals(memory.digests.get(key) ?? digest, digest, "the game is not as it was left");
  memory.digests.set(key, digest);
  assert(
    tab.hash.startsWith("#look") || tab.hash.startsWith("#open") ||
      tab.hash.startsWith(`#${seedOf(game.record)}`),
  );
}

type Step = (memory: Memory, world: World, at: number) => void;

/** A step that must leave storage as it is. */
const looking = (step: Step): Step => (memory, world, at) => {
  world.tab.go("#");
  const before = { ...world.browser.items };
  step(memory, world, at);
  assertEquals({ ...world.browser.items }, before, "looking has stored something");
};

/** Plays a line, and says yes to any question. The moves must then be in storage, or a warning out. */
function playLine(memory: Memory, world: World, line: string) {
  const before = scriptOf(world.game!);
  world.tab.send({ kind: "game", input: { kind: "typed", line } });
  if (world.game!.stage.screen.dialog?.kind === "question") {
    if (line === "undo") memory.forfeited.add(seedOf(world.game!.record));
    world.tab.keys("y");
  }
  const game = world.game!;
  if (game.isLooking || scriptOf(game) === before) return;
  const isStored = world.stored().records.some((each) =>
    each.id === game.record.id && scriptIn(each)?.startsWith(scriptOf(game))
  );
  assert(isStored || world.tab.model.hasWarnedOfStorage, "a move is lost without a word");
}

const STEPS: Record<string, Step> = {
  move(memory, world, at) {
    if (world.game === undefined) return STEPS.openSeed(memory, world, at);
    const { game, session: { state } } = world.game.stage.screen.play;
    if (game.status(state) === "playing") playLine(memory, world, pick(game.legal(state), at));
  },
  win(memory, world) {
    const play = world.game?.stage.screen.play;
    if (play?.game.name !== "battle" || hasEnded(play)) return;
    const moves = battle.solve(play.session.state as battle.State).map(({ kind }) => kind);
    playLine(memory, world, moves.join("; "));
  },
  undo: (memory, world) => world.game && playLine(memory, world, "undo"),
  playAgain(_, world) {
    const { game } = world;
    if (game?.stage.screen.dialog?.kind !== "summary" || game.launch.entry.group === "Your own") {
      return;
    }
    if (world.tab.model.sheet) return;
    world.tab.tap("Play again");
    assertEquals([seedOf(world.game!.record), scriptOf(world.game!)], [seedOf(game.record), ""]);
  },
  openSeed: looking((_, world, at) => {
    const { launch: { entry, seed }, stage } = (world.tab.go(pick(SEEDS, at)), world.game!);
    const { today } = world.stored();
    assertEquals(
      `#${entry.id}/${seed}`,
      pick(SEEDS, at).replace("today", `${today.entry.id}/${today.seed}`),
    );
    assert(!hasEnded(stage.screen.play));
  }),
  openListed: looking((_, world, at) => {
    const listed = listGames(ALL_ENTRIES, progressIn(world.tab.store));
    const links = world.tab.go("#games").drawn().all("li a").map((link) =>
      link.getAttribute("href")
    );
    assertEquals(links, listed.map(({ record }) => gameHash(record)).slice(0, 30));
    if (listed.length === 0) return;
    const { record } = pick(listed, at);
    world.tab.go(gameHash(record));
    assertEquals([world.game!.record.id, scriptOf(world.game!)], [record.id, scriptIn(record)]);
  }),
  openFile(_, world, at) {
    classic(world.tab.open(pick(FILES, at)));
    assertEquals([world.game!.stage.title, scriptOf(world.game!)], [pick(["f", "Mine"], at), ""]);
  },
  lookAtRun: looking((memory, world) => {
    world.tab.go(linkTo("#look", park.save(park.startScenario(1, "drought")))!);
    playLine(memory, world, "wait 2");
  }),
  share(memory, { game }) {
    if (game) memory.links.push(...linksOf(game) as [string, string]);
  },
  followLink: looking(({ links }, { tab }, at) => {
    if (links.length > 0) {
      assert(["game", "replay"].includes(tab.go(pick(links, at)).model.page.kind));
    }
  }),
  watch(memory, { tab }, at) {
    const replays = memory.links.filter((_, place) => place % 2 === 1);
    if (replays.length === 0) return;
    const { page } = tab.go(pick(replays, at)).model;
    assert(page.kind === "replay");
    if (page.forfeit) {
      memory.forfeited.add(`${page.launch!.entry.id}/${page.launch!.seed}`);
      tab.tap("Watch it");
    }
    const last = tab.send({ kind: "replay", message: { kind: "seek", at: Infinity } }).model.page;
    assert(last.kind === "replay" && last.warning === undefined);
  },
  back: (_, { tab }) => tab.back(),
  reload(_, world) {
    const { game, tab } = world;
    tab.send({ kind: "hidden" });
    world.tabs[0] = Object.assign(openPage(tab.hash, world.browser.openStore()), {
      history: tab.history,
    });
    const isKept = game &&
      world.stored().records.some(({ id, moves }) => id === game.record.id && moves);
    if (isKept && !tab.model.hasWarnedOfStorage) {
      assertEquals(world.game?.record.id, game.record.id);
    }
  },
  switchTab(_, { tabs }, at) {
    tabs[0].send({ kind: "hidden" });
    tabs.reverse();
    // Two windows side by side are both in view, and so neither is told.
    if (at % 2 === 0) tabs[0].send({ kind: "refresh" });
  },
  duplicateTab(_, world) {
    world.tabs = [openPage(world.tab.hash, world.browser.openStore()), world.tab];
  },
  moveInBothTabs(memory, world, at) {
    STEPS.duplicateTab(memory, world, at);
    STEPS.move(memory, world, at);
    checkInvariants(memory, world);
    world.tabs.reverse();
    STEPS.move(memory, world, at + 1);
  },
  remove(memory, { tab }, at) {
    const drawn = tab.go("#games").drawn();
    if (drawn.all("li").length === 0) return;
    drawn.fire(pick(drawn.all("li button"), at), "click");
    const { sheet } = tab.model;
    assert(sheet?.kind === "delete");
    if (sheet.forfeit) memory.forfeited.add(seedOf(sheet.game.record));
    memory.deleted.add(sheet.game.record.id);
    assert(
      !tab.tap("Delete").drawn().all("li a").some((link) =>
        link.getAttribute("href") === gameHash(sheet.game.record)
      ),
    );
  },
  backUp({ backups }, { tab }) {
    backups.push(tab.go("#").tap("Menu", "Export progress").downloads.at(-1)!);
  },
  restore({ backups }, world, at) {
    if (backups.length === 0) return;
    const count = () => listGames(ALL_ENTRIES, world.stored()).length;
    world.tab.go("#");
    const before = count();
    const said = /^Added (\d+) game/.exec(
      world.tab.open(pick(backups, at)).model.toast!.text,
    );
    assert(count() - before <= Number(said?.[1] ?? 0), "a game came back unannounced");
  },
  fillStorage(_, world, at) {
    world.browser.quota = at % 3 === 0 ? Infinity : world.browser.size() + 300 * (at % 3 - 1);
  },
  clearStorage(memory, { browser }) {
    browser.clear();
    Object.assign(memory, { kept: new Map(), totals: { plays: 0, wins: 0 } });
  },
  midnight(_, { browser }) {
    browser.time += 24 * 3600 * 1000;
  },
};

const OFTEN = [
  "move",
  "move",
  "move",
  "move",
  "win",
  "openSeed",
  "switchTab",
  "moveInBothTabs",
  "share",
];

const command = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...OFTEN), fc.nat(11)).map((
  [name, at],
) => ({
  check: () => true,
  run(memory: Memory, world: World) {
    STEPS[name](memory, world, at);
    checkInvariants(memory, world);
  },
  toString: () => `${name} ${at}`,
}));

Deno.test("whatever a player does, no game is lost, swapped, miscounted or made practice unasked", () => {
  forAll(fc.commands([command], { maxCommands: 60, size: "max" }), (commands) => {
    fc.modelRun(() => ({ model: new Memory(), real: new World() }), commands);
  }, RUNS);
});
