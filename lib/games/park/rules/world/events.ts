const DEATHS = ["starved", "died-old", "killed"] as const;
const LIFE_EVENT_KINDS = ["laid", "hatched", "grown", "starving", ...DEATHS] as const;

export type LifeEventKind = (typeof LIFE_EVENT_KINDS)[number];

/** How many times one thing happened to a species. */
export interface LifeEvent {
  readonly kind: LifeEventKind;
  readonly species: string;
  readonly count: number;
  /** The killer's species. */
  readonly by?: string;
}

export interface Attack {
  readonly kind: "attacked";
  readonly species: string;
  /** 0 for a miss. */
  readonly damage: number;
}

/** What happened in the park's half of a turn. A champion's growing up wins a classic game. */
export type TickEvent = LifeEvent | Attack | Readonly<{ kind: "champion"; species: string }>;

export function isLifeEvent(event: { readonly kind: string }): event is LifeEvent {
  return LIFE_EVENT_KINDS.some((kind) => kind === event.kind);
}

/** Adds up the counts of like events, in the order in which each first occurs. */
export function summed(tallies: readonly LifeEvent[]): readonly LifeEvent[] {
  const totals = new Map<string, LifeEvent>();
  for (const tally of tallies) {
    const key = tally.kind + tally.species + (tally.by ?? "");
    totals.set(key, { ...tally, count: tally.count + (totals.get(key)?.count ?? 0) });
  }
  return [...totals.values()];
}
