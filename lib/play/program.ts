// What a front end that runs in a process says to the shell, beside the effects of play.
import type { GameTypes } from "../engine/game.ts";
import type { EffectResult, PlayEffect } from "./model.ts";
import type { Step } from "./step.ts";

export type Signal = "SIGINT" | "SIGTERM" | "SIGHUP" | "SIGQUIT";

/** Output gathers to about this many characters before it is written. */
export const BATCH_SIZE = 32_768;

/** Why a front end stopped. */
export type Stop =
  | { readonly kind: "done" }
  | { readonly kind: "failed"; readonly message: string }
  | { readonly kind: "interrupted"; readonly signal: Signal };

export const DONE: Stop = Object.freeze({ kind: "done" });

/** The first reason stands, unless it was `done`: printing the last output may still fail. */
export function laterStop(first: Stop | undefined, second: Stop): Stop {
  return first === undefined || first.kind === "done" ? second : first;
}

export type FrontEffect =
  | PlayEffect
  | { readonly kind: "print" | "printError"; readonly text: string };

/** What every front end takes. Each adds its own: lines, or keys. */
export type FrontInput<G extends GameTypes> =
  | { readonly kind: "tick" }
  | { readonly kind: "stop"; readonly stop: Stop }
  | EffectResult<G>;

export type FrontStep<Model> = Step<Model, FrontEffect>;
