import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { openPlay } from "../../../lib/play/model.ts";
import { openTerminal } from "../../../lib/terminal/model.ts";
import { bars } from "../../../lib/games/park/terminal/chart.ts";
import { countsSince } from "../../../lib/games/park/views/history.ts";
import { frameOf } from "../../../lib/terminal/frame.ts";
import { repaint } from "../../../lib/terminal/repaint.ts";
import { actionForKey, actionsOf, openScreen } from "../../../lib/screen/screen.ts";
import { park } from "../../../mod.ts";
import { parkOf, play } from "./support.ts";
import { run } from "../../support/memory_shell.ts";
import { emulate, playScreen, type Script, sent, TICK, typed } from "../../support/screen.ts";
import { REGISTERED } from "../../support/listed.ts";
import { forAllAsync } from "../../support/values.ts";
import { plainText } from "../../../lib/play/command.ts";

const { game, gameScreen, terminal } = REGISTERED.park;
const { drawing } = await terminal();

const modelOf = (state: park.State) => {
  const screen = openScreen(openPlay(game, {}, state), gameScreen);
  return openTerminal({ ...screen, dialog: undefined }, drawing, { columns: 80, rows: 24 });
};
/** The first key closes the welcome page. */
const screen = (keys: string, flags = "", ...rest: Script) =>
  playScreen(`park --seed 1 ${flags}`, [`escape ${keys}`, ...rest]);

Deno.test("arrows, the number pad and vi keys map to the commands that scripts use", () => {
  const state = park.start(1);
  for (
    const keys of [
      "up pageup right pagedown down end left home",
      "8 9 6 3 2 1 4 7",
      "k u l n j b h y",
    ]
  ) {
    const lines = keys.split(" ").map((key) =>
      actionForKey(actionsOf(modelOf(state).screen), key)?.reaction.commands?.map((each) =>
        plainText(game, each)
      )
    );
    assertEquals(lines.join(" "), "n ne e se s sw w nw");
  }
});

Deno.test("at 80 × 24 the screen has money, health, turn, counts, the bag and the next step", async () => {
  const { text } = await screen("s a enter", "", TICK, TICK, "escape");
  for (
    const part of ["$100", "Health 100", "Turn 3", "20 tags", "Next: Wait", "You buy 20"]
  ) {
    assertStringIncludes(text, part);
  }
  for (const { name } of park.start(1).rules.species) assertMatch(text, new RegExp(`${name} +\\d`));
});

Deno.test("a small window follows the player, and a large one shows the whole map", async () => {
  const keys = `escape : ${typed("go 79 25")} enter`;
  const mapRows = (text: string) => text.split("\n").filter((row) => row.includes("│"));
  const small = mapRows((await playScreen("park --seed 1", [keys])).text);
  assertEquals([small.length, small[16][48]], [17, "@"]);
  const large = await playScreen("park --seed 1", [keys], { columns: 140, rows: 45 });
  const { rows } = park.view(play(park.start(1), "go 79 25"));
  assertEquals(
    mapRows(large.text).map((row) => row.slice(0, 80)),
    rows.map((row) => row.replaceAll(":", "~")),
  );
  assertStringIncludes(large.text, "Wait 10 turns");
});

Deno.test("without colour the screen has the same glyphs, and no colour code", async () => {
  const [plain, coloured] = await Promise.all(
    [true, false].map((noColor) => playScreen("park --seed 1", ["escape w"], { noColor })),
  );
  const hasColour = ({ frames }: typeof plain) => /;[39]\dm/.test(frames.join(""));
  assertEquals([plain.text, hasColour(plain), hasColour(coloured)], [coloured.text, false, true]);
});

Deno.test("the menu lists what can be done here, each with its key, and quit among them", async () => {
  const far = (await screen("enter")).text;
  assertMatch(far, /q +Quit game/);
  assertEquals(far.includes("Tag proto"), false);
  const files = { m: "[north]\n###\n[south]\n$@P" };
  const near = await playScreen("park --seed 1 --map m", ["escape s a enter escape enter"], {
    files,
  });
  assertMatch(near.text, /t +Tag protoceratops +\+\$100 +1 turn/);
});

