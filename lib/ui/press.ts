// What one key does to a screen. It may queue orders, but plays none.
import type { Stepped } from "../engine/game.ts";
import { readOrders } from "../engine/orders.ts";
import { digestOf } from "../engine/recording.ts";
import { inMenu, scrolled } from "./dialogs.ts";
import { edited, editorOf, entered, textOf } from "./editor.ts";
import type { Key } from "./keys.ts";
import {
  type Dialog,
  hasEnded,
  mayPlayAgain,
  menuOf,
  NO_DIALOG,
  sceneOf,
  type Screen,
  summaryOf,
} from "./screen.ts";
import { type Common, COMMON_CHOICES, type Reaction } from "./skin.ts";

/** These close a menu that has no use for them, as does the key that opened it. */
const CLOSERS = ["escape", "enter", "q"];

export function press<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  key: Key,
): Screen<State, Command, Own> {
  const { dialog, editor } = model;
  const showing = (next: Dialog): typeof model => ({ ...model, dialog: next });
  if (dialog.kind === "typing") {
    if (key === "escape") return showing(NO_DIALOG);
    if (key !== "enter") return { ...model, editor: edited(editor, key) };
    const typed = reacting({ ...model, editor: entered(editor) }, { line: textOf(editor) });
    const quits = dialog.thenQuit && typed.orders.at(-1)?.kind === "save";
    return quits ? { ...typed, orders: [...typed.orders, { kind: "quit", text: "quit" }] } : typed;
  }
  if (typeof key !== "string") {
    const text = "Pasted text is not played as keys. Press : first, to paste a command.";
    return { ...model, messages: [...model.messages, { text, style: { colour: "yellow" } }] };
  }
  switch (dialog.kind) {
    case "none": {
      const next = reacting(model, inPlay(model, key));
      return next.dialog.kind === "menu"
        ? { ...next, dialog: { ...next.dialog, opener: key } }
        : next;
    }
    case "page": {
      const scroll = scrolled(dialog.page, dialog.scroll, key);
      return showing(scroll === undefined ? NO_DIALOG : { ...dialog, scroll });
    }
    case "summary":
      return inSummary(model, dialog.scroll, key);
    case "menu":
    case "quit": {
      const { index, chosen } = inMenu(menuOf(model).choices, dialog.index, key);
      if (chosen !== undefined) return reacting(showing({ ...dialog, index }), chosen.reaction);
      const closes = CLOSERS.includes(key) || dialog.kind === "menu" && key === dialog.opener;
      return showing(closes ? NO_DIALOG : { ...dialog, index });
    }
  }
}

function inPlay<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  key: string,
): Reaction<Own> {
  const common = COMMON_CHOICES.find((choice) => choice.key === (key === "ctrl-d" ? "q" : key));
  if (key === "enter" && hasEnded(model.sitting)) return { common: "summary" };
  return model.skin.press(sceneOf(model), key) ?? common?.reaction ?? {};
}

/** Only keys that play never holds down do anything here, so that no ending goes unseen. */
function inSummary<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  scroll: number,
  key: string,
): Screen<State, Command, Own> {
  if (key === "q" || key === "ctrl-d") return reacting(model, { line: "quit" });
  if (mayPlayAgain(model.sitting) && (key === "R" || key === "N" && model.origin.command)) {
    return { ...reacting(model, { line: "quit" }), again: key === "R" ? "same" : "new" };
  }
  if (key === "z" && mayUndo(model)) return reacting(model, { common: "undo" });
  if (key === "escape") return reacting(model, {});
  return {
    ...model,
    dialog: { kind: "summary", scroll: scrolled(summaryOf(model), scroll, key) ?? scroll },
  };
}

export function mayUndo<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
): boolean {
  return model.sitting.session.history.reach > 0;
}

export function reacting<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  { own = model.own, line = "", page, menu, common }: Reaction<Own>,
): Screen<State, Command, Own> {
  if (common !== undefined) return doing({ ...model, own }, common);
  const stays = model.dialog.kind === "menu" && model.dialog.name === menu;
  const opened: Dialog = menu === undefined ? NO_DIALOG : { kind: "menu", name: menu, index: 0 };
  const dialog: Dialog = stays ? model.dialog : page ? { kind: "page", page, scroll: 0 } : opened;
  return { ...model, own, dialog, orders: readOrders(model.sitting.game, line) };
}

function doing<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  common: Common,
): Screen<State, Command, Own> {
  const { sitting, skin, origin, editor, dialog } = model;
  const { game, options, session: { state } } = sitting;
  const typing = (text: string): typeof model => ({
    ...model,
    editor: editorOf(text, editor.history),
    dialog: { kind: "typing", thenQuit: dialog.kind === "quit" },
  });
  switch (common) {
    case "undo":
      return reacting(model, { line: "undo" });
    case "type":
      return typing("");
    case "guide":
      return reacting(model, { page: skin.guide(state) });
    case "summary":
      return { ...model, dialog: { kind: "summary", scroll: 0 } };
    case "save":
      if (options.save !== undefined && !options.savesAlways) {
        return reacting(model, { line: "save" });
      }
      // This game's own file, or else a name that no other game is likely to have taken.
      return typing(
        `save ${origin.file ?? `${game.name}-${digestOf(game, state).slice(0, 4)}.json`}`,
      );
    case "quit":
      if (options.savesAlways || hasEnded(sitting)) return reacting(model, { line: "quit" });
      return { ...model, dialog: { kind: "quit", index: 0 } };
  }
}
