// Play is a reducer too. These are the words in which it talks to the shell.
import type { Either } from "fp-ts/lib/Either.js";
import type { Medal } from "../result.ts";

export type Signal = "SIGINT" | "SIGTERM" | "SIGHUP";

/** The status that a shell gives a process which a signal killed. */
export const SIGNAL_STATUS: Readonly<Record<Signal, number>> = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGTERM: 143,
};

/** Output gathers to about this many characters before it is written. */
export const BATCH_SIZE = 32_768;

/** Why play stops. */
export type Stop =
  | { readonly kind: "done" }
  | { readonly kind: "failed"; readonly message: string }
  | { readonly kind: "interrupted"; readonly signal: Signal };

export const DONE: Stop = Object.freeze({ kind: "done" });
/** Ctrl-C read as a key, where the terminal sends no signal for it. */
export const CTRL_C: Stop = Object.freeze({ kind: "interrupted", signal: "SIGINT" });

/** A save is `ordered` by a command, `routine` as the game goes, or `final` on the way out. */
export type Occasion = "ordered" | "routine" | "final";

export type Effect =
  | { readonly kind: "print" | "note"; readonly text: string }
  | { readonly kind: "record" | "append"; readonly path: string; readonly text: string }
  | {
    readonly kind: "save";
    readonly path: string;
    readonly text: string;
    readonly occasion: Occasion;
  }
  | { readonly kind: "load"; readonly path: string }
  | { readonly kind: "award"; readonly medal: Medal }
  | { readonly kind: "suspend" | "repaint" };

/** What became of an effect. A `Left` is a complaint that names the file. */
export type Reply<State> =
  | { readonly kind: "saved"; readonly occasion: Occasion; readonly file: Either<string, string> }
  | {
    readonly kind: "loaded";
    readonly game: Either<string, { readonly file: string; readonly state: State }>;
  }
  | { readonly kind: "unrecorded"; readonly complaint: string };

/** What every front end hears. Each adds its own: lines, or keys. */
export type Input<State> =
  | { readonly kind: "tick" }
  | { readonly kind: "stop"; readonly stop: Stop }
  | Reply<State>;

/** What a model waits for: the user, for `ms` at the most before a tick; or nothing any more. */
export type Wait = { readonly kind: "user"; readonly ms?: number } | { readonly kind: "nothing" };

/** The wait of a model that has work in hand: it takes only what has come already. */
export const BUSY: Wait = Object.freeze({ kind: "user", ms: 0 });

export type Step<Model> = readonly [Model, readonly Effect[]];

export interface Program<Model, Heard> {
  readonly update: (model: Model, input: Heard) => Step<Model>;
  readonly awaiting: (model: Model) => Wait;
}

/** Runs `next` on a step's model, and keeps the effects of both. */
export function andThen<From, To>(
  [model, effects]: Step<From>,
  next: (model: From) => Step<To>,
): Step<To> {
  const [later, more] = next(model);
  return [later, [...effects, ...more]];
}

/** A child's step as its parent's. */
export function within<Child, Parent>(
  [child, effects]: Step<Child>,
  hold: (child: Child) => Parent,
): Step<Parent> {
  return [hold(child), effects];
}
