import type { Cap } from "../../../marking/check/caps.ts";
import type { Execution } from "../../../marking/check/grade.ts";
import { type Ask, asking, type Interrupted, type Io, type IoFailure } from "../../effect.ts";

/** In a job's command or variables, this stands for the temporary folder that is made for the run. */
export const RUN_FOLDER = "\0run";

/** A program to run with no shell. */
export interface Invocation {
  readonly command: readonly string[];
  readonly folder?: string;
  /** The user and group to run it as, which only root may choose. */
  readonly uid?: number;
  /** The text of a file that is written out for the run. Its path is the last argument. */
  readonly file?: string;
  /** What stdin holds, if anything: that file's text, or its path. */
  readonly stdin?: "file" | "path";
  /** Added to the environment, or all of it if the job is confined. */
  readonly variables: Readonly<Record<string, string>>;
  /** For a command that starts a sandbox: what it may use, and the user who is to own its folders. */
  readonly confined?: { readonly caps: Readonly<Record<Cap, number>>; readonly owner?: number };
  /** Time in which the marker was paused, or the program was kept waiting for a core, is not counted. */
  readonly timeoutMs: number;
  /** A command that kills a process tree by its id. Without one, the process group is killed. */
  readonly killer?: readonly string[];
  /** Whether nothing may run beside it. */
  readonly isAlone?: boolean;
}

/** The job's file could not be written, which is no fault of the program's. */
type NoScratch = Readonly<{ kind: "no-scratch"; failure: IoFailure }>;

export type JobResult = Io<Execution | Interrupted | NoScratch>;

/** Contents by their paths within a folder. */
export type ScratchFiles = ReadonlyMap<string, string | Uint8Array>;

/** What marking asks of the shell. No program or scratch folder outlives the process. */
export interface Programs {
  runProgram(job: Invocation): JobResult;
  /** Starts a job, whose ending `nextFinished` will give. */
  startProgram(id: number, job: Invocation): void;
  nextFinished(): { readonly id: number; readonly ending: JobResult };
  /** The path of a new temporary folder with these files. With `uid`, other users may read it. */
  scratchFolder(files: ScratchFiles, uid?: number): Io<string>;
  /** Copies all that a folder holds. A link is copied, and not followed. */
  copyInto(scratchFolder: string, original: string): Io<void>;
  discardFolder(scratchFolder: string): void;
  /** A path with every link, `.` and `..` resolved. */
  realPath(path: string): Io<string>;
  /** The path of the file that Threefold was started from: cli.ts, or the one-file build. */
  ownPath(): Io<string>;
  /** Whether a file can be read with no prompt for permission. */
  mayRead(path: string): boolean;
}

export const askPrograms: Ask<Programs> = asking("programs");
