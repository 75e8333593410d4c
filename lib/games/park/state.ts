import type { Status } from "../../engine/game.ts";
import type { Errand, Outcome, Tend } from "./errands/errand.ts";
import type { Direction } from "./rules/grid.ts";
import type { ActiveScenario } from "./scenario.ts";
import type { Attack, LifeEvent } from "./rules/world/events.ts";
import type { Log } from "./rules/world/log.ts";
import type { Area, MapName, Place, World } from "./rules/world/world.ts";

export const LONGEST_WAIT = 10_000;
/** The most of one ware in a purchase or in the bag. */
export const MAX_OF_A_WARE = 1_000_000;

export function bagLimit(ware: string): number {
  return ware === "boat" ? 1 : MAX_OF_A_WARE;
}

/** A move of one turn. `thing` is all or part of a ware's name, or empty for "it". */
export type Action =
  | { readonly kind: "step" | "fence" | "unfence"; readonly direction: Direction }
  | { readonly kind: "buy"; readonly thing: string; readonly count: number }
  | {
    readonly kind: "sell";
    readonly thing: string;
    readonly count: number;
    readonly all?: true;
    /** A species' name means its egg or corpse, even beside the animal. */
    readonly isFromBag?: true;
  }
  | Readonly<{ kind: "drop"; thing: string; direction?: Direction; all?: true }>
  | { readonly kind: "feed" | "tag"; readonly direction?: Direction; readonly species?: string }
  | { readonly kind: "take"; readonly thing?: string; readonly all?: true };

/** A move of many turns. `turns` is the most that it may take. */
export type Journey =
  | { readonly kind: "wait"; readonly turns: number }
  | {
    readonly kind: "chase";
    readonly species?: string;
    /** Where the one to follow stands now. It overrides `species`. */
    readonly at?: readonly [number, number];
    readonly turns?: number;
  }
  | Readonly<{ kind: "go"; to: "shop" | readonly [number, number]; turns?: number }>;

export type Move = Action | Journey;

/** A job that is played as ordinary moves. A screen chooses an errand, and only `tend` is typed. */
export type Chore = Tend | { readonly kind: "errand"; readonly errand: Errand };

export const PAGES = ["look", "map", "inventory", "shop", "census", "goals"] as const;

export type PageName = (typeof PAGES)[number];

/**
 * A move, or a question that takes no turn.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const wait: park.Command = { kind: "wait", turns: 10 };
 * assertEquals(park.view(park.reduce(park.start(1), wait)).turn, 10);
 * ```
 */
export type Command = Move | Chore | { readonly kind: PageName | "hint" } | {
  readonly kind: "examine";
  readonly thing: string;
};

export type RefusalCode =
  | "over"
  | "unknown-command"
  | "bad-count"
  | "blocked"
  | "needs-boat"
  | "no-way"
  | "already-there"
  | "not-at-shop"
  | "not-for-sale"
  | "not-wanted"
  | "ambiguous"
  | "cannot-afford"
  | "bag-full"
  | "not-in-bag"
  | "no-tag"
  | "nothing-to-take"
  | "cannot-drop"
  | "no-dinosaur"
  | "no-species"
  | "no-such-thing"
  | "none-to-chase"
  | "too-young"
  | "starving"
  | "no-suitable-feed"
  | "nothing-to-tend"
  | "cannot-fence"
  | "no-fence";

/** `subject` names what the refusal is about, where there is such a thing. */
export interface Refusal {
  readonly kind: "refused";
  readonly code: RefusalCode;
  readonly subject?: string;
  /** Why text could not be read as a command. */
  readonly message?: string;
}

export type PlayerEvent =
  | { readonly kind: "moved" | "fenced" | "unfenced"; readonly direction: Direction }
  | { readonly kind: "crossed"; readonly map: MapName }
  | { readonly kind: "waited"; readonly turns: number }
  | {
    readonly kind: "tended";
    readonly turns: number;
    readonly meals: number;
    /** Why it stopped, unless its time was up or another event stopped it. */
    readonly stop?: "no-food" | "no-way";
  }
  | { readonly kind: "errand" } & Outcome
  | { readonly kind: "travelled"; readonly turns: number; readonly arrived: boolean }
  | Readonly<{ kind: "bought" | "sold"; thing: string; count: number; money: number }>
  | { readonly kind: "taken"; readonly thing: string }
  | { readonly kind: "dropped"; readonly thing: string; readonly stranded: boolean }
  | { readonly kind: "fed"; readonly species: string; readonly thing: string }
  | { readonly kind: "tagged"; readonly species: string; readonly money: number };

/**
 * Something that happened in the last step. Its `kind` tells what, as in the JSON output.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const [event]: readonly park.Event[] = park.reduce(park.start(1), { kind: "take" }).events;
 * assertEquals(event, { kind: "refused", code: "nothing-to-take" });
 * ```
 */
export type Event =
  | PlayerEvent
  | LifeEvent
  | Attack
  | Refusal
  | { readonly kind: "opened" | "stuck" | "won" | "lost" }
  | { readonly kind: "warned"; readonly text: string; readonly turns: number }
  | { readonly kind: "changed"; readonly text: string }
  | { readonly kind: "overrun"; readonly reason: string }
  | { readonly kind: "examined"; readonly thing: string }
  | { readonly kind: "shown"; readonly page: PageName }
  | { readonly kind: "hint"; readonly command: string | null; readonly reason: string };

export interface Player extends Place {
  readonly health: number;
  readonly money: number;
  /** A count above 0 for each ware's name. */
  readonly bag: Readonly<Record<string, number>>;
}

/**
 * A game in progress. Read `events`, and the rest through `view`: other fields are private.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const state: park.State = park.reduce(park.start(1), { kind: "step", direction: "s" });
 * assertEquals(state.events[0], { kind: "moved", direction: "s" });
 * ```
 */
export interface State extends World {
  readonly player: Player;
  /** The species of the captive-bred animal whose growing up won the game. */
  readonly winner: string | null;
  /** Absent from a classic game. */
  readonly scenario?: ActiveScenario;
  readonly log?: Log;
  /** When a release found no room, for the check. No rule reads it, and no save holds it. */
  readonly crowdedTurns?: readonly number[];
  readonly events: readonly Event[];
}

/**
 * `lost` once the player is knocked out, and `won` once a captive-bred tyrannosaurus is an adult.
 * A scenario ends by its own goals, losses and deadline.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * assertEquals(park.status(park.start(1)), "playing");
 * ```
 */
export function status(state: State): Status {
  if (state.player.health === 0) return "lost";
  if (state.scenario?.ending) return state.scenario.ending.kind === "won" ? "won" : "lost";
  return state.winner === null ? "playing" : "won";
}

/** The map that the player is on. */
export function areaOf(state: State): Area {
  return state.areas[state.player.map];
}

export function refuse(state: State, code: RefusalCode, subject?: string): State {
  const refusal: Refusal = { kind: "refused", code };
  return { ...state, events: [subject === undefined ? refusal : { ...refusal, subject }] };
}

/** The state after the player's half of a turn, with its one event. */
export function played(state: State, event: PlayerEvent, change: Partial<Player> = {}): State {
  return { ...state, player: { ...state.player, ...change }, events: [event] };
}
