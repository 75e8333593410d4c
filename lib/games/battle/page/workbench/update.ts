import * as E from "fp-ts/lib/Either.js";
import { changedShelf, type Shelf, type ShelfChange } from "../../../../widgets/tool.ts";
import type { ShelvedFile, ToolProps, ToolStep, ToolVisit } from "../../../../widgets/tool.ts";
import { andThen } from "../../../../play/step.ts";
import type { Parsed, Problem } from "../../../../text/problem.ts";
import { decodeText, type Source } from "../../../../text/text.ts";
import { analyse, type Analysis } from "./analysis.ts";
import { EXAMPLE, randomRound } from "./examples.ts";
import { type ArrayName, type Frame, framesOf } from "./frames.ts";

/** More than this would slow the text box, so it is held as a file and read in a worker. */
export const MAX_IN_BOX = 50_000;

const [SLOW_MS, QUICK_MS] = [1700, 600];

export interface Model {
  readonly text: string;
  /** The user's last text, which an example, a random Round or an empty box only stands in for. */
  readonly ownText: string;
  /** While there is one, it stands in for the text. */
  readonly file?: ShelvedFile;
  /** Each Round of the user's that another has replaced, or that is too long for the box. */
  readonly shelf: Shelf;
  /** The earlier Round whose Delete waits for a yes. */
  readonly toDelete?: ShelvedFile;
  readonly isReading: boolean;
  readonly problems: readonly Problem[];
  /** Of the last input that had no problem, so that the screen holds still while one types. */
  readonly analysis?: Analysis;
  readonly array: ArrayName;
  readonly frames: readonly Frame[];
  readonly at: number;
  readonly isPlaying: boolean;
  readonly randomRounds: number;
}

export type Message =
  | { readonly kind: "typed"; readonly text: string }
  | { readonly kind: "opened"; readonly name: string; readonly source: Source }
  | { readonly kind: "shelf"; readonly shelf: Shelf }
  | { readonly kind: "delete"; readonly round: ShelvedFile }
  | { readonly kind: "ask-to-delete"; readonly round?: ShelvedFile }
  | { readonly kind: "pick-file" | "random" | "example" | "clear" | "tick" }
  | { readonly kind: "choose-round"; readonly index: number }
  | { readonly kind: "analysed"; readonly analysis: Parsed<Analysis> }
  | { readonly kind: "choose-sort"; readonly array: ArrayName }
  | { readonly kind: "seek"; readonly at: number }
  | { readonly kind: "play"; readonly isPlaying: boolean };

export type Reading = Readonly<{ source: Source; index: number }>;

export type Props = ToolProps<Model, Message>;

type BenchStep = ToolStep<Model, Message, Reading>;

export function open({ previous, kept = EXAMPLE }: ToolVisit<Model>): BenchStep {
  const model: Model = previous ?? {
    ...{ text: kept, ownText: kept, shelf: [], isReading: false, problems: [], randomRounds: 0 },
    ...{ array: "a1", frames: [], at: 0, isPlaying: false },
  };
  // What another tab has typed goes on the shelf, as typing here will overwrite it.
  const shelved = kept === model.ownText ? withShelf(model, {}) : shelve(model, kept);
  const isRead = previous?.isReading === false;
  return andThen(shelved, (next) => isRead ? [{ ...next, isPlaying: false }, []] : read(next, 0));
}

