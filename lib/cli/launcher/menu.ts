// The launcher's menu at a terminal: its keys and its drawing.
import type { Medal } from "../../engine/game.ts";
import { DONE, type FrontStep, type Stop } from "../../play/program.ts";
import { Canvas, type Frame, type Size, type Style } from "../../terminal/canvas.ts";
import { drawMenu, pressInMenu, stepInMenu } from "../../terminal/dialogs.ts";
import { unknownKeyMessage } from "../../terminal/keys.ts";
import type { TerminalInput } from "../../terminal/model.ts";
import type { Entry } from "../../launcher/entries.ts";
import type { Choice, Offers, Return, Row } from "../../launcher/menu.ts";
import { askToDelete, myGames, offersFor } from "../../launcher/menu.ts";
import type { Progress } from "../../launcher/progress.ts";
import { wrapCells } from "../../terminal/width.ts";

export interface LauncherMenu {
  readonly entries: readonly Entry[];
  readonly progress: Progress;
  readonly rows: readonly Row[];
  /** The index of the marked row. */
  readonly row: number;
  readonly size: Size;
  readonly notices: readonly string[];
  /** The last key, if it did nothing. */
  readonly unknownKey?: string;
  readonly offers?: Offers<Choice | Return> & { readonly row: number };
  readonly choice?: Choice | Return;
  readonly stop?: Stop;
}

const MEDAL_STYLES: Readonly<Record<Medal, Style>> = {
  gold: { colour: "yellow", isBold: true },
  silver: { isBold: true },
  bronze: { colour: "red" },
};
const ABOUT_COLUMN = 23;
const NOTICE_ROWS = 4;
const DETAIL_ROWS = 2;

export function update(model: LauncherMenu, input: TerminalInput): FrontStep<LauncherMenu> {
  if (input.kind === "stop") return [{ ...model, stop: input.stop }, []];
  if (input.kind === "resized") return [{ ...model, size: input.size }, []];
  if (input.kind !== "keys") return [model, []];
  return [input.keys.filter((key) => typeof key === "string").reduce(press, model), []];
}

function press(model: LauncherMenu, key: string): LauncherMenu {
  if (model.stop !== undefined) return model;
  if (model.offers !== undefined) {
    const { row, chosen } = pressInMenu(model.offers.actions, model.offers.row, key);
    if (chosen !== undefined) return { ...model, choice: chosen.choice, stop: DONE };
    const { choice } = model.offers.actions[row];
    if (key === "D" && choice.kind === "open") {
      return { ...model, offers: { ...askToDelete(model.progress, choice.game), row: 0 } };
    }
    const closes = key === "escape" || key === "q";
    return { ...model, offers: closes ? undefined : { ...model.offers, row } };
  }
  if (key === "q" || key === "ctrl-d") return { ...model, stop: DONE };
  if (key === "G") {
    const offers = myGames(model.entries, model.progress);
    if (offers.actions.length > 0) return { ...model, offers: { ...offers, row: 0 } };
    return { ...model, notices: ["Each game is kept, from its first move. There is none yet."] };
  }
  const { row, chosen } = pressInMenu(model.rows, model.row, key);
  if (chosen === undefined) {
    return { ...model, row, unknownKey: stepInMenu(key) === 0 ? key : undefined };
  }
  const offers = offersFor(model.progress, chosen);
  if (offers !== undefined) return { ...model, row, offers: { ...offers, row: 0 } };
  return { ...model, choice: chosen.choice, stop: DONE };
}

export function frameOf(model: LauncherMenu): Frame {
  const { rows, row, size, unknownKey, offers } = model;
  const notices = [...unknownKey ? [unknownKeyMessage(unknownKey)] : [], ...model.notices];
  const canvas = new Canvas(size);
  const lines = rows.flatMap((each, at) =>
    each.group === (rows[at - 1]?.group ?? "") ? [each] : [each.group, each]
  );
  const marked = rows[row];
  const isCut = ABOUT_COLUMN + marked.about.length > size.columns;
  const width = Math.max(1, size.columns - 2);
  const noticeLines = notices.flatMap((notice) => wrapCells(notice, width)).slice(0, NOTICE_ROWS);
  const details = `${isCut ? marked.about : ""} ${marked.totals}`.trim();
  const foot = [...noticeLines, ...details ? wrapCells(details, width) : []];
  const room = Math.max(1, size.rows - 3 - Math.max(DETAIL_ROWS, foot.length));
  const first = Math.max(0, lines.indexOf(marked) - room + 1);
  canvas.bar(0, "THREEFOLD   a battle, a temple and a dinosaur park");
  const shown = lines.slice(first, first + room);
  for (const [at, line] of shown.entries()) {
    if (typeof line === "string") canvas.write(1, 2 + at, line, { isBold: true, colour: "cyan" });
    else drawRow(canvas, 2 + at, line, line === marked);
  }
  const top = Math.max(2 + shown.length, size.rows - 1 - foot.length);
  for (const [at, text] of foot.entries()) {
    canvas.write(1, top + at, text, at < noticeLines.length ? { colour: "yellow" } : {});
  }
  const star = rows.some(({ unfinished }) => unfinished.length > 0) ? "   * unfinished" : "";
  canvas.bar(size.rows - 1, `A key, or arrows and Enter, plays   G my games   q quit${star}`);
  if (offers !== undefined) drawMenu(canvas, offers, offers.row);
  return canvas.frame;
}

function drawRow(canvas: Canvas, y: number, row: Row, isMarked: boolean): void {
  const { keys: [key], label, unfinished, medal, about } = row;
  const name = ` ${key}  ${label}${unfinished.length > 0 ? "*" : ""}`;
  canvas.write(1, y, name.padEnd(14), { isInverse: isMarked });
  if (medal !== null) canvas.write(16, y, medal, MEDAL_STYLES[medal]);
  canvas.write(ABOUT_COLUMN, y, about, {}, canvas.size.columns - ABOUT_COLUMN);
}
