import type { Species } from "../rules/species.ts";

const HAPPENINGS = [
  "laid",
  "hatched",
  "grown",
  "starving",
  "starved",
  "died-old",
  "killed",
] as const;

export type Happening = (typeof HAPPENINGS)[number];

/** How often something happened to a species during one command. */
export interface Tally {
  readonly kind: Happening;
  readonly species: string;
  readonly count: number;
  /** The killer's species. */
  readonly by?: string;
}

export function isTally(event: { readonly kind: string }): event is Tally {
  return HAPPENINGS.some((kind) => kind === event.kind);
}

export interface Attack {
  readonly kind: "attacked";
  readonly species: string;
  /** 0 for a miss. */
  readonly damage: number;
}

/** Gathers what happens over a command's turns. It counts, so a long wait costs no memory. */
export class News {
  readonly #tallies = new Map<string, Tally>();
  readonly attacks: Attack[] = [];
  /** The species of a captive-bred animal that has grown up and so wins the game. */
  winner: string | undefined;

  tell(kind: Happening, { name: species }: Species, killer?: Species): void {
    const key = kind + species + (killer?.name ?? "");
    const count = (this.#tallies.get(key)?.count ?? 0) + 1;
    const by = killer?.name;
    this.#tallies.set(key, by ? { kind, species, count, by } : { kind, species, count });
  }

  get tallies(): readonly Tally[] {
    return [...this.#tallies.values()];
  }
}
