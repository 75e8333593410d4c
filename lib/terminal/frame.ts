import { hasEnded } from "../play/model.ts";
import { wrap } from "../text/text.ts";
import { actionsOf, menuOf } from "../screen/screen.ts";
import { Canvas, type Frame } from "./canvas.ts";
import { drawMenu, drawPage } from "./dialogs.ts";
import { type Editor, inView } from "./editor.ts";
import { keyName } from "./keys.ts";
import { pageOf, sceneOf, type Terminal } from "./model.ts";
import { glyphsOf } from "./width.ts";

/** The whole terminal, as a pure function of its model. */
export function frameOf(model: Terminal): Frame {
  const { screen, drawing, size, row } = model;
  const canvas = new Canvas(size);
  const { columns, rows } = drawing.smallest;
  if (size.columns < columns || size.rows < rows) {
    const text =
      `This game needs ${columns} × ${rows}. Enlarge the window, or press Ctrl-C and use --plain.`;
    canvas.column(0, 0, wrap(text, Math.max(1, size.columns)), size.columns);
    return canvas.frame;
  }
  drawing.draw(canvas, sceneOf(model));
  if (screen.dialog?.kind === "typing") drawEditor(canvas, model.editor);
  else canvas.bar(size.rows - 1, keyBar(model));
  const [page, menu] = [pageOf(model), menuOf(screen)];
  if (page !== undefined) drawPage(canvas, page, row, pageKeys(model));
  if (menu !== undefined) drawMenu(canvas, menu, row);
  return canvas.frame;
}

function keyBar(model: Terminal): string {
  const { dialog, play, origin } = model.screen;
  if (dialog?.kind === "summary") return "";
  if (play.phase.kind === "running") return "Any key stops";
  if (hasEnded(play)) return `Enter summary  q ${origin.hasLauncher ? "menu" : "quit"}`;
  return model.drawing.keyBar(sceneOf(model));
}

function pageKeys({ screen }: Terminal): string {
  if (screen.dialog?.kind !== "summary") return "Press any key";
  return actionsOf(screen).map(({ keys, label }) => `${keyName(keys)} ${label.toLowerCase()}`)
    .join("   ");
}

function drawEditor(canvas: Canvas, editor: Editor): void {
  const { columns, rows } = canvas.size;
  const [before, after] = inView(editor, columns - 2);
  const [under = " ", ...rest] = glyphsOf(after);
  const cursor = canvas.write(0, rows - 1, `:${before}`);
  const afterCursor = canvas.write(cursor, rows - 1, under, { isInverse: true });
  const end = canvas.write(afterCursor, rows - 1, rest.join(""));
  const usage = "  Enter runs it, Esc cancels, help lists the commands";
  if (end + usage.length <= columns) canvas.write(end, rows - 1, usage, { colour: "gray" });
}
