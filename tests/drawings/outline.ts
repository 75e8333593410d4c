// A drawing as text that a diff can show: a page's elements, or a terminal's rows with their styles.
import type { Frame } from "../../lib/terminal/canvas.ts";
import type { render } from "../support/render.ts";

type Drawn = ReturnType<typeof render>;

/** Each drawing, by its title. */
export type Scenes = Record<string, string>;

export const pick = ({ all }: Drawn, selector: string) => all(selector).map(outline).join("\n");
export const whole = ({ root }: Drawn) => [...root.childNodes].map(outline).join("\n");

/** A long value, such as a path, is cut short and given a checksum. */
function short(text: string) {
  if (text.length <= 100) return text;
  const sum = [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  return `${text.slice(0, 12)}…${sum}`;
}

/** An element takes one line if that is short, and else a line for each child. */
function outline(node: Node): string {
  if (node.nodeType === 3) return node.textContent!;
  const element = node as Element;
  const attributes = [...element.attributes].filter(({ name }) => name !== "class")
    .map(({ name, value }) => ` ${name}=${short(value)}`).toSorted().join("");
  const tag = [element.localName, ...element.classList].join(".");
  if (element.localName === "svg" && element.hasAttribute("aria-hidden") && isIcon(element)) {
    const colour = element.hasAttribute("style") ? ` ${element.getAttribute("style")}` : "";
    return `<${tag}${element.hasAttribute("x") ? attributes : colour} ${
      short(element.innerHTML.padEnd(101)).slice(12)
    }>`;
  }
  const children = [...element.childNodes].map(outline).filter(Boolean);
  const line = `<${tag}${attributes}>${children.join("")}`;
  if (line.length < 200 && !line.includes("\n")) return children.length > 0 ? `${line}</>` : line;
  return [`<${tag}${attributes}>`, ...children].join("\n").replaceAll("\n", "\n ");
}

const isIcon = (svg: Element) =>
  svg.innerHTML.includes("currentColor") && !svg.querySelector("svg");

/** Each change of style is named where it begins. */
export function frameOutline(frame: Frame): string {
  return frame.map((row) => {
    let last = "";
    return row.map(({ glyph, ...style }) => {
      const names = Object.entries(style).flatMap(([name, value]) =>
        value === true ? name : value || []
      ).toSorted().join();
      const mark = names === last ? "" : `{${names}}`;
      last = names;
      return mark + glyph;
    }).join("").trimEnd();
  }).join("\n");
}
