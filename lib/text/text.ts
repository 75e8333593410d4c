import { decodeBytes, utf16Decoder } from "./encoding.ts";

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

/** A whole file as text, without its BOM. */
export function decodeText(source: Source): string {
  if (typeof source === "string") return source.replace(/^\ufeff/, "");
  return utf16Decoder(source)?.decode(source) ?? decodeBytes(source);
}

/** Trims a line, makes every kind of space but the tab a plain one, and drops invisible marks. */
export function tidy(text: string): string {
  return text.replace(/[\u200b\u2060\ufeff]/g, "").replace(/[^\S\t ]/g, " ").trim();
}

/** Replaces whatever could move a terminal's cursor, change its mode or reorder its text. */
export function printable(text: string): string {
  const controls = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
  return text.replace(controls, (control) => control === "\t" ? " " : "\ufffd");
}

/** One UTF-16 unit as JSON and JavaScript spell it in ASCII: `\u00e9` for é. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text that HTML and SVG show as it is. */
export function htmlEscaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A number with commas between its thousands, the same in every locale. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?<!\.\d*)(?=(\d{3})+(\.|$))/g, ",");
}

/** `1 turn`, `2 turns`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

/** `a`, `a or b`, `a, b or c`. */
export function listed(words: readonly string[], joiner: "and" | "or" = "or"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}`;
}

/** `a ruby`, `an opal`. */
export function withArticle(noun: string): string {
  const initial = noun < "\x80" ? noun[0] : noun.normalize("NFD")[0];
  return ("aeiouAEIOU".includes(initial) ? "an " : "a ") + noun;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Counts characters, not UTF-16 units, so an emoji is one. */
export function isLongerThan(text: string, most: number): boolean {
  return text.length > most && (text.length > 2 * most || [...text].length > most);
}

/** Text as lines of at most `width` characters, broken between words wherever a word fits. */
export function wrap(text: string, width: number): readonly string[] {
  const most = Math.max(1, Math.floor(width));
  return text.split("\n").flatMap((line) => {
    if (!isLongerThan(line, most)) return [line];
    // Match the most whole words that fit, or else cut a word that is too long for a line.
    const piece = new RegExp(`(.{0,${most - 1}}[^ ](?![^ ])|.{1,${most}}) *`, "gsu");
    return Array.from(line.matchAll(piece), ([, kept]) => kept);
  });
}

export type Pairs = readonly (readonly [string, string])[];

/** Lines of text, with tables of two columns among them. */
export type Passage = readonly (string | Pairs)[];

export function passageText(passage: Passage, width?: number): string {
  const textOf = (part: string | Pairs): string =>
    typeof part === "string" ? `${part}\n` : columns(part, width);
  return passage.map(textOf).join("");
}

/** Pairs as two aligned columns, for help pages. The right one wraps at `width`. */
export function columns(rows: Pairs, width = 80): string {
  const indent = Math.max(...rows.map(([left]) => left.length)) + 4;
  return rows.map(([left, right]) =>
    `  ${left}`.padEnd(indent) +
    `${wrap(right, Math.max(20, width - indent)).join("\n".padEnd(indent + 1))}\n`
  ).join("");
}

export function dollars(amount: number): string {
  return `$${withCommas(amount)}`;
}
