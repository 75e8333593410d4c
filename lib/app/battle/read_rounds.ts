import { RoundReader, type Rounds } from "../../battle/formats/reader.ts";
import type { Parsed } from "../../text/problem.ts";
import type { Task } from "../effect.ts";
import { streamFile } from "../input.ts";

/** Streams a battle file through the reader. `cure` is another way round a missing permission. */
export function readRounds(path: string, cure?: string): Task<Parsed<Rounds>> {
  return streamFile(path, (size) => new RoundReader(size), cure);
}