Deno.test("the shop shows prices, and the cursor tells of an animal or travels", async () => {
  assertMatch((await screen("s")).text, /velociraptor egg +\$1,000/);
  assertMatch(
    (await screen("x tab")).text,
    /adult protoceratops: food 30\/50 \(hungry\), age 30, sells for \$100,\s+bought/,
  );
  assertStringIncludes(
    (await screen("x l l l enter", "", TICK, TICK)).text,
    "Turn 3   South map (32, 10)",
  );
  assertMatch((await screen("o")).text, /Turn 0 +North map[^]*~~~~~~~~/);
});

Deno.test("? shows the keys and the legend, and : takes any command", async () => {
  assertMatch((await screen("?")).text, /number pad[^]*% corpse/);
  assertMatch((await screen(`: ${typed("censux")} backspace s enter`)).text, /reeds +43/);
  assertStringIncludes((await screen(`: ${typed("wiat")} enter`)).text, 'Did you mean "wait"');
});

Deno.test("Space lets the park run until it is paused, or the player is attacked", async () => {
  const { text, timeouts } = await playScreen("park --seed 1", [
    "escape space",
    TICK,
    TICK,
    "space",
  ]);
  assertStringIncludes(text, "Turn 2");
  assertEquals(timeouts.map(Boolean), [false, true, false, true, true, true, false]);
  const files = { m: "[north]\n###\n[south]\n$@R" };
  const bitten = await playScreen("park --seed 1 --map m", ["escape space", TICK], { files });
  assertEquals([bitten.timeouts.at(-1), /tyrannosaurus (bites|lunges)/.test(bitten.text)], [
    undefined,
    true,
  ]);
});

Deno.test("quit offers to save, and leaves the screen with the game's last words", async () => {
  const saved = await screen("l q s enter");
  assertEquals(Object.values(saved.files)[0], park.save(play(park.start(1), "e")));
  assertMatch(saved.after, /Last saved in park-\w{4}.json\nYou hand in your keys/);
  const unsaved = await screen("q q", "--expect quit");
  assertEquals([unsaved.status, unsaved.isOpen, unsaved.files], [0, false, {}]);
  const interrupted = await screen("l ctrl-c", "--save s");
  assertEquals([interrupted.status, interrupted.isOpen, "s" in interrupted.files], [
    130,
    false,
    true,
  ]);
});

Deno.test("only changed cells are redrawn, and applying them gives the whole next frame", () => {
  const states = [parkOf("$..@.."), play(parkOf("$..@.."), "e"), park.start(1)];
  const [first, second, third] = states.map((state) => frameOf(modelOf(state)));
  assertEquals(repaint(first, first, true), "");
  assert(repaint(first, second, true).length < 120);
  const stepwise = repaint(undefined, first, true) + repaint(first, second, true) +
    repaint(second, third, true);
  assertEquals(emulate(stepwise, 80, 24), emulate(repaint(undefined, third, true), 80, 24));
});

Deno.test("a burst of keys draws one frame, and a backlog of a held key is dropped", async () => {
  const burst = (busyMs: number) => playScreen("park --seed 1", ["escape", sent("lllll", busyMs)]);
  const [quick, behind] = [await burst(5), await burst(900)];
  assertEquals(
    [quick.frames.length, quick.text.includes("Turn 5"), behind.text.includes("Turn 1")],
    [3, true, true],
  );
});

Deno.test("a long wait is shown as it goes, and Ctrl-C stops it", async () => {
  const { status, files } = await playScreen("park --seed 1 --save s", [
    `escape : ${typed("wait 10000")} enter`,
    TICK,
    sent("\x03"),
  ]);
  assertEquals([status, JSON.parse(files.s).state.turn < 1000], [130, true]);
});

Deno.test("no movement key spends money in the shop, and too dear a ware says so", async () => {
  assertMatch((await screen("s h l b n y u j k")).text, /\$100 +Health 100 +Turn 0/);
  assertStringIncludes((await screen("s e")).text, "You have only $100");
});

