// A user's own files on the page, and handing a game out.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { hashText } from "../../lib/engine/recording.ts";
import type { Model } from "../../lib/games/park/page/lab/model.ts";
import { lookOf } from "../../lib/games/park/page/lab/looks.ts";
import { lookOf as lookOnMap } from "../../lib/games/park/page/sprites.ts";
import { reachWarning } from "../../lib/page/links.ts";
import { pageTitle } from "../../lib/page/views/view.tsx";
import { latestState } from "../../lib/play/model.ts";
import { park, temple } from "../../mod.ts";
import labLink from "../fixtures/lab_link_2.txt" with { type: "text" };
import { gamesIn } from "../support/kept.ts";
import { run } from "../support/memory_shell.ts";
import { range } from "../support/values.ts";
import { effectsOf, openPage, type Tab } from "./page.ts";

const LAYOUT = "Title: Two </title><b>\n+-+-+\n|   |\n+-+-+\nopal\nDragons: <i>Ember";

function stateOf<State = temple.State>({ model: { page } }: Tab) {
  assert(page.kind === "game" || page.kind === "replay", JSON.stringify(page));
  return latestState(page.stage.screen.play) as State;
}

const itemsOf = (tab: Tab) => stateOf(tab).chambers.flat().flatMap(({ item }) => item?.name ?? []);

Deno.test("a layout offers classic or ordeal, and nothing is kept until one is chosen", () => {
  const tab = openPage("#ordeal/1").open(LAYOUT);
  assertEquals(tab.drawn().labels.map((label) => label.split(",")[0]), [
    "Classic",
    "Ordeal",
    "Close",
  ]);
  assertEquals([tab.tap("Close").hash, gamesIn(tab.store)], ["#ordeal/1", []]);
  assertEquals(stateOf(tab.open(LAYOUT).tap("Classic")).ordeal, undefined);
  assert(stateOf(tab.open(LAYOUT).tap("Ordeal").reload()).ordeal);
  assertEquals(gamesIn(tab.store), range(2).map(() => "Two </title><b>: Unfinished"));
});

Deno.test("a layout in another order is offered in the order that fits", () => {
  const tab = openPage("").open("size 2x3\n0010\n1100\n0110\n1101\n0011\n1001");
  assertStringIncludes(tab.drawn().text, "listed by columns from the north-west, and read them so");
  assertEquals(stateOf(tab.tap("Classic")).plan.doors.join(), "4,6,12,3,11,9");
  assertMatch(tab.open("size 1x2\n0100\n0000").model.toast!.text, /has no west door/);
});

Deno.test("a file of names goes into the temple that is showing, or else the usual one", () => {
  const names = ["Fire opal", "7 league boots", ...range(16).map((at) => `gem ${at}`)];
  const tab = openPage("").open(names.join("\r\n"));
  assertStringIncludes(tab.drawn().text, 'Found 18 names of items, from "Fire opal" on');
  assertEquals(itemsOf(tab.tap("Classic")).toSorted(), names.toSorted());
  assertMatch(tab.open("ruby").model.toast!.text, /found 1 name for 18 items/);
  assertEquals(itemsOf(tab.open(LAYOUT).tap("Classic").open("ruby").tap("Ordeal")), ["ruby"]);
  assertMatch(temple.save(stateOf(tab.open("玉").tap("Classic"))), /"玉".*"<i>Ember"/);
  assertEquals(tab.open("Fire 100\n".repeat(18)).hash, "#round");
  assertEquals(tab.go("#").open("Wind, 10, .5\n".repeat(18)).model.sheet, undefined);
});

Deno.test("Share says who can reach the page, unless anyone can", () => {
  const reachOf = (base: string) => reachWarning(base)?.match(/device|network/)?.[0];
  const hosts = {
    device: ["127.0.0.1:3303", "localhost", "a.localhost", "[::1]", "0.0.0.0"],
    network: ["192.168.1.4", "10.0.0.1", "172.31.0.1", "lab-pc", "pc.local", "[fd00::1]"],
    anyone: ["me.github.io", "172.32.0.1", "10.example.org", "localhost.example.org"],
  };
  for (const [reach, each] of Object.entries(hosts)) {
    assertEquals(each.filter((host) => (reachOf(`http://${host}/`) ?? "anyone") !== reach), []);
  }
  const tab = openPage("#deal/7").tap("Start", "Menu", "Share");
  assertEquals(tab.drawn().texts("dialog .note"), []);
  tab.model = { ...tab.model, host: { ...tab.model.host, base: "file:///index.html" } };
  assertMatch(tab.drawn().texts("dialog .note")[0], /only on this device.*download a page/);
  tab.send({ kind: "sent", outcome: "copied", text: "file:///index.html#lab" });
  assertMatch(tab.model.toast!.text, /^Copied\. .*only on this device/);
});

