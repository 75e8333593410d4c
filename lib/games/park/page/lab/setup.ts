// What the lab is set to. It is spelt as the flags of `park simulate`, in a command and in a link.
import { sortedBy } from "../../../../engine/collections.ts";
import { labelOf, valueOf } from "../../experiments/design.ts";
import type { Change } from "../../rules/world/changes.ts";

/** The values that a slider can take. */
export type Stops = Readonly<{ from: number; to: number; step: number }>;

/** One of the changes, by its index, is also run at each of these stops. */
export interface Sweep extends Stops {
  readonly index: number;
}

export interface Setup {
  /** The name of a built-in scenario, or of a file. Without one, it is the classic park. */
  readonly scenario?: string;
  /** The name of a rules file. */
  readonly rules?: string;
  /** The packed contents of the user's scenario file and rules file. */
  readonly files?: Readonly<Partial<Record<FileFlag, string>>>;
  readonly seed: number;
  readonly runs: number;
  readonly turns: number;
  /** Each has a control of its own. */
  readonly changes: readonly Change[];
  /** One gives a curve, and two a heat map. */
  readonly sweeps: readonly Sweep[];
}

export const FILE_FLAGS = ["scenario", "rules"] as const;

export type FileFlag = (typeof FILE_FLAGS)[number];

/** A flag's name and its value. */
type Flag = readonly [string, string];

/** The two tables of the lab: the present setting turn by turn, and the sweep's summary. */
export type TableName = "populations" | "survival";

export const LIMITS = { turns: 5000, runs: 20, changes: 20, stops: 25, cells: 100 } as const;

export const TURNS_PER_ROW = 10;

/** A rule's key, or `add.` and a species, as the CSV names a column. */
export function nameOf(change: Change): string {
  return change.kind === "set" ? change.key : `add.${change.species}`;
}

export function release(species: string, count: number, turn: number): Change {
  return { kind: "release", species, count, turn };
}

export function withValue(change: Change, value: unknown): Change {
  return change.kind === "set" ? { ...change, value } : { ...change, count: Number(value) };
}

export function withChange(setup: Setup, index: number, change: Change): Setup {
  return { ...setup, changes: setup.changes.with(index, change) };
}

export function withoutChange(setup: Setup, index: number): Setup {
  const sweeps = setup.sweeps.filter((sweep) => sweep.index !== index)
    .map((sweep) => ({ ...sweep, index: sweep.index - Number(index < sweep.index) }));
  return { ...setup, changes: setup.changes.toSpliced(index, 1), sweeps };
}

/** The changes' indices, in the order of the command's columns: rules, then releases. */
export function inColumnOrder({ changes }: Setup): readonly number[] {
  return sortedBy([...changes.keys()], (index) => Number(changes[index].kind === "release"));
}

export function sweepsInOrder(setup: Setup): readonly Sweep[] {
  return inColumnOrder(setup).flatMap((index) => sweepOf(setup, index) ?? []);
}

export function sweepOf({ sweeps }: Setup, index: number): Sweep | undefined {
  return sweeps.find((sweep) => sweep.index === index);
}

/** With no `packed` text, `name` is a built-in scenario's, or undefined for none. */
export function withFile(setup: Setup, flag: FileFlag, name?: string, packed?: string): Setup {
  // The name is shown in a shell command, so `$`, quotes and the like are replaced.
  const safe = name?.slice(0, 100).replace(/^-|[^\p{L}\p{N} ._()+-]/gu, "_");
  return { ...setup, [flag]: safe, files: { ...setup.files, [flag]: packed } };
}

export function seedsOf({ seed, runs }: Setup): readonly number[] {
  return Array.from({ length: runs }, (_, at) => (seed + at) >>> 0);
}

/** A change as a flag, with its own value or with a range of them. */
function flagOf(change: Change, stops?: Stops): Flag {
  const values = stops ? `${stops.from}..${stops.to}:${stops.step}` : labelOf(valueOf(change));
  if (change.kind === "release") return ["add", `${change.species}=${values}@${change.turn}`];
  const when = change.turn > 0 ? `@${change.turn}` : "";
  return [stops === undefined ? "set" : "vary", `${change.key}=${values}${when}`];
}

export function flagsOf(setup: Setup, table: TableName): readonly Flag[] {
  const stopsOf = (at: number) => table === "survival" ? sweepOf(setup, at) : undefined;
  return [
    ...FILE_FLAGS.flatMap((name): Flag[] => setup[name] ? [[name, setup[name]]] : []),
    ...(["seed", "runs", "turns"] as const).map((name): Flag => [name, String(setup[name])]),
    ...setup.changes.map((change, at) => flagOf(change, stopsOf(at))),
  ];
}

/** The command that prints the table: its name, then each flag with its value. */
export function commandParts(setup: Setup, table: TableName): readonly string[] {
  const quoted = (text: string): string => /^[\w.=@:+-]+$/.test(text) ? text : `"${text}"`;
  const flags = flagsOf(setup, table).map(([name, value]) => `--${name} ${quoted(value)}`);
  const last = table === "survival" ? "--summary" : `--every ${TURNS_PER_ROW}`;
  return ["threefold park simulate", ...flags, last];
}

export function commandOf(setup: Setup, table: TableName): string {
  return commandParts(setup, table).join(" ");
}
