// Reads zip files within limits, under paths that cannot leave their folder.
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import * as E from "fp-ts/lib/Either.js";
import { decodeBytes } from "../../text/encoding.ts";
import { withCommas } from "../../text/text.ts";
import { isFilePath, safePath } from "../paths.ts";

/** Contents by path. */
export type Files = ReadonlyMap<string, Uint8Array>;

type Limits = Readonly<{ files: number; bytes: number }>;

/** For all that one student hands in, once it is unpacked. */
export const SUBMISSION_LIMITS: Limits = { files: 2000, bytes: 64 * 2 ** 20 };

const MAX_ENTRIES = 200_000;
/** This much can unpack to 4 MiB at the most. */
const STEP_BYTES = 4096;

/** Sees each visible file's path and size before it is unpacked. */
type Filter = (path: string, bytes: number) => boolean;

function unzip(zip: Uint8Array, wants: Filter): E.Either<string, Files> {
  let entries = 0;
  return E.tryCatch(() => {
    const files = unzipSync(zip, {
      filenameDecoder: decodeBytes,
      filter({ name, size, originalSize }) {
        if (++entries > MAX_ENTRIES) throw new Error("it has too many entries");
        const path = safePath(name);
        return path !== undefined && wants(path, Math.max(size, originalSize));
      },
    });
    return new Map(Object.entries(files).map(([name, bytes]) => [safePath(name)!, bytes]));
  }, (error) => `cannot open it as a zip (${error instanceof Error ? error.message : error})`);
}

/** The size of each file and folder, read from the zip's directory with nothing unpacked. */
function sizesIn(zip: Uint8Array): E.Either<string, readonly (readonly [string, number])[]> {
  const sizes: (readonly [string, number])[] = [];
  return E.map(() => sizes)(unzip(zip, (path, bytes) => (sizes.push([path, bytes]), false)));
}

export function listZip(zip: Uint8Array): E.Either<string, readonly string[]> {
  return E.flatMap(sizesIn(zip), (sizes) => E.right(sizes.map(([path]) => path)));
}

/** Why files of these sizes are too much, if they are. */
export function excess(sizes: readonly number[], limits: Limits): string | undefined {
  const { files, bytes } = SUBMISSION_LIMITS;
  if (sizes.length > limits.files) return `found more than ${withCommas(files)} files`;
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return total > limits.bytes ? `found more than ${bytes / 2 ** 20} MiB, unpacked` : undefined;
}

/** Unpacks the wanted files, unless they are past the limits. */
export function extract(
  zip: Uint8Array,
  limits: Limits,
  wants: (path: string) => boolean = () => true,
): E.Either<string, Files> {
  const listed = sizesIn(zip);
  if (E.isLeft(listed)) return listed;
  const isTaken = (path: string): boolean => isFilePath(path) && wants(path);
  const sizes = listed.right.filter(([path]) => isTaken(path)).map(([, size]) => size);
  const tooMuch = excess(sizes, limits);
  return tooMuch === undefined ? unzip(zip, isTaken) : E.left(tooMuch);
}

/** As `extract`, for a zip that a student made, whose directory may understate its sizes. */
export function extractUntrusted(zip: Uint8Array, limits: Limits): E.Either<string, Files> {
  // The unpacker would not notice this flag of the first entry.
  if (zip[0] === 0x50 && (zip[6] & 1) === 1) return E.left("it needs a password");
  let bytes = 0;
  const counter = new Unzip((file) => {
    file.ondata = (_, chunk) => bytes += chunk?.length ?? 0;
    if (safePath(file.name) !== undefined) file.start();
  });
  counter.register(UnzipInflate);
  // Any fault that stops the count is reported by `extract`.
  E.tryCatch(() => {
    for (let at = 0; at < zip.length && bytes <= limits.bytes; at += STEP_BYTES) {
      counter.push(zip.subarray(at, at + STEP_BYTES));
    }
  }, String);
  const tooMuch = excess([bytes], limits);
  return tooMuch === undefined ? extract(zip, limits) : E.left(tooMuch);
}
