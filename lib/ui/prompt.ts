// Line mode at a terminal: an editor, with history, in front of the engine's line reducer.
import type { Stepped } from "../engine/game.ts";
import * as lines from "../engine/play/lines.ts";
import {
  andThen,
  CTRL_C,
  type Effect,
  type Step,
  type Wait,
  within,
} from "../engine/play/program.ts";
import { promptOf } from "../engine/play/voice.ts";
import { edited, type Editor, editorOf, entered, inView, textOf } from "./editor.ts";
import type { Key } from "./keys.ts";
import type { TerminalInput } from "./skin.ts";

export interface Prompt<State extends Stepped, Command> {
  readonly play: lines.Lines<State, Command>;
  readonly editor: Editor;
  /** Keys that were typed while the game was busy. */
  readonly ahead: readonly Key[];
  readonly columns: number;
}

export function openPrompt<State extends Stepped, Command>(
  play: lines.Lines<State, Command>,
  columns: number,
): Prompt<State, Command> {
  return { play, editor: editorOf(""), ahead: [], columns };
}

export function update<State extends Stepped, Command>(
  model: Prompt<State, Command>,
  input: TerminalInput<State>,
): Step<Prompt<State, Command>> {
  switch (input.kind) {
    case "resized":
      return shown({ ...model, columns: input.size.columns });
    case "keys": {
      const { keys } = input;
      if (keys.includes("ctrl-c")) {
        return passed(model, { kind: "stop", stop: CTRL_C });
      }
      const ahead = [...model.ahead, ...keys.flatMap(lineByLine)];
      return andThen(
        [{ ...model, ahead }, keys.includes("ctrl-z") ? [{ kind: "suspend" }] : []],
        typed,
      );
    }
    default:
      return andThen(
        passed(model, input),
        (next) => next.ahead.length > 0 ? typed(next) : [next, []],
      );
  }
}

export function awaiting<State extends Stepped, Command>(model: Prompt<State, Command>): Wait {
  const wait = lines.awaiting(model.play);
  return wait.kind === "user" && model.ahead.length > 0 ? { ...wait, ms: 0 } : wait;
}

/** Pasted lines are played as lines, as they would be with no editor. */
function lineByLine(key: Key): readonly Key[] {
  if (typeof key === "string") return [key];
  return key.pasted.split(/\r\n?|\n/).flatMap((pasted) => ["enter", { pasted }]).slice(1);
}

function passed<State extends Stepped, Command>(
  model: Prompt<State, Command>,
  input: lines.LinesInput<State>,
): Step<Prompt<State, Command>> {
  return within(lines.update(model.play, input), (play) => ({ ...model, play }));
}

/** Edits with the keys that wait, as far as the first that ends a line. */
function typed<State extends Stepped, Command>(
  model: Prompt<State, Command>,
): Step<Prompt<State, Command>> {
  if (!model.play.isAtPrompt) return [model, []];
  let { editor } = model;
  for (const [at, key] of model.ahead.entries()) {
    if (key === "ctrl-d" && textOf(editor) === "") {
      return passed({ ...model, ahead: [] }, { kind: "end" });
    }
    if (key !== "enter") {
      editor = edited(editor, key);
      continue;
    }
    const line = textOf(editor);
    const echo: Effect = { kind: "print", text: `\r\x1b[K${promptFor(model)}${line}\n` };
    const next = {
      ...model,
      editor: entered(editor),
      ahead: model.ahead.slice(at + 1),
    };
    return andThen([next, [echo]], (each) => passed(each, { kind: "lines", lines: [line] }));
  }
  return shown({ ...model, editor, ahead: [] });
}

/** Writing the line's start again puts the cursor in its place, however wide its letters are. */
function shown<State extends Stepped, Command>(
  model: Prompt<State, Command>,
): Step<Prompt<State, Command>> {
  const prompt = promptFor(model);
  const [before, after] = inView(model.editor, model.columns - prompt.length - 1);
  const text = `\r${prompt}${before}${after}\x1b[K${after === "" ? "" : `\r${prompt}${before}`}`;
  return [model, model.play.isAtPrompt ? [{ kind: "print", text }] : []];
}

function promptFor<State extends Stepped, Command>({ play }: Prompt<State, Command>): string {
  return promptOf(play.sitting, play.manner);
}
