// What every game's screen does, shown on the park's.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { FRESH_SEED } from "../support/memory_shell.ts";
import { playScreen, sent, typed } from "../support/screen.ts";

const paste = (text: string) => sent(`\x1b[200~${text}\x1b[201~`);
const turnOf = ({ files }: { files: Record<string, string> }) => JSON.parse(files.s).state.turn;

Deno.test("pasted text is never played as keys, but : and a file name receive it", async () => {
  assertEquals(turnOf(await playScreen("park --seed 1 --save s", ["space", paste("llllqq")])), 0);
  assertEquals(
    turnOf(
      await playScreen("park --seed 1 --save s", ["space :", paste("wait 3\nwait\n"), "enter"]),
    ),
    4,
  );
  const named = await playScreen("park --seed 1", ["space S ctrl-w", paste("my park"), "enter"]);
  assertEquals(Object.keys(named.files), ["my park"]);
});

Deno.test("an arrow that comes a byte at a time is one key", async () => {
  const { text } = await playScreen("park --seed 1", ["space", sent("\x1b"), sent("["), sent("C")]);
  assertStringIncludes(text, "(30, 10)");
});

Deno.test("a terminal that reports 0 × 0 counts as 80 × 24", async () => {
  const [unsized, usual] = [
    await playScreen("park --seed 1", [], { columns: 0, rows: 0 }),
    await playScreen("park --seed 1", []),
  ];
  assertEquals(unsized.text, usual.text);
});

Deno.test("nothing is drawn in bright black", async () => {
  const { frames } = await playScreen("park --seed 1", ["space"], { noColor: false });
  assertEquals([/[[;]90m/.test(frames.join("")), /;2m/.test(frames.join(""))], [false, true]);
});

Deno.test("the summary gives the command for the same seed, and keys to play again", async () => {
  const files = { "my map": "[north]\n###\n[south]\n$@R" };
  const lose = `space ${`: ${typed("wait 9")} enter `.repeat(8).trim()}`;
  const play = (keys: string) =>
    playScreen(["park", "--map", "my map", "--seed", "1", "--record", "r"], [lose, keys], {
      files,
    });
  const left = await play("q");
  assertMatch(left.after, /threefold park --seed 1 --map 'my map'\n$/);
  assertStringIncludes((await play("R")).text, "Turn 0");
  assertStringIncludes((await play("N")).files.r, `# seed: ${FRESH_SEED}\n`);
});
