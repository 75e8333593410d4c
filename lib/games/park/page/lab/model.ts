import type { UserFile } from "../../../../widgets/effect.ts";
import type { ToolProps, ToolStep } from "../../../../widgets/tool.ts";
import type { Series } from "../../experiments/statistics.ts";
import type { Parsed } from "../../../../text/problem.ts";
import type { Park } from "./park.ts";
import type { Finished, LabRun, Plan } from "./plan.ts";
import type { Setup, TableName } from "./setup.ts";

export interface Model {
  /** The page's address without its fragment. */
  readonly base: string;
  readonly setup: Setup;
  readonly park: Park;
  readonly populations: Parsed<Plan>;
  /** There is none without a sweep. */
  readonly survival?: Parsed<Plan>;
  /** By each job's id, the oldest first. */
  readonly results: ReadonlyMap<string, Parsed<Finished>>;
  /** The id of the job that each worker is on. */
  readonly workers: readonly (string | undefined)[];
  /** Of the present setting's runs so far, and of the setting before it. */
  readonly series: readonly Series[];
  readonly ghost: readonly Series[];
  readonly isDragging: boolean;
  readonly showsFood: boolean;
  /** Which run, and which predator and prey, to chart against each other. By default, the first. */
  readonly traced: Readonly<{ seed?: string; pair?: string }>;
  /** The text in the search box, while the list of rules is open. */
  readonly search?: string;
  /** Why a link, a file or a run could not be opened. */
  readonly notice?: string;
}

export type Message =
  /** A drag is one change of setting, however many values it passes. */
  | { readonly kind: "set"; readonly setup: Setup; readonly isDragging?: boolean }
  | { readonly kind: "ask"; readonly setup: Setup }
  | { readonly kind: "sweep"; readonly index: number }
  | { readonly kind: "running"; readonly id: string; readonly series: readonly Series[] }
  | { readonly kind: "ran"; readonly id: string; readonly result: Parsed<Finished> }
  | { readonly kind: "stop-stale" | "copy-link" | "dismiss" | "pick-file" }
  | { readonly kind: "file"; readonly file: UserFile }
  | { readonly kind: "show"; readonly showsFood: boolean }
  | { readonly kind: "search"; readonly text: string | undefined }
  | { readonly kind: "download" | "copy-command"; readonly table: TableName }
  | { readonly kind: "trace"; readonly traced: Model["traced"] }
  | { readonly kind: "visit"; readonly seed: number };

export type LabStep = ToolStep<Model, Message, LabRun>;

/** What each part of the lab's view is given. */
export type Props = ToolProps<Model, Message>;
