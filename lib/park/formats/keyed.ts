// Decoders for JSON that people write by hand, where a misspelt key must not pass unseen.
import * as D from "io-ts/lib/Decoder.js";
import { type Decoded, type Decoder, isRecord, satisfying } from "../../text/schema.ts";
import { MAX_PROBLEMS } from "../../text/problem.ts";
import { nearest } from "../../text/suggest.ts";
import { isLongerThan, listed, printable } from "../../text/text.ts";

type Shape = Readonly<Record<string, Decoder<unknown>>>;

/** The key of a table that a user's key stands for: letter case does not matter. */
export function keyMeant(typed: string, known: readonly string[]): string | undefined {
  return known.find((key) => key.toLowerCase() === typed.toLowerCase());
}

/** An object with these keys and no others. */
export function keyed<Of extends Shape>(
  shape: Of,
): Decoder<{ readonly [Key in keyof Of]: Decoded<Of[Key]> }> {
  const known = Object.keys(shape);
  return {
    decode(value) {
      if (!isRecord(value)) return D.failure(value, "an object");
      const strangers = Object.keys(value).filter((key) => keyMeant(key, known) === undefined)
        .slice(0, MAX_PROBLEMS)
        .map((key) => [printable(key.slice(0, 40)), {
          decode: () => D.failure(key, `a known key${choices(key, known)}`),
        }]);
      const spelt = Object.entries(value).map(([key, each]) => [keyMeant(key, known), each]);
      const all = D.struct({ ...shape, ...Object.fromEntries(strangers) });
      return all.decode(Object.fromEntries(spelt)) as ReturnType<Decoder<never>["decode"]>;
    },
  };
}

/** One of some words, in any letter case. */
export function word<Word extends string>(wanted: string, words: readonly Word[]): Decoder<Word> {
  return {
    decode(value) {
      const typed = typeof value === "string" ? value.trim() : "";
      const meant = words.find((each) => each === keyMeant(typed, words));
      return meant === undefined
        ? D.failure(value, wanted + choices(typed, words))
        : D.success(meant);
    },
  };
}

/** A value that may be left out, or null. */
export function optional<Value, Absent = undefined>(
  decoder: Decoder<Value>,
  absent?: Absent,
): Decoder<Value | Absent> {
  return {
    decode: (value) =>
      value === undefined || value === null ? D.success(absent as Absent) : decoder.decode(value),
  };
}

export function sentence(longest: number): Decoder<string> {
  return satisfying(
    `one line of text, of 1 to ${longest} characters`,
    (value): value is string =>
      typeof value === "string" && value.trim() !== "" && !isLongerThan(value, longest) &&
      printable(value) === value,
  );
}

function choices(typed: string, known: readonly string[]): string {
  // The end of a name, as in "raptor egg", is a likelier slip than its spelling would say.
  const guess = nearest(typed.slice(0, 80), known) ??
    known.find((name) => typed.length > 4 && name.endsWith(typed.toLowerCase()));
  if (guess !== undefined) return `. Did you mean "${guess}"?`;
  return known.length <= 16 ? `: ${listed(known)}` : "";
}
