// Finds the examples in a page of Markdown: its blocks, and its code spans.

export interface Page {
  readonly path: string;
  readonly text: string;
  readonly blocks: readonly { readonly language: string; readonly text: string }[];
  /** The files that the page's shell blocks wrote. */
  readonly files: Readonly<Record<string, string>>;
}

export interface Example {
  readonly page: Page;
  readonly text: string;
  /** A fenced block's. A span, or a line of an indented block, has none. */
  readonly language?: string;
  /** The sentence or table row that it stands in. */
  readonly sentence: string;
  /** In a table, the heading of its column. */
  readonly column?: string;
  /** All of the page that comes before it. */
  readonly before: string;
}

/** One kind of example. `run` throws if the example is wrong. */
export interface Kind {
  readonly name: string;
  readonly fits: (example: Example) => boolean;
  readonly run: (example: Example) => unknown;
}

const FENCED = /^( *)```(\w*)\n(.*?)^\1```/gms;
const INDENTED = /(?<=\n\n(?: {4}.*\n)*) {4}(\S.*)/g;
const SPAN = /(`+)(.+?)\1/gs;
const SENTENCE_END = /(?<=[.?!])\s+(?=[A-Z`[])|\n(?=[\n|]|- )/g;

/** Blanks keep every other example at its place. */
const blank = (text: string) => text.replace(/./g, " ");

const blockOf = ([, indent, language, text]: RegExpMatchArray) => ({
  language,
  text: text.replace(new RegExp(`^${indent}`, "gm"), ""),
});

function columnAt(before: string) {
  const rows = before.split("\n\n").at(-1)!.split("\n");
  if (!rows[0].startsWith("|")) return undefined;
  return rows[0].split("|")[rows.at(-1)!.split("|").length - 1]?.trim();
}

export function pageOf(path: string, text: string, files: Page["files"] = {}): Page {
  return { path, text, files, blocks: Array.from(text.matchAll(FENCED), blockOf) };
}

export function examplesOf(page: Page): Example[] {
  const unfenced = page.text.replace(FENCED, blank);
  const prose = unfenced.replace(INDENTED, blank);
  const outsideSpans = prose.replace(SPAN, (span) => span.replace(/[^`]/g, "x"));
  const ends = Array.from(outsideSpans.matchAll(SENTENCE_END), ({ index }) => index);
  const at = ({ index }: RegExpExecArray) => {
    const sentence = prose.slice(
      ends.findLast((end) => end <= index),
      ends.find((end) => end > index),
    );
    const column = columnAt(prose.slice(0, index).replaceAll("\\|", ""));
    return {
      page,
      column,
      before: page.text.slice(0, index),
      sentence: sentence.replace(/\s+/g, " "),
    };
  };
  const spanOf = (span: string) => span.replace(/\n */g, " ").replaceAll("\\|", "|").trim();
  return [
    ...Array.from(page.text.matchAll(FENCED), (found) => ({ ...at(found), ...blockOf(found) })),
    ...Array.from(unfenced.matchAll(INDENTED), (found) => ({
      ...at(found),
      text: found[1].replace(/ +# .*/, "").trim(),
    })),
    ...Array.from(prose.matchAll(SPAN), (found) => ({ ...at(found), text: spanOf(found[2]) })),
  ];
}

/** Passes if any attempt does, and otherwise throws with every cause. */
export async function anyOf(attempts: Iterable<readonly [name: string, attempt: () => unknown]>) {
  const causes: string[] = [];
  for (const [name, attempt] of attempts) {
    try {
      await attempt();
      return name;
    } catch (error) {
      causes.push(`as ${name}: ${(error as Error).message.trim()}`.replaceAll("\n", "\n  "));
    }
  }
  throw new Error(causes.join("\n") || "it is of no known kind: add one to tests/manual/kinds.ts");
}
