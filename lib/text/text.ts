/**
 * A file's contents: text, or bytes in UTF-8, UTF-16 with a BOM, or Windows-1252.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { battle, type Source } from "@threefold/threefold";
 *
 * const bytes: Source = new TextEncoder().encode("Ice, 10, .5\r\n");
 * assertEquals(battle.parseRounds(bytes), battle.parseRounds("Ice, 10, .5"));
 * ```
 */
export type Source = string | Uint8Array;

const STRICT_UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** The UTF-16 byte order that a BOM at the start announces, if one does. */
export function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : undefined;
}

/** Bytes as UTF-8 or, where they are not valid as that, as Windows-1252. */
export function decodeBytes(bytes: Uint8Array): string {
  try {
    return STRICT_UTF_8.decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A whole file as text, without its BOM. */
export function decodeText(source: Source): string {
  if (typeof source === "string") return source.replace(/^\ufeff/, "");
  const utf16 = utf16Of(source);
  return utf16 === undefined ? decodeBytes(source) : new TextDecoder(utf16).decode(source);
}

/** Trims a line, makes every kind of space but the tab a plain one, and drops invisible marks. */
export function tidy(text: string): string {
  return text.replace(/[\u200b\u2060\ufeff]/g, "").replace(/[^\S\t ]/g, " ").trim();
}

/** Replaces whatever could move a terminal's cursor, change its mode or reorder its text. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (control) => control === "\t" ? " " : "\ufffd",
  );
}

/** A whole number with commas between its thousands, the same in every locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 turn`, `2 turns`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** `a`, `a or b`, `a, b or c`. */
export function listed(words: readonly string[], joiner: "and" | "or" = "or"): string {
  return words.length < 2
    ? words.join("")
    : `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}`;
}

/** `a ruby`, `an opal`. */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun.normalize("NFD")) ? "an" : "a"} ${noun}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Pairs as two aligned columns, for help pages. */
export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join("");
}

export function dollars(amount: number): string {
  return `$${grouped(amount)}`;
}
