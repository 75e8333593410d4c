import { decodeBytes } from "./encoding.ts";
import { LineCutter } from "./line_cutter.ts";
import type { Source } from "./text.ts";

const CHUNK_BYTES = 65_536;

export type Line = Readonly<{ number: number; text: string }>;

/** The lines of a block from a {@link LineCutter}, without their endings. */
export function splitLines(block: Uint8Array): readonly string[] {
  return decodeBytes(block).replace(/\r\n?/g, "\n").split("\n").slice(0, -1);
}

/** A file in pieces of a size that a {@link LineCutter} takes. */
export function* chunksOf(source: Source): Generator<Uint8Array, void, void> {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** All the lines, a block at a time, as a stream would give them. */
export function* blocksOf(source: Source): Generator<readonly string[], void, void> {
  const cutter = new LineCutter();
  for (const chunk of chunksOf(source)) yield splitLines(cutter.cut(chunk));
  yield splitLines(cutter.finish());
}

/** The lines that are not empty. They are decoded on demand, so a reader can stop early. */
export function* linesOf(source: Source): Generator<Line, void, void> {
  let number = 0;
  for (const block of blocksOf(source)) {
    for (const text of block) {
      number++;
      if (text !== "") yield { number, text };
    }
  }
}
