// The launcher's menu, as a reducer and a view.
import { CTRL_C, DONE, type Step, type Stop, type Wait } from "../../engine/play/program.ts";
import type { Medal } from "../../engine/result.ts";
import { wrap } from "../../text/text.ts";
import { Canvas, type Frame, type Size, type Style } from "../../ui/canvas.ts";
import { type Choice, drawMenu, inMenu, type Menu } from "../../ui/dialogs.ts";
import type { TerminalInput } from "../../ui/skin.ts";
import { type Entry, isSameGame, type Launch } from "./entries.ts";
import { dayId, type Holdings } from "./home.ts";

/** A new game has no seed yet, unless it is the day's. It takes the place of any that it `discards`. */
export type Wish =
  | { readonly kind: "continue"; readonly launch: Launch }
  | {
    readonly kind: "new";
    readonly entry: Entry;
    readonly seed?: number;
    readonly discards?: Launch;
  }
  | { readonly kind: "leave"; readonly stop: Stop };

interface Row extends Choice<Wish> {
  readonly group: string;
  readonly about: string;
  readonly medal?: Medal;
  /** The unfinished game that this row would be started beside. */
  readonly unfinished?: Launch;
}

export interface Launcher {
  readonly rows: readonly Row[];
  readonly index: number;
  readonly size: Size;
  readonly notices: readonly string[];
  /** Whether to go on with an unfinished game, or to start afresh. */
  readonly question?: { readonly menu: Menu<Wish | undefined>; readonly index: number };
  readonly wish?: Wish;
}

const MEDAL_STYLES: Readonly<Record<Medal, Style>> = {
  gold: { colour: "yellow", isBold: true },
  silver: { isBold: true },
  bronze: { colour: "red" },
};
const ABOUT_COLUMN = 23;
const FOOT_ROWS = 4;

export function openLauncher(
  entries: readonly Entry[],
  today: Launch,
  holdings: Holdings,
  size: Size,
): Launcher {
  const { medals, unfinished, notices } = holdings;
  const rows: readonly Row[] = [
    ...unfinished.slice(0, 1).map((launch): Row => ({
      key: "c",
      group: "",
      label: "Continue",
      about: `Your last game: ${launch.entry.title}, seed ${launch.seed}.`,
      reaction: { kind: "continue", launch },
    })),
    {
      key: "y",
      group: "",
      label: "Today",
      about: `Today's challenge, the same for everyone: ${today.entry.title}.`,
      medal: medals.get(dayId(today)),
      unfinished: unfinished.find((each) => isSameGame(each, today)),
      reaction: { kind: "new", ...today },
    },
    ...entries.map((entry): Row => ({
      key: entry.key,
      group: entry.group,
      label: entry.title,
      about: entry.about,
      medal: medals.get(entry.id),
      unfinished: unfinished.find((each) => each.entry === entry),
      reaction: { kind: "new", entry },
    })),
  ];
  return { rows, index: 0, size, notices };
}

export function update(model: Launcher, input: TerminalInput<never>): Step<Launcher> {
  if (input.kind === "stop") return [{ ...model, wish: { kind: "leave", stop: input.stop } }, []];
  if (input.kind === "resized") return [{ ...model, size: input.size }, [{ kind: "repaint" }]];
  if (input.kind !== "keys") return [model, []];
  if (input.keys.includes("ctrl-z")) return [model, [{ kind: "suspend" }]];
  const keys = input.keys.filter((key) => typeof key === "string");
  return [keys.reduce(press, model), keys.includes("ctrl-l") ? [{ kind: "repaint" }] : []];
}

export function awaiting({ wish }: Launcher): Wait {
  return { kind: wish === undefined ? "user" : "nothing" };
}

function press(model: Launcher, key: string): Launcher {
  const { rows, question, wish } = model;
  if (wish !== undefined) return model;
  if (key === "ctrl-c") {
    return { ...model, wish: { kind: "leave", stop: CTRL_C } };
  }
  if (question !== undefined) {
    const { index, chosen } = inMenu(question.menu.choices, question.index, key);
    const isClosed = chosen !== undefined || key === "escape" || key === "q";
    return {
      ...model,
      wish: chosen?.reaction,
      question: isClosed ? undefined : { ...question, index },
    };
  }
  if (key === "q" || key === "ctrl-d") {
    return { ...model, wish: { kind: "leave", stop: DONE } };
  }
  const { index, chosen } = inMenu(rows, model.index, key);
  const { unfinished: launch, reaction, label } = rows[index];
  if (chosen === undefined || launch === undefined || reaction.kind !== "new") {
    return { ...model, index, wish: chosen?.reaction };
  }
  const choices = [
    {
      key: "c",
      label: `Continue it (seed ${launch.seed})`,
      reaction: { kind: "continue", launch } as const,
    },
    {
      key: "N",
      label: "Discard it, and start a new game",
      reaction: { ...reaction, discards: launch },
    },
  ];
  return {
    ...model,
    index,
    question: { menu: { title: `${label} has an unfinished game`, choices }, index: 0 },
  };
}

export function frameOf({ rows, index, size, notices, question }: Launcher): Frame {
  const canvas = new Canvas(size);
  const lines = rows.flatMap((row, at) =>
    row.group === (rows[at - 1]?.group ?? "") ? [row] : [row.group, row]
  );
  const marked = rows[index];
  const isCut = ABOUT_COLUMN + marked.about.length > size.columns;
  const told = notices.flatMap((notice) => wrap(notice, Math.max(1, size.columns - 2)));
  const foot = [...told, ...isCut ? wrap(marked.about, Math.max(1, size.columns - 2)) : []];
  const room = Math.max(1, size.rows - 3 - Math.max(FOOT_ROWS, told.length));
  const first = Math.max(0, lines.indexOf(marked) - room + 1);
  canvas.bar(0, "THREEFOLD   a battle, a temple and a dinosaur park");
  const shown = lines.slice(first, first + room);
  for (const [at, line] of shown.entries()) {
    if (typeof line === "string") canvas.write(1, 2 + at, line, { isBold: true, colour: "cyan" });
    else drawRow(canvas, 2 + at, line, line === marked, size.columns);
  }
  const top = Math.max(2 + shown.length, size.rows - 1 - foot.length);
  for (const [at, text] of foot.entries()) {
    canvas.write(1, top + at, text, at < told.length ? { colour: "yellow" } : {});
  }
  const star = rows.some(({ unfinished }) => unfinished) ? "   * unfinished" : "";
  canvas.bar(size.rows - 1, `A key, or arrows and Enter, plays   q quit${star}`);
  if (question !== undefined) drawMenu(canvas, size, question.menu, question.index);
  return canvas.frame;
}

function drawRow(canvas: Canvas, y: number, row: Row, isMarked: boolean, columns: number): void {
  const { key, label, unfinished, medal, about } = row;
  canvas.write(1, y, ` ${key}  ${label}${unfinished ? "*" : ""}`.padEnd(14), {
    isInverse: isMarked,
  });
  if (medal !== undefined) canvas.write(16, y, medal, MEDAL_STYLES[medal]);
  canvas.write(ABOUT_COLUMN, y, about, {}, columns - ABOUT_COLUMN);
}
