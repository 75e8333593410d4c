import { battleWeb } from "../battle/web/game.tsx";
import type { WebGame, WebTypes } from "../front/web/web_game.ts";
import { type Entry, listEntries, ownEntries, type Starter } from "../launcher/entries.ts";
import { parkWeb } from "../park/web/game.tsx";
import { templeWeb } from "../temple/web/game.tsx";

export const LISTED: readonly Entry[] = listEntries();
export const ENTRIES: readonly Entry[] = [...LISTED, ...ownEntries(LISTED)];

const WEB_GAMES = { battle: battleWeb, temple: templeWeb, park: parkWeb };

export type AnyGame = Starter<WebTypes> & { readonly web: WebGame<WebTypes> };

/** Hides a game's types. The page only ever hands a game what that same game made. */
export function gameOf(entry: Entry): AnyGame {
  return { ...entry, web: WEB_GAMES[entry.kind] } as unknown as AnyGame;
}

export function entryOf(id: string): Entry | undefined {
  return ENTRIES.find((entry) => entry.id === id);
}

export function isOwn({ group }: Entry): boolean {
  return group === "Your own";
}
