import type { JSX } from "preact";
import type { Parsed } from "../../text/problem.ts";
import type { Action, Message, Reaction, UiTypes } from "../../ui/game_ui.ts";

export interface BoardProps<G extends UiTypes> {
  readonly state: G["state"];
  readonly ui: G["ui"];
  /** What the last move had to say. */
  readonly messages: readonly Message[];
  readonly actions: readonly Action<G["ui"]>[];
  readonly choose: (reaction: Reaction<G["ui"]>) => void;
}
