import { assertEquals, assertMatch } from "@std/assert";
import { Canvas } from "../../lib/terminal/canvas.ts";
import { drawMenu, drawPage, pressInMenu } from "../../lib/terminal/dialogs.ts";
import { range } from "../support/values.ts";

const SIZE = { columns: 50, rows: 12 };
const lines = range(30).map((at) => `row ${at}.`);
const actions = lines.map((label) => ({ keys: ["x"], label, enabled: true }));
import { glyphsOf, widthOf, wrapCells } from "../../lib/terminal/width.ts";

function drawn(draw: (canvas: Canvas) => void) {
  const canvas = new Canvas(SIZE);
  draw(canvas);
  return canvas.frame.map((row) => row.map(({ glyph }) => glyph).join("")).join("\n").trim();
}

Deno.test("a letter takes its true width, and a control character is drawn as ?", () => {
  assertEquals(glyphsOf("’€Пq\u0301龍\x1b\u200d"), ["’", "€", "П", "q\u0301", "龍", "", "?"]);
});

Deno.test("half of a wide letter is never drawn", () => {
  assertEquals(drawn((canvas) => canvas.write(0, 0, "a恐竜b", {}, 3)), "a …");
  const covered = (x: number) =>
    drawn((canvas) => [canvas.write(0, 0, "a恐竜b"), canvas.write(x, 0, "|")]);
  assertEquals([covered(1), covered(2)], ["a| 竜b", "a |竜b"]);
});

Deno.test("wide letters are wrapped by their cells", () => {
  const text = "a恐竜の公園は広い".repeat(3);
  for (const width of [3, 4, 7, 10]) {
    const lines = wrapCells(text, width);
    assertEquals([lines.join(""), lines.filter((line) => widthOf(line) > width)], [text, []]);
  }
});

Deno.test("text that is too long for its place ends in an ellipsis", () => {
  assertEquals(
    [4, 5].map((width) => drawn((canvas) => canvas.write(0, 0, "abcde", {}, width))),
    ["abc…", "abcde"],
  );
});

Deno.test("a menu's mark goes round at both ends", () => {
  assertEquals([pressInMenu(actions, 0, "up").row, pressInMenu(actions, 29, "down").row], [29, 0]);
});

Deno.test("a long menu scrolls to keep its mark in view", () => {
  assertMatch(
    drawn((canvas) => drawMenu(canvas, { title: "", actions }, 20)),
    /row 20.*\n *└/,
  );
});

Deno.test("a long page starts where it is scrolled to, and names the keys that scroll", () => {
  assertMatch(
    drawn((canvas) => drawPage(canvas, { title: "", lines }, 8, "")),
    /┐ *\n.*row 8\.[^]*PgDn, PgUp/,
  );
});
