import { assertEquals, assertMatch } from "@std/assert";
import { Canvas } from "../../lib/front/terminal/canvas.ts";
import { drawMenu, drawPage, pressInMenu } from "../../lib/front/terminal/dialogs.ts";
import { range } from "../support/values.ts";

const SIZE = { columns: 50, rows: 12 };
const lines = range(30).map((at) => `row ${at}.`);
const actions = lines.map((label) => ({ keys: ["x"], label, enabled: true }));

function drawn(draw: (canvas: Canvas) => void) {
  const canvas = new Canvas(SIZE);
  draw(canvas);
  return canvas.frame.map((row) => row.map(({ glyph }) => glyph).join("")).join("\n").trim();
}

Deno.test("a letter that may not be one cell wide is drawn as ?", () => {
  assertEquals(drawn((canvas) => canvas.write(0, 0, "é龍\x1b│")), "é??│");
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
    drawn((canvas) => drawMenu(canvas, SIZE, { title: "", actions }, 20)),
    /row 20.*\n *└/,
  );
});

Deno.test("a long page starts where it is scrolled to, and names the keys that scroll", () => {
  assertMatch(
    drawn((canvas) => drawPage(canvas, SIZE, { title: "", lines }, 8, "")),
    /┐ *\n.*row 8\.[^]*PgDn, PgUp/,
  );
});
