// What a game gives the page: how to draw it. The page draws the bar, the sheets and the menu.
import type { JSX } from "preact";
import type { Action, Menu, Message, Reaction, UiTypes } from "../../ui/game_ui.ts";
import type { Screen } from "../../ui/screen.ts";
import type { IconData } from "./icon.tsx";
import type { Theme } from "./theme.ts";

/** `Local` is what only the page's board remembers, such as a camera or a chosen square. */
export interface BoardProps<G extends UiTypes, Local> {
  readonly screen: Screen<G>;
  /** The state to draw, which is ahead of the session's during a long command. */
  readonly state: G["state"];
  /** The messages that came since the player's last choice. */
  readonly news: readonly Message[];
  /** The game's own actions, even while a dialog is open. */
  readonly actions: readonly Action<G["ui"]>[];
  readonly choose: (reaction: Reaction<G["ui"]>) => void;
  readonly local: Local;
  readonly setLocal: (local: Local) => void;
  /** In a replay `choose` does nothing, and whatever has the class `controls` is hidden. */
  readonly isReplay: boolean;
}

type Part<Props> = (props: Props) => JSX.Element | null;

export interface WebGame<G extends UiTypes, Local> {
  readonly theme: Theme;
  readonly firstLocal: (state: G["state"]) => Local;
  /** Called whenever the state to draw changes. */
  readonly localAfter?: (local: Local, state: G["state"]) => Local;
  /** The pause between the commands of one line, so that each can be seen. */
  readonly stepMs: number;
  /** The launcher's ID of the game that a state is most like. It chooses the poster. */
  readonly posterOf: (state: G["state"]) => string;
  /** A user's own game may bring a title. */
  readonly titleOf?: (state: G["state"]) => string | undefined;
  readonly Poster: Part<{ readonly id: string }>;
  /** Fills the space under the bar. */
  readonly Board: Part<BoardProps<G, Local>>;
  /** At most three short lines. */
  readonly briefing: (state: G["state"]) => readonly (readonly [IconData, string])[];
  /** The rules and the legend. The page adds the keys. */
  readonly Help: Part<BoardProps<G, Local>>;
  readonly Chart?: Part<BoardProps<G, Local>>;
  /** The body of an open menu, if it is more than a list of rows, as a shop is. */
  readonly menuBody?: (menu: Menu<G["ui"]>, props: BoardProps<G, Local>) => JSX.Element | undefined;
  /** The IDs of the actions that have no button on the board. The page's Menu lists them. */
  readonly inMenu: readonly string[];
  /** The end card's title, and its body. The page adds the medal, the record and the buttons. */
  readonly ending: (state: G["state"]) => string;
  readonly Result: Part<BoardProps<G, Local>>;
  /** Why the game ended as it did. The end card leads to it. */
  readonly Review?: Part<BoardProps<G, Local>>;
  /** What a screen reader hears after the news: whatever the next choice depends on. */
  readonly spoken: (state: G["state"], ui: G["ui"]) => string;
}
