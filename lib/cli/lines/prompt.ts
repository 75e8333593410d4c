// Line mode at a terminal: a line editor, with history, in front of line mode's reducer.
import { andThen, mapModel } from "../../play/step.ts";
import { type LineMode, promptOf } from "./model.ts";
import type { LineInput } from "./line_mode.ts";
import * as lineMode from "./line_mode.ts";
import type { FrontEffect, FrontStep, Stop } from "../../play/program.ts";
import { edit, type Editor, editorOf, inView, submit, textOf } from "../../terminal/editor.ts";
import type { Key } from "../../terminal/keys.ts";
import type { TerminalInput } from "../../terminal/model.ts";

/** After this many lines of a paste, Ctrl-C gets a chance to be read. */
const LINES_AT_ONCE = 500;

export interface Prompt {
  readonly lines: LineMode;
  readonly editor: Editor;
  /** Keys that were typed while the game was busy. */
  readonly keys: readonly Key[];
  readonly columns: number;
  readonly stop?: Stop;
}

type PromptStep = FrontStep<Prompt>;

export function openPrompt(lines: LineMode, columns: number): Prompt {
  return { lines, editor: editorOf(""), keys: [], columns };
}

export function update(model: Prompt, input: TerminalInput): PromptStep {
  switch (input.kind) {
    case "resized":
      return drawLine({ ...model, columns: input.size.columns });
    case "keys":
      return typeKeys({ ...model, keys: [...model.keys, ...input.keys] });
    default: {
      const sent = sendToLines(model, input);
      return andThen(sent, (next) => next.keys.length ? typeKeys(next) : [next, []]);
    }
  }
}

export function timeout({ lines, keys }: Prompt): number | undefined {
  return keys.length > 0 ? 0 : lineMode.timeout(lines);
}

function sendToLines(model: Prompt, input: LineInput): PromptStep {
  const step = lineMode.update(model.lines, input);
  return mapModel(step, (lines) => ({ ...model, lines, stop: lines.stop }));
}

/** Plays waiting lines until one needs more than its answer printed. */
function typeKeys(first: Prompt): PromptStep {
  let model = first;
  const effects: FrontEffect[] = [];
  for (let lines = 0; lines < LINES_AT_ONCE; lines++) {
    const [next, added] = typeLine(model);
    model = next;
    effects.push(...added);
    const isReady = next.lines.isAtPrompt && next.stop === undefined;
    if (next.keys.length === 0 || !isReady || added.some(({ kind }) => kind !== "print")) break;
  }
  return [model, effects];
}

/** Edits with the waiting keys, up to the first that ends a line. */
function typeLine(model: Prompt): PromptStep {
  if (!model.lines.isAtPrompt) return [model, []];
  let { editor } = model;
  for (const [at, key] of model.keys.entries()) {
    if (key === "ctrl-d" && textOf(editor) === "") {
      return sendToLines({ ...model, keys: [] }, { kind: "end" });
    }
    if (key === "enter") return submitLine({ ...model, editor, keys: model.keys.slice(at + 1) });
    // A paste is played a line at a time, and the rest of it waits as one key.
    const lineEnd = typeof key === "string" ? null : /\r\n?|\n/.exec(key.pasted);
    if (lineEnd !== null) {
      const { input, index, 0: { length } } = lineEnd;
      editor = edit(editor, { pasted: input.slice(0, index) });
      const keys = [{ pasted: input.slice(index + length) }, ...model.keys.slice(at + 1)];
      return submitLine({ ...model, editor, keys });
    }
    editor = edit(editor, key);
  }
  return drawLine({ ...model, editor, keys: [] });
}

function submitLine(model: Prompt): PromptStep {
  const { lines: { play, options }, editor } = model;
  const line = textOf(editor);
  const echo: FrontEffect = { kind: "print", text: `\r\x1b[K${promptOf(play, options)}${line}\n` };
  const echoed: PromptStep = [{ ...model, editor: submit(editor) }, [echo]];
  return andThen(echoed, (next) => sendToLines(next, { kind: "lines", lines: [line] }));
}

/** Writing the line's start a second time places the cursor, however wide its letters are. */
function drawLine(model: Prompt): PromptStep {
  const prompt = promptOf(model.lines.play, model.lines.options);
  const [before, after] = inView(model.editor, model.columns - prompt.length - 1);
  const text = `\r${prompt}${before}${after}\x1b[K${after === "" ? "" : `\r${prompt}${before}`}`;
  return [model, model.lines.isAtPrompt ? [{ kind: "print", text }] : []];
}
