import type { Effect, UserFile } from "../front/web/effect.ts";

/** What the driver knows of the browser. */
export interface Host {
  /** The page's address without its fragment. */
  readonly base: string;
  readonly cores: number;
  /** The licences of all that the page bundles. */
  readonly notices: string;
}

export interface Model {
  readonly host: Host;
  readonly tool: string | undefined;
  /** The model of each tool that has been open, by its name. */
  readonly tools: ReadonlyMap<string, unknown>;
}

export type Message =
  | { readonly kind: "navigated"; readonly hash: string }
  | { readonly kind: "file"; readonly file: UserFile }
  | { readonly kind: "toast"; readonly text: string }
  | { readonly kind: "tool"; readonly name: string; readonly message: unknown };

export interface Job {
  readonly tool: string;
  readonly job: unknown;
}

export type PageEffect = Effect<Message, Job> | { readonly kind: "cancel-all" };

export type Step = readonly [Model, readonly PageEffect[]];