export function update(model: Model, message: Message): BenchStep {
  switch (message.kind) {
    case "typed": {
      const type = (next: Model): BenchStep =>
        withText(next, message.text, model.analysis?.index ?? 0);
      const isOwn = model.text === model.ownText || message.text === model.ownText;
      return isOwn ? type(model) : andThen(shelve(model, model.ownText), type);
    }
    case "opened": {
      const text = decodeText(message.source).replace(/\r\n?/g, "\n");
      const file = { name: message.name, text };
      return text.length > MAX_IN_BOX
        ? andThen(withShelf(model, { add: file }), (next) => read({ ...next, file }, 0))
        : andThen(shelve(model, model.ownText), (next) => withText(next, text, 0));
    }
    case "shelf": {
      // A Round that storage has refused stays on this tab's shelf.
      const keep = (shelf: Shelf, add: ShelvedFile): Shelf => changedShelf(shelf, { add });
      return [{ ...model, shelf: model.shelf.reduceRight(keep, message.shelf) }, []];
    }
    case "ask-to-delete":
      return [{ ...model, toDelete: message.round }, []];
    case "delete":
      return withShelf({ ...model, toDelete: undefined }, { remove: message.round });
    case "pick-file":
      return [model, [{ kind: "pick-file" }]];
    case "random": {
      const randomRounds = model.randomRounds + 1;
      return read({ ...model, randomRounds, text: randomRound(randomRounds), file: undefined }, 0);
    }
    case "example":
      return read({ ...model, text: EXAMPLE, file: undefined }, 0);
    case "clear":
      return read({ ...model, text: "", file: undefined }, 0);
    case "choose-round":
      return read(model, message.index);
    case "analysed":
      return [withAnalysis(model, message.analysis), []];
    case "choose-sort":
      return [rewound({ ...model, array: message.array }), []];
    case "seek":
      return [{ ...model, at: message.at, isPlaying: false }, []];
    case "play":
      if (!message.isPlaying) return [{ ...model, isPlaying: false }, []];
      return playFrom(model, model.at + 1 < model.frames.length ? model.at + 1 : 0);
    case "tick":
      return model.isPlaying ? playFrom(model, model.at + 1) : [model, []];
  }
}

export function isOwnRound(text: string): boolean {
  return text !== EXAMPLE && text.trim() !== "";
}

/** Puts a text of the user's on the shelf, under its first line. */
function shelve(model: Model, text: string): BenchStep {
  const name = text.trim().split("\n")[0].slice(0, 40);
  return withShelf(model, isOwnRound(text) ? { add: { name, text } } : {});
}

/** The model changes at once, so that a Round can be had back in this tab if storage is refused. */
function withShelf(model: Model, change: ShelfChange): BenchStep {
  return [{ ...model, shelf: changedShelf(model.shelf, change) }, [{ kind: "shelf", ...change }]];
}

function withText(model: Model, text: string, index: number): BenchStep {
  const [next, effects] = read({ ...model, text, ownText: text, file: undefined }, index);
  return [next, [...effects, { kind: "keep", text }]];
}

function read(model: Model, index: number): BenchStep {
  if (model.file === undefined) {
    return [withAnalysis(model, analyse(model.text, index)), [{ kind: "cancel", lane: "read" }]];
  }
  const job = { source: model.file.text, index };
  const reading = { ...model, isReading: true, problems: [], isPlaying: false };
  return [reading, [{ kind: "work", lane: "read", job }]];
}

function withAnalysis(model: Model, analysis: Parsed<Analysis>): Model {
  return E.isLeft(analysis)
    ? { ...model, isReading: false, problems: analysis.left, isPlaying: false }
    : rewound({ ...model, isReading: false, problems: [], analysis: analysis.right });
}

function rewound(model: Model): Model {
  const traces = model.analysis?.traces;
  return { ...model, frames: traces ? framesOf(traces, model.array) : [], at: 0, isPlaying: false };
}

/** The first two steps of each kind stay long enough to read. The rest only repeat them. */
function playFrom(model: Model, at: number): BenchStep {
  const { frames } = model;
  if (at >= frames.length - 1) return [{ ...model, at, isPlaying: false }, []];
  const alike = frames.slice(0, at).filter(({ phase }) => phase === frames[at].phase);
  const ms = alike.length < 2 || frames[at].items.length === 0 ? SLOW_MS : QUICK_MS;
  const timer = { kind: "timer", lane: "play", ms, message: { kind: "tick" } } as const;
  return [{ ...model, at, isPlaying: true }, [timer]];
}