Deno.test("a sparkline rises with its count, and is blank at none", () => {
  const series = [0, 1, 4, 8].map((count, at) => ({ turn: 60 * at, count }));
  assertEquals(bars(countsSince(series, 0, 4), 1), [" ▁▄▇"]);
  assertEquals(bars([0, 1, 4, 8], 2), ["   ▇", " ▂██"]);
});

Deno.test("any keys, in any window, give a game that replays line by line to the same save", async () => {
  const keys =
    "h j k l y n t f g G r v 2 + d c F F s a b m x o w z : ? enter enter escape tab space pagedown 😀";
  const anyKeys = fc.array(fc.constantFrom(...keys.split(" ")), { minLength: 20, maxLength: 50 });
  await forAllAsync(
    fc.tuple(anyKeys, fc.nat(150), fc.nat(50), fc.constantFrom("", "--scenario keeper ")),
    async ([pressed, columns, rows, mode]) => {
      const played = await playScreen(
        `park --seed 2 ${mode}--record r --save s`,
        pressed.flatMap((key) => [key, TICK]),
        {
          columns,
          rows,
        },
      );
      const replayed = await run("park --replay r --save s", { files: { r: played.files.r } });
      assertEquals([played.status, replayed.files.s], [0, played.files.s]);
    },
    25,
  );
});

