import type { Entry, Launch } from "../launcher/entries.ts";
import type { Choice, ListedGame, Offers } from "../launcher/menu.ts";
import type { Progress } from "../launcher/progress.ts";
import type { GameRecord } from "../launcher/record.ts";
import type { Files } from "../launcher/transfer.ts";
import type { Snapshot } from "../play/model.ts";
import type { Playback } from "../play/replay.ts";
import type { Step } from "../play/step.ts";
import type { Message as GameMessage, UiTypes } from "../screen/game_screen.ts";
import type { Screen } from "../screen/screen.ts";
import type { KeptInput, ScreenInput } from "../screen/update.ts";
import type { Effect, UserFile } from "../widgets/effect.ts";
import type { ShelfChange } from "../widgets/tool.ts";
import type { Games } from "./games.ts";
import type { Handout, Parts } from "./html.ts";

/** What the driver knows of the browser. */
export interface Host {
  /** The page's address without its fragment. */
  readonly base: string;
  readonly cores: number;
  /** What the page is made of, to write a copy of it. */
  readonly parts: Parts;
  /** Only in a page that was downloaded for one game. */
  readonly handout?: Handout;
}

/** A game on the page, played or replayed. */
export interface Stage {
  readonly entry: Entry;
  readonly title: string;
  readonly screen: Screen<UiTypes>;
  readonly local: unknown;
  /** The screen's messages as they were at the player's last choice. */
  readonly read: readonly GameMessage[];
}

export interface GamePage {
  readonly kind: "game";
  readonly launch: Launch;
  /** As it was last kept. A new game's is not stored before its first move. */
  readonly record: GameRecord;
  readonly stage: Stage;
  /** A game that is only looked at is never stored, whatever is played in it. */
  readonly isLooking: boolean;
  /** Whether it had ended when it was opened. */
  readonly wasFinished: boolean;
  /** How many ticks the game has been busy for. A long job gathers speed. */
  readonly busyTicks: number;
}

/** A replay, once `at` of its commands have been begun. */
export interface ReplayPoint {
  readonly at: number;
  readonly playback: Playback<UiTypes>;
  readonly stage: Stage;
  /** Whether it comes from a checkpoint, behind which undo cannot reach. */
  readonly isFromCheckpoint: boolean;
}

export interface ReplayPage extends ReplayPoint {
  readonly kind: "replay";
  /** The game that was played, if it is one of the launcher's. */
  readonly launch?: Launch;
  /** What watching would cost. Nothing is shown until the viewer agrees to that. */
  readonly forfeit?: string;
  /** How many lines of the recording lead to the start, and to the end of each command. */
  readonly stops: readonly number[];
  /** The game at even steps, so that going back is quick. */
  readonly checkpoints: readonly ReplayPoint[];
  readonly wanted: number;
  readonly isPlaying: boolean;
  readonly showsResult: boolean;
  /** What is wrong with the recording, once that has come to light. */
  readonly warning?: string;
}

export type Page =
  | { readonly kind: "blank" }
  | { readonly kind: "home" | "my-games"; readonly progress: Progress }
  | { readonly kind: "tool"; readonly name: string }
  | { readonly kind: "notice"; readonly title: string; readonly text: string }
  | GamePage
  | ReplayPage;

/** The page's own sheets. A game's are its screen's dialogs. */
export type PageSheet =
  | { readonly kind: "menu" | "share" | "about" }
  | { readonly kind: "thinking"; readonly task: PlannerJob["task"] } & Thought
  | { readonly kind: "offers"; readonly offers: Offers }
  | { readonly kind: "modes"; readonly file: UserFile } & ModeChoice
  | { readonly kind: "delete"; readonly game: ListedGame; readonly forfeit?: string };

/** The ways to play a file, and what was made of it. */
type ModeChoice = Readonly<{ entries: readonly Entry[]; notes: readonly string[] }>;

/** How far the planner has got, from 0 to 1, and at last a check's answers. */
type Thought = Readonly<{ done: number; lines?: readonly string[] }>;

export type PlannerJob = Readonly<{ task: "check" | "watch"; entry: string; recording: string }>;

export interface Toast {
  readonly text: string;
  /** Whether it stays until it is dismissed. */
  readonly stays?: boolean;
  readonly offersSave?: boolean;
  /** Text for the player to select, as the browser would not copy it. */
  readonly toCopy?: string;
}

