// What one key does. It moves a cursor here, or else it chooses one of the screen's actions.
import type { Menu, Reaction, UiTypes } from "../screen/game_screen.ts";
import { actionForKey, actionsOf, menuOf } from "../screen/screen.ts";
import { type ScreenInput, update as updateScreen, withMessages } from "../screen/update.ts";
import { DONE, type FrontStep } from "../play/program.ts";
import { pressInMenu, scrollPage, stepInMenu } from "./dialogs.ts";
import { edit, editorOf, submit, textOf } from "./editor.ts";
import { type Key, unknownKeyMessage } from "./keys.ts";
import { pageOf, type Terminal } from "./model.ts";

export type TerminalStep = FrontStep<Terminal>;

export function press(model: Terminal, key: Key): TerminalStep {
  const { screen } = model;
  if (screen.dialog?.kind === "typing") return pressInEditor(model, key);
  if (typeof key !== "string") {
    return refuse(model, "Pasted text is not played as keys. Press : first, to paste a command.");
  }
  const name = nameOf(key);
  const menu = menuOf(screen);
  if (menu !== undefined) return pressInOpenMenu(model, menu, name);
  const page = pageOf(model);
  // A colon opens the prompt from a page too, or the command typed next would be read as keys.
  const opensPrompt = page && name === ":" && screen.dialog?.kind !== "summary";
  if (opensPrompt) return choose(model, { dialog: { kind: "typing", text: "" } });
  const row = page && scrollPage(page, model.row, name);
  if (row !== undefined) return [{ ...model, row }, []];
  const chosen = actionForKey(actionsOf(screen), name);
  if (chosen !== undefined) return choose({ ...model, menuKey: name }, chosen.reaction);
  // Escape with nothing to close is no mistake, nor is a key still held at the end card.
  if (name === "escape" || screen.dialog !== undefined) return [model, []];
  return refuse(model, unknownKeyMessage(name, " Press ? for the keys."));
}

/** Whether holding a key should press it again: to type, to scroll, to walk or to wait. */
export function mayRepeat({ screen }: Terminal, key: Key): boolean {
  if (typeof key !== "string" || screen.dialog?.kind === "typing") return true;
  if (screen.dialog?.kind === "menu") return stepInMenu(key) !== 0;
  if (screen.dialog !== undefined) return key === "pagedown" || key === "pageup";
  return actionForKey(actionsOf(screen), nameOf(key))?.repeats ?? false;
}

function nameOf(key: string): string {
  return key === " " ? "space" : key.replace("word-", "");
}

function refuse(model: Terminal, text: string): TerminalStep {
  return [{ ...model, screen: withMessages(model.screen, [{ text, tone: "refusal" }]) }, []];
}

function pressInEditor(model: Terminal, key: Key): TerminalStep {
  const { editor } = model;
  if (key === "escape") return choose(model, {});
  if (key !== "enter") return [{ ...model, editor: edit(editor, key) }, []];
  const line = textOf(editor);
  return sendToScreen({ ...model, editor: submit(editor) }, { kind: "typed", line });
}

function pressInOpenMenu(model: Terminal, { actions }: Menu<UiTypes>, key: string): TerminalStep {
  const { row, chosen } = pressInMenu(actions, model.row, key);
  if (chosen !== undefined) return choose({ ...model, row, menuKey: undefined }, chosen.reaction);
  const closes = ["escape", "enter", "q", model.menuKey].includes(key);
  if (closes) return choose(model, {});
  return stepInMenu(key) === 0 ? refuse(model, unknownKeyMessage(key)) : [{ ...model, row }, []];
}

function choose(model: Terminal, reaction: Reaction<UiTypes>): TerminalStep {
  return sendToScreen(model, { kind: "choose", reaction });
}

export function sendToScreen(model: Terminal, input: ScreenInput<UiTypes>): TerminalStep {
  const [screen, effects] = updateScreen(model.screen, input);
  const stop = screen.play.phase.kind === "closed" ? model.stop ?? DONE : undefined;
  const next = { ...model, screen, stop };
  const isSameDialog = JSON.stringify(screen.dialog) === JSON.stringify(model.screen.dialog);
  return [isSameDialog ? next : enterDialog(next), effects];
}

/** Keys that were pressed before an ending showed are dropped, so that the end card is seen. */
function enterDialog(model: Terminal): Terminal {
  const { editor, keys, screen: { dialog } } = model;
  const opened = dialog?.kind === "typing" ? editorOf(dialog.text, editor.history) : editor;
  return { ...model, row: 0, editor: opened, keys: dialog?.kind === "summary" ? [] : keys };
}
