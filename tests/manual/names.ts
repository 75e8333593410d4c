// Code spans that only name something, which must exist.
import { assert, assertEquals } from "@std/assert";
import * as library from "../../mod.ts";
import type { Kind } from "./examples.ts";
import { PART_OF_LAYOUT, PART_OF_ROUND } from "./files.ts";
import { paths, source, words } from "./project.ts";

/** `NAME` in `NAME.damaged`, or `…` in `start(…)`. */
const PLACEHOLDER = /\b(?:NAME|DIR|FILE|ID|DATA|SEED)\b|…/;

/** A column such as `velociraptor_lasts` is put together from its parts. */
const isKnown = (word: string) =>
  words().has(word) || word.split("_").every((part) => part === "" || words().has(part));

function checkWords(text: string) {
  const unknown = (text.match(/[a-zA-Z_][\w-]*/g) ?? []).filter((word) => !isKnown(word));
  assert(unknown.length === 0, `the source has no ${unknown.join(", ")}`);
}

/** A key, field, code, type or variable, or a pair such as `[x, y]`. */
export const NAME: Kind = {
  name: "a name",
  fits: ({ text }) =>
    /^["$%@{]?[a-zA-Z_][\w-]*(\.[a-zA-Z]+)*["%}]?$|^[[(]\w+, \w+[\])]$/.test(text) &&
    !/\.(tsx?|md)$/.test(text),
  run: ({ text }) => checkWords(text),
};

export const MARK: Kind = {
  name: "a key or a glyph",
  fits: ({ text }) => /^(.|--)$/u.test(text),
  run() {},
};

/** In a Round or a layout, a number is a cell, and is read as one. */
export const NUMBER: Kind = {
  name: "a number",
  fits: (example) =>
    /^\d+(\.\d*)?$/.test(example.text) && !PART_OF_ROUND.fits(example) &&
    !PART_OF_LAYOUT.fits(example),
  run() {},
};

export const PATH: Kind = {
  name: "a path",
  fits: ({ text }) => /^[\w./-]+$/.test(text) && /[./]/.test(text),
  run({ text }) {
    const isThere = paths().some((path) =>
      `/${path}`.endsWith(`/${text.replace(/[A-Z]+\/$/, "")}`)
    );
    assert(isThere, "there is no such file or folder");
  },
};

/** `TERM=dumb`, or a folder that the program puts together, as `~/.local/state`. */
export const SETTING: Kind = {
  name: "a variable or a folder",
  fits: ({ text }) => /^([A-Z_]+=\w+|(~|\.build)\/.*)$/.test(text),
  run: ({ text }) => checkWords(text),
};

/** A label, a message or a form such as `NAME.partial.csv`. */
export const QUOTED: Kind = {
  name: "the program's own words",
  fits: ({ text }) => /[^\w.-]|^\./.test(text) || PLACEHOLDER.test(text),
  run({ text }) {
    const parts = text.split(PLACEHOLDER).map((part) => part.trim());
    assert(parts.every((part) => source().includes(part)), "the source does not have them");
  },
};

/** The block itself is run. */
export const FROM_BLOCK: Kind = {
  name: "words from a block on its page",
  fits: ({ text, page }) =>
    page.blocks.some((block) => {
      const escaped = text.replace(/[^\w ]/g, "\\$&");
      return new RegExp(`(?<![\\w/-])${escaped}(?![\\w-])`).test(block.text);
    }),
  run() {},
};

export const LIBRARY_CALL: Kind = {
  name: "a function of the library",
  fits: ({ text, page }) => page.path === "docs/library.md" && /^[\w.]+\(.*\)$/.test(text),
  run({ text, sentence }) {
    const [name, prefix] = text.split("(")[0].split(".").reverse();
    const game = prefix ?? /^ ?\| `(\w+)` /.exec(sentence)?.[1];
    const { battle, temple, park } = library;
    const owners = name in library
      ? [library]
      : game
      ? [Object(library)[game]]
      : [battle, temple, park];
    for (const owner of owners) {
      assert(typeof owner?.[name] === "function", "mod.ts exports no such function");
    }
  },
};

/** A diagram's classes are types, and its files exist. */
export const DIAGRAM: Kind = {
  name: "a diagram",
  fits: ({ language }) => language === "mermaid",
  run(example) {
    const types = example.text.startsWith("classDiagram") ? example.text.match(/\b[A-Z]\w+/g) : [];
    const isDeclared = (name: string) => new RegExp(`(interface|type) ${name}\\b`).test(source());
    assertEquals(types?.filter((name) => !isDeclared(name)), []);
    for (const text of example.text.match(/[\w/]+(\.ts|\/)/g) ?? []) PATH.run({ ...example, text });
  },
};
