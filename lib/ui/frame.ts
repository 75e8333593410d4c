import type { Stepped } from "../engine/game.ts";
import { wrap } from "../text/text.ts";
import { Canvas, type Frame, type Size } from "./canvas.ts";
import { drawMenu, drawPage } from "./dialogs.ts";
import { type Editor, inView } from "./editor.ts";
import { mayUndo } from "./press.ts";
import { hasEnded, mayPlayAgain, menuOf, sceneOf, type Screen, summaryOf } from "./screen.ts";

/** The whole screen, as a pure function of its model. */
export function frameOf<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
): Frame {
  const { skin, size, dialog, sitting, origin } = model;
  const canvas = new Canvas(size);
  const { columns, rows } = skin.smallest;
  if (size.columns < columns || size.rows < rows) {
    const plea =
      `This game needs ${columns} × ${rows}. Enlarge the window, or press Ctrl-C and use --plain.`;
    for (const [y, text] of wrap(plea, Math.max(1, size.columns)).entries()) {
      canvas.write(0, y, text);
    }
    return canvas.frame;
  }
  const scene = sceneOf(model);
  const leave = origin.hasMenu ? "q menu" : "q quit";
  skin.draw(canvas, scene);
  if (dialog.kind === "typing") drawEditor(canvas, size, model.editor);
  else if (dialog.kind === "summary") {
    const keys = [
      mayPlayAgain(sitting) && "R play again",
      mayPlayAgain(sitting) && origin.command && "N new seed",
      mayUndo(model) && "z undo",
      "Esc look",
      leave,
    ];
    canvas.bar(size.rows - 1, "");
    drawPage(canvas, size, summaryOf(model), dialog.scroll, keys.filter(Boolean).join("   "));
  } else if (sitting.phase.kind === "unfolding") canvas.bar(size.rows - 1, "Any key stops");
  else if (hasEnded(sitting)) canvas.bar(size.rows - 1, `Enter summary  ${leave}`);
  else canvas.bar(size.rows - 1, skin.keyBar(scene));
  if (dialog.kind === "page") drawPage(canvas, size, dialog.page, dialog.scroll, "Press any key");
  if (dialog.kind === "menu" || dialog.kind === "quit") {
    drawMenu(canvas, size, menuOf(model), dialog.index);
  }
  return canvas.frame;
}

function drawEditor(canvas: Canvas, { columns, rows }: Size, editor: Editor): void {
  const [before, after] = inView(editor, columns - 2);
  const [under = " ", ...rest] = after;
  const cursor = canvas.write(0, rows - 1, `:${before}`);
  const end = canvas.write(
    canvas.write(cursor, rows - 1, under, { isInverse: true }),
    rows - 1,
    rest.join(""),
  );
  const advice = "  Enter runs it, Esc cancels, help lists the commands";
  if (end + advice.length <= columns) canvas.write(end, rows - 1, advice, { colour: "gray" });
}