export interface Model {
  readonly host: Host;
  readonly games: Games;
  readonly visit: Visit;
  readonly page: Page;
  /** The model of each tool that has been open, by its name. */
  readonly tools: ReadonlyMap<string, unknown>;
  /** A file that waits for the workbench to open. */
  readonly pending?: UserFile;
  /** The tool that opened the game, to which the bar's arrow then leads. */
  readonly opener?: string;
  readonly sheet?: PageSheet;
  readonly toast?: Toast;
  /** How many times My games has been asked for more. */
  readonly listPages: number;
  readonly hasWarnedOfStorage: boolean;
  /** Whether the browser has promised not to clear our storage. */
  readonly persistence: "unasked" | "asked" | "granted" | "denied";
}

/** An address, with a random number that was drawn on arriving at it. */
export type Visit = Readonly<{ hash: string; random: number }>;

export type ReplayMessage =
  | { readonly kind: "seek"; readonly at: number }
  | { readonly kind: "play"; readonly isPlaying: boolean }
  | { readonly kind: "result"; readonly shows: boolean }
  | { readonly kind: "tick" };

export type SendOutcome = "copied" | "shared" | "refused";

export type Message =
  | { readonly kind: "navigated"; readonly visit: Visit }
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "launch"; readonly choice: Choice }
  | { readonly kind: "delete"; readonly id: string }
  | { readonly kind: "game"; readonly input: ScreenInput<UiTypes> }
  | { readonly kind: "kept"; readonly record: GameRecord; readonly input: KeptInput }
  | { readonly kind: "local"; readonly local: unknown }
  | { readonly kind: "replay"; readonly message: ReplayMessage }
  | { readonly kind: "tool"; readonly name: string; readonly message: unknown }
  | Readonly<{ kind: "tool-opened"; name: string; path: string; kept?: string }>
  /** With `isProgress`, a file of any other kind is refused. `mode` is the one chosen for it. */
  | Readonly<{ kind: "file"; file: UserFile; isProgress?: boolean; mode?: string }>
  | { readonly kind: "sheet"; readonly sheet: PageSheet | undefined }
  | { readonly kind: "toast" } & Toast
  | { readonly kind: "dismiss" | "dismiss-offer" | "list-more" | "storage-failed" }
  | { readonly kind: "persisted"; readonly isGranted: boolean }
  | { readonly kind: "download"; readonly what: "save" | "recording" | "progress" }
  | { readonly kind: "download-page"; readonly hash: string; readonly isReplay: boolean }
  | { readonly kind: "sent"; readonly outcome: SendOutcome; readonly text: string }
  /** The tab was hidden, or else what it shows may be out of date. */
  | { readonly kind: "hidden" | "refresh" }
  /** `forfeit` agrees to what a replay costs, and `play-on` keeps the game on show as one's own. */
  | { readonly kind: "forfeit" | "play-on" }
  /** Replays the game on show, or else this script from the same start. */
  | { readonly kind: "watch"; readonly script?: string }
  | { readonly kind: "think"; readonly task: PlannerJob["task"] }
  | { readonly kind: "thought" } & Thought
  /** Asks for an effect, and changes nothing but to close the menu. */
  | { readonly kind: "ask"; readonly effect: Effect<Message> };

export type MessageOf<Kind> = Message & { readonly kind: Kind };

export type Job = PlannerJob | { readonly tool: string; readonly job: unknown };

export type StoreAction =
  | { readonly kind: "read" | "export" | "dismiss-offer" }
  | { readonly kind: "keep"; readonly record: GameRecord; readonly snapshot: Snapshot }
  /** Stores a game under a new id, and opens it. */
  | { readonly kind: "add"; readonly record: GameRecord; readonly random: number }
  | { readonly kind: "delete"; readonly id: string }
  | { readonly kind: "forfeit"; readonly random: number } & Pick<GameRecord, "entry" | "seed">
  | { readonly kind: "import"; readonly files: Files }
  | { readonly kind: "read-tool"; readonly name: string; readonly path: string }
  | { readonly kind: "write-tool"; readonly name: string; readonly text: string };

export type PageEffect =
  | Effect<Message, Job>
  | { readonly kind: "cancel-all" | "persist" }
  | { readonly kind: "shelf"; readonly tool: string } & ShelfChange
  | { readonly kind: "store"; readonly action: StoreAction };

export type PageStep = Step<Model, PageEffect>;

/** Sends a message after a delay. With no delay, it cancels the lane's timer. */
export function timer(lane: string, ms: number | undefined, message: Message): PageEffect {
  return ms === undefined ? { kind: "cancel", lane } : { kind: "timer", lane, ms, message };
}

export function onStore(action: StoreAction): PageEffect {
  return { kind: "store", action };
}