Deno.test("a downloaded page opens at the game's start or its replay, and its title is text", () => {
  const tab = openPage("").open(LAYOUT).tap("Classic", "Start").keys("r").tap("Menu", "Share");
  const [game, replay] = ["Download as", "Download replay as"]
    .map((label) => effectsOf(tab.tap(label), "download")[0]);
  assertEquals([game.name, replay.name], ["two-title-b.html", "two-title-b-replay.html"]);
  assertEquals(game.text.match(/<\/title>|<[bi]>/g), ["</title>"]);
  const opened = ({ text }: typeof game) => openPage(/data-opens="(.*?)"/.exec(text)![1]);
  assertEquals([stateOf(opened(game)).turns, stateOf(opened(game)).plan], [0, stateOf(tab).plan]);
  assertEquals(stateOf(opened(replay).keys("right")).turns, 1);
});

Deno.test("a handout with no title keeps the name that it was handed out under", () => {
  const teacher = openPage("").open("0110\n0011\n1000\n1000", "Week 3.b.txt");
  const [{ name, text }] = effectsOf(
    teacher.tap("Classic", "Start", "Menu", "Share", "Download as"),
    "download",
  );
  const [, title, hash] = /<title>(.*?)<.*data-opens="(.*?)"/s.exec(text)!;
  const student = openPage("");
  student.model = { ...student.model, host: { ...student.model.host, handout: { title, hash } } };
  assertEquals([name, pageTitle(student.go(hash).model)], ["week-3-b.html", "Week 3.b.txt"]);
});

