import * as E from "fp-ts/lib/Either.js";
import { printable } from "../../text/text.ts";
import { type Layout, type Survey, surveyLayout, toLayout } from "../../temple/formats/layout.ts";
import { readNames } from "../../temple/formats/layout_lines.ts";
import { ORDERS } from "../../temple/formats/order.ts";
import { type Call, choiceFlag, type Flag, misuse } from "../call.ts";
import { ask, type Task } from "../effect.ts";
import { nameOf, readParsed } from "../input.ts";
import { orFail } from "../output.ts";

export const LAYOUT_FLAGS: readonly Flag[] = [
  { name: "items", value: "FILE", help: "Item names, one a line, in place of the layout's" },
  {
    name: "order",
    value: "ORDER",
    help: `How the layout lists chambers: ${ORDERS[0]} (default), ${ORDERS[6]}, and so on`,
  },
];

/** Reads the call's layout file, or the default one. */
export function* surveyOf(call: Call): Task<Survey> {
  const order = yield* choiceFlag(call, "order", ORDERS);
  const [path] = call.operands;
  if (path !== undefined) {
    return yield* readParsed(path, (bytes) => E.right(surveyLayout(bytes, order)));
  }
  if (order !== undefined) return yield* misuse(call.name, "--order needs a LAYOUT to apply to.");
  return surveyLayout();
}

/** Adds the names and shows any notes, or ends the subcommand with the files' problems. */
export function* layoutOf(call: Call, survey: Survey): Task<Layout> {
  const itemsPath = call.values.get("items");
  const items = itemsPath === undefined
    ? undefined
    : yield* readParsed(itemsPath, (bytes) => E.right(readNames(bytes)));
  const [layoutPath] = call.operands;
  const blamed = nameOf((survey.problems.length > 0 ? layoutPath : itemsPath) ?? layoutPath ?? "");
  const layout = yield* orFail(blamed, toLayout(survey, items));
  const notes = layout.notes.map((note) =>
    `${survey.notes?.includes(note) ? nameOf(layoutPath) : blamed}: ${note}`
  );
  if (items !== undefined && layoutPath !== undefined && survey.names.count > 0) {
    notes.push(`${nameOf(layoutPath)}: its own names go unused, as --items gives others`);
  }
  for (const note of notes) yield* ask("note", `${printable(note)}\n`);
  return layout;
}
