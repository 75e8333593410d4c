import type { Run } from "../../marking/trial.ts";
import { type Ask, asking, type Interrupted, type Io } from "../effect.ts";

/** A program to run with no shell. `file` is written out, and its path is the last argument. */
export interface Job {
  readonly command: readonly string[];
  readonly file: string;
  readonly timeoutMs: number;
  /** More output than this is a flood. */
  readonly mostBytes: number;
}

/** What marking asks of the shell. */
export interface Programs {
  runProgram(job: Job): Io<Run | Interrupted>;
}

export const askPrograms: Ask<Programs> = asking("programs");
