import type { JSX } from "preact";
import type { Effect, Send, UserFile } from "./effect.ts";

export type ShelvedFile = Readonly<{ name: string; text: string }>;

/** The texts, of any size, that a tool keeps for its user. The newest is first. */
export type Shelf = readonly ShelvedFile[];

export type ShelfChange = Readonly<{ add?: ShelvedFile; remove?: ShelvedFile }>;

export function changedShelf(shelf: Shelf, { add, remove }: ShelfChange): Shelf {
  const others = shelf.filter(({ text }) => text !== add?.text && text !== remove?.text);
  return add === undefined ? others : [add, ...others];
}

/** `keep` stores a short text, which comes back as `kept` after a reload. */
export type ToolEffect<Message, Job> =
  | Effect<Message, Job>
  /** The page shows a game from its save, and stores nothing of it. */
  | { readonly kind: "look"; readonly save: string }
  | { readonly kind: "shelf" } & ShelfChange
  | { readonly kind: "keep"; readonly text: string };

export type ToolStep<Model, Message, Job> = readonly [Model, readonly ToolEffect<Message, Job>[]];

export interface ToolVisit<Model> {
  /** What follows the tool's name and a `/` or `?` in the address. */
  readonly path: string;
  /** The page's address without its fragment, for making links. */
  readonly base: string;
  readonly cores: number;
  readonly kept: string | undefined;
  /** The tool as it was left, if this tab has had it open. Leaving cancelled its lanes. */
  readonly previous: Model | undefined;
}

/** What a tool's view, and each part of it, is given. */
export type ToolProps<Model, Message> = Readonly<{ model: Model; send: Send<Message> }>;

/** A screen that is not a game. The page draws its bar and heading, and holds its model. */
export interface Tool<Model, Message, Job> {
  readonly title: string;
  readonly about: string;
  readonly open: (visit: ToolVisit<Model>) => ToolStep<Model, Message, Job>;
  readonly update: (model: Model, message: Message) => ToolStep<Model, Message, Job>;
  /** The message for a file that is opened or dropped while the tool shows. */
  readonly fileMessage?: (file: UserFile) => Message;
  /** The message that answers a `shelf` effect. */
  readonly shelfMessage?: (shelf: Shelf) => Message;
  /** Runs in a worker, and may `report` on the way. What crosses threads must be plain data. */
  readonly work: (job: Job, report: Send<Message>) => Message;
  readonly View: (props: ToolProps<Model, Message>) => JSX.Element;
}

export type AnyTool = Tool<unknown, unknown, unknown>;

/** Hides a tool's types. The page only ever hands a tool what that same tool made. */
export function anyTool<Model, Message, Job>(tool: Tool<Model, Message, Job>): AnyTool {
  return tool as unknown as AnyTool;
}