Deno.test("a link to a game of one's own goes on with it, until that is finished", () => {
  const teacher = openPage("").open(LAYOUT).tap("Classic", "Start", "Menu", "Share");
  const link = teacher.tap("Copy game link").sent[0].replace(/^[^#]*/, "");
  const { store } = openPage(link).tap("Start").keys("r r");
  const again = openPage(link, store);
  assertEquals([stateOf(again).turns, gamesIn(store).length], [2, 1]);
  const line = [...temple.solve(stateOf(again))].map(temple.formatCommand).join(";");
  again.send({ kind: "game", input: { kind: "typed", line } });
  assertEquals(stateOf(openPage(link, store)).turns, 0);
});

const LAB = "#lab?seed=1&runs=2&turns=30&add=velociraptor=8@5&v=1";
const FILES = {
  "my rules.json": '{ "species": { "dodo": { "like": "protoceratops", "glyph": "d" } } }',
  "pen.json": '{ "version": 1, "title": "Pen", "Map": ["@$PPPP......", ",,,,,,,,,,,,"] }',
};

const labOf = (tab: Tab) => tab.model.tools.get("lab") as Model;
const withFiles = (tab: Tab) =>
  Object.entries(FILES).reduce((each, [name, text]) => each.open(text, name), tab);

/** Each table's CSV, which must be what the command beside it prints. */
async function assertAsCommand(tab: Tab) {
  const { all, fire, texts } = tab.drawn();
  const printed = [];
  for (const command of texts(".lab-export code")) {
    const args = command.match(/"[^"]*"|\S+/g)!.slice(1).map((word) => word.replaceAll('"', ""));
    printed.push((await run(args, { files: FILES })).stdout);
  }
  tab.downloads.length = 0;
  for (const button of all(".lab-export [aria-label='Download CSV']")) fire(button, "click");
  assertEquals(tab.downloads, printed);
  return printed;
}

Deno.test("the lab opens a user's rules and scenario, and its link holds them", async () => {
  const tab = withFiles(openPage(LAB)).tap("Release animals", "Release dodo").reload();
  assertMatch((await assertAsCommand(tab))[0], /,dodo,.*\n1,0,12,/);
  assertEquals(gamesIn(tab.store), []);
  assertEquals(park.view(stateOf<park.State>(tab.tap("Seed 2"))).census.dodo, 0);
  assertEquals(labOf(tab.back().tap("Remove rules").reload()).setup.changes.length, 1);
});

Deno.test("the lab runs a file again once it is edited, and keeps its setting if one is bad", () => {
  const tab = openPage(LAB);
  const herdWith = (layChance: number) =>
    labOf(tab.open(JSON.stringify({ species: { protoceratops: { layChance } } })))
      .series.find(({ name }) => name === "protoceratops")!.points.at(-1)!.median;
  assert(herdWith(0) < herdWith(1));
  const { hash } = tab;
  assertMatch(labOf(tab.open('{ "adultAge": 0 }')).notice!, /^f: adultAge: found 0/);
  assertMatch(labOf(tab.open('{ "title": 5 }')).notice!, /^f: version/);
  const noise = range(70_000).map((at) => hashText(`${at}`)).join("");
  assertMatch(labOf(tab.open(`{ "title": "${noise}" }`)).notice!, /^f is too large for the lab/);
  assertEquals(tab.hash, hash);
  assertEquals(tab.open("Ice, 5, .5").hash, "#round");
});

Deno.test("a file's name cannot put a command into the lab's own", () => {
  const [command] = openPage(LAB).open("{}", '-$(id)`id`";.json').drawn().texts("code");
  assertStringIncludes(command, '--rules "__(id)_id___.json" ');
});

Deno.test("version 2 of the lab's link opens, with its files and its heat map", async () => {
  const tab = openPage(labLink.trim());
  assertEquals([tab.hash, labOf(tab).notice], [labLink.trim(), undefined]);
  const [summary] = await assertAsCommand(tab);
  const lasts = summary.trim().split("\n").slice(1).map((row) => `${100 * +row.split(",")[3]}`);
  const { texts } = tab.drawn();
  assertEquals(texts(".filled figcaption"), ["protoceratops", "velociraptor"]);
  assertEquals(texts(".filled:first-child .note-at"), lasts);
  assert(new Set(lasts).size > 1);
});

Deno.test("a second sweep makes a heat map of at most 100 cells, and a third takes the first's place", () => {
  const sets = "set=adultAge=9&set=corpseRotsIn=9&set=fish.lifespan=9";
  const tab = openPage(`#lab?seed=1&runs=1&turns=1&${sets}&sweep=0_1_2_1&v=1`);
  const sweep = (index: number) =>
    labOf(tab.send({ kind: "tool", name: "lab", message: { kind: "sweep", index } })).setup.sweeps;
  assertEquals([1, 2].map((index) => sweep(index).map((each) => each.index)), [[0, 1], [1, 2]]);
  const problemWith = (to: number) =>
    tab.go(`#lab?seed=1&runs=1&turns=1&${sets}&sweep=0_1_10_1&sweep=1_1_${to}_1&v=2`).drawn()
      .texts(".lab-problem");
  assertEquals([10, 11].map((to) => problemWith(to).length), [0, 1]);
});

Deno.test("the lab charts the chosen run's predator against its prey", () => {
  const tab = openPage(LAB);
  const shown = () =>
    tab.drawn().all(".lab-figures [role=img]").map((each) => each.getAttribute("aria-label"));
  const ends = [...labOf(tab).results.values()].map((result) => {
    assert(result._tag === "Right");
    const { velociraptor, protoceratops } = result.right.counts;
    return [`At the end, ${velociraptor} against ${protoceratops}`];
  });
  const first = shown();
  tab.send({ kind: "tool", name: "lab", message: { kind: "trace", traced: { seed: "2" } } });
  assertEquals([first, shown()], ends);
  assert(`${ends[0]}` !== `${ends[1]}`);
});

Deno.test("the lab draws one pair of predator and prey, and offers the others", () => {
  const tab = openPage(`${LAB}&add=rex=1@0`);
  const pair = "tyrannosaurus against velociraptor";
  assertEquals(tab.drawn().texts("[aria-label='Predator against prey'] option").length, 2 + 3);
  tab.send({ kind: "tool", name: "lab", message: { kind: "trace", traced: { pair } } });
  assertEquals(tab.drawn().texts("figcaption"), [pair]);
});

const DODOS = JSON.stringify({
  version: 1,
  title: "Dodos",
  map: ["@$DD,,,,,,,,", ",,,,,,,,,,,,"],
  rules: JSON.parse(FILES["my rules.json"]),
});

Deno.test("the lab's herd is the species that is there, as the map draws it", () => {
  const tab = openPage("#lab?seed=1&runs=2&turns=9&v=1").open(DODOS);
  assertMatch(
    tab.drawn().text,
    /The herd lasts in 2 of 2 runs.*The dodo herd.*Seed 1 2 at the end/s,
  );
  const { rules } = labOf(tab).park;
  assert(lookOf("dodo", rules).icon === lookOnMap(rules.species[5]).icon);
});

Deno.test("Back returns to a file that the lab has left, and a clash names the file at fault", () => {
  const tab = openPage("#lab?seed=1&runs=1&turns=9&v=1").open(DODOS, "dodos.json");
  tab.open('{ "species": { "dodo": { "sight": 3 } } }', "sight.json");
  const { hash } = tab;
  assertMatch(labOf(tab.open(FILES["pen.json"], "pen.json")).notice!, /^sight.json: species.dodo/);
  assertEquals(labOf(tab.tap("Remove rules")).setup.rules, undefined);
  assertEquals([tab.back().hash, labOf(tab).setup.rules], [hash, "sight.json"]);
});