Deno.test("--plain and --json stay line by line at a terminal", async () => {
  assertStringIncludes((await run("park --seed 1 --plain", { terminal: true })).stdout, "park> ");
  assertMatch((await run("park --seed 1 --json", { terminal: true })).stdout, /^\{"command":null/);
});

Deno.test("a small window has each part of the screen, and of the chart, in its place", async () => {
  const rows = async (keys: string) => {
    const script = [`escape ${"w ".repeat(11)}${keys}`];
    const { text } = await playScreen("park --seed 1 --scenario keeper", script, {
      columns: 64,
      rows: 18,
    });
    return text.split("\n").map((row) => row.trimEnd());
  };
  assertEquals(await rows("escape"), [
    " $150     Health 100   Turn 110 (190 left)   South map (19, 5)",
    "##################################│ [ ] At least 1 adult",
    "#..........###....,......p######..│     captive-bred",
    "#.,.....,...#.Pp._$_.P......##....│     tyrannosaurus: 0/1",
    "#....p..Pppp.....___p...........p.│ [x] At least 18",
    "#......%..........@...............│     protoceratops: 44/18",
    "#..,P.....p....P.....P.....p....P→│",
    "####...............p........p...P.│                 now min food",
    "###p....................P........P│ P protoceratops  44 2/50",
    "#pP...........,.....p...P.p...Pp.p│",
    "#P.........P..,.....##.o.....,....│ Bag: a laid tyrannosaurus",
    "#.....p.%.......P..####..p%.......│      egg",
    "─ Protoceratops: 1 starved to death, 5 hatched, 1 egg laid, 5… ─",
    "Tip: First it needs a pen, of at least 4 by 4 with its fence, or",
    "a nook shut from cliff to cliff. Press F to draw it.",
    "  110 Protoceratops: 1 starved to death, 5 hatched, 1 egg laid,",
    "      5 began to starve.",
    " Arrows move  Enter menu  Tab tip  s shop  x inspect  ? help",
  ]);
  assertEquals((await rows("v")).filter((row) => /│ .*│|[┌└]/.test(row)), [
    "┌ Populations ─────────────────────────────────────────────────┐",
    "│               most  end turn 0 ───────────────────────── 110 │",
    "│                                               ▁▂▂▄▅▅▅▄▅▃▃▆▇▇ │",
    "│                                        ▂▃▃▄▅▆███████████████ │",
    "│                               ▂▄▇▇▇▇▇▇██████████████████████ │",
    "│                         ████████████████████████████████████ │",
    "│ protoceratops   45   44 ████████████████████████████████████ │",
    "└ Press any key ───────────────────────────────────────────────┘",
  ]);
});

/** The first run of each style on the screen, by its escape codes. */
function stylesOf(cells: { glyph: string; codes: string }[][]) {
  const runs = cells.flatMap((row) =>
    row.map(({ glyph, codes }, x) => (codes === row[x - 1]?.codes ? "" : `\0${codes}\t`) + glyph)
      .join("").split("\0").slice(1).map((run) => run.split("\t"))
  ).filter(([, text]) => text.trim() !== "");
  return [...Map.groupBy(runs, ([codes]) => codes)]
    .map(([codes, alike]) => `${codes} × ${alike.length}: ${alike[0][1].trim().slice(0, 20)}`);
}

const endCard = async (rows: number) =>
  (await playScreen("park --seed 1 --scenario breakout", ["escape" + " w".repeat(24)], {
    columns: 64,
    rows,
  }))
    .text.split("\n").filter((row) => /^[│┌└]/.test(row));

Deno.test("goals, warnings, notes, keys and animals each have their style", async () => {
  const large = { columns: 110, rows: 32, noColor: false };
  const ark = await playScreen("park --seed 1 --scenario ark", ["escape w w t"], large);
  assertEquals(stylesOf(ark.cells), [
    "0;1;7 × 2: $2,200",
    "0;7 × 2: Health 100   Turn 20",
    "0;2;94 × 11: ~~~~~~~~~~~~~",
    "0;2;2 × 139: ..",
    "0;2;32 × 115: ,",
    "0;2 × 18: │",
    "0;36 × 2: [-] An adult protoce",
    "0 × 18: #######",
    "0;1;33 × 11: $",
    "0;33 × 5: o",
    "0;1 × 3: now min food",
    "0;2;36 × 2: ~",
    "0;32 × 2: ,",
    "0;1;36 × 3: s",
    "0;1;31 × 1: Note:",
  ]);
  const warned = await playScreen(
    "park --seed 1 --scenario breakout",
    ["escape" + " w".repeat(6)],
    { noColor: false },
  );
  assertEquals(stylesOf(warned.cells), [
    "0;1;7 × 2: $0",
    "0;7 × 2: Health 100   Turn 55",
    "0 × 59: ####################",
    "0;2 × 21: │",
    "0;32 × 3: [x] At least 10 adul",
    "0;2;32 × 120: ,,,,,",
    "0;2;2 × 102: .",
    "0;1;31 × 40: O",
    "0;1;33 × 27: P",
    "0;33 × 5: o",
    "0;1 × 4: now min food",
    "0;31 × 2: V",
    "0;1;36 × 3: s",
    "0;36 × 1: Velociraptor: 6 eggs",
  ]);
});

Deno.test("the end card's chart takes the rows that its words leave", async () => {
  assertEquals(await endCard(20), [
    "┌ Breakout ────────────────────────────────────────────────────┐",
    "│ You lose. The herd falls below 3 at turn 92: a protoceratops │",
    "│ was killed by a velociraptor.                                │",
    "│   [ ] At least 10 adult protoceratops (1/10)                 │",
    "│   [ ] Hold out until the rangers come, at turn 200 (92/200)  │",
    "│                                                              │",
    "│               most  end turn 0 ────────────────────────── 92 │",
    "│                         ▇▇▇▅▅▅▆▄▄▄▄▄▇▆▇▇▇▇▆▇▆▇▅▅▄            │",
    "│                         █████████████████████████▆▃          │",
    "│                         ███████████████████████████▇▆▄▂      │",
    "│ protoceratops   27    2 ███████████████████████████████▇▅▅▄▃ │",
    "│                                                       ▁▃▃▅▇▇ │",
    "│                                                      ███████ │",
    "│                                                 ▂▄▆▇████████ │",
    "│ velociraptor    57   57 ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▆████████████ │",
    "│                                                              │",
    "│ This game again: threefold park --seed 1 --scenario breakout │",
    "└ W why   R play again   N new seed   z undo   Esc look   q qu…┘",
  ]);
});
