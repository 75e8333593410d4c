// Decides what each example is, and runs it. One that no kind accepts is a failure.
import { assert } from "@std/assert";
import { parseLink } from "../../lib/games/park/page/lab/link.ts";
import { runOnStore } from "../../lib/launcher/store.ts";
import type { Message } from "../../lib/page/model.ts";
import { carryOut } from "../../lib/page/store.ts";
import { update } from "../../lib/page/update.ts";
import { pack } from "../../lib/text/packing.ts";
import { temple } from "../../mod.ts";
import { openPage } from "../page/page.ts";
import { valueOf } from "../support/values.ts";
import { CLAIM, EXCUSED } from "./claims.ts";
import { COMMAND, FLAGS, PERMISSION, TASK } from "./commands.ts";
import { anyOf, type Example, examplesOf, type Kind, type Page } from "./examples.ts";
import * as files from "./files.ts";
import { PLAINLY_TYPED, TYPED_LINE } from "./lines.ts";
import * as names from "./names.ts";

/** Visits an address. Only the store is answered, so the lab does not begin to run. */
function visit(hash: string) {
  const { model: home, store } = openPage("#");
  const messages: Message[] = [{ kind: "navigated", visit: { hash, random: 1 } }];
  let model = home;
  for (const message of messages) {
    const [next, effects] = update(model, message);
    model = next;
    for (const effect of effects.filter((each) => each.kind === "store")) {
      messages.push(...runOnStore(store, carryOut(model.games.entries, effect.action)));
    }
  }
  return model;
}

const ADDRESS: Kind = {
  name: "an address of the page",
  fits: ({ text }) => /^#([a-z]|ID\/)/.test(text),
  run({ text }) {
    const data = pack(/^#(open|look)/.test(text) ? temple.save(temple.start(7)) : "r\n");
    const hash = text.replace("ID", "ordeal").replace("SEED", "7").replace("DATA", data);
    const { page, toast } = visit(hash);
    assert(page.kind !== "notice" && page.kind !== "blank", "text" in page ? page.text : "blank");
    assert(toast === undefined, toast?.text);
    if (hash.startsWith("#lab?")) valueOf(parseLink(hash.slice("#lab?".length)));
  },
};

/** These need real processes, so tests/e2e/docs_test.ts runs them. */
export const SCRIPT: Kind = {
  name: "a script",
  fits: ({ language, text }) =>
    language === undefined
      ? /\bthreefold /.test(text) && / [|<>] |; /.test(text)
      : ["sh", "console", "python"].includes(language),
  run() {},
};

const TYPESCRIPT: Kind = {
  name: "TypeScript, which deno test --doc runs",
  fits: ({ language }) => language === "ts",
  run() {},
};

const BLOCKS = [EXCUSED, SCRIPT, TYPESCRIPT, files.JSON_TEXT, files.TEXT_FILE, names.DIAGRAM];

/** A span that looks like one of these is judged as that alone. */
const PLAIN = [
  CLAIM,
  EXCUSED,
  SCRIPT,
  COMMAND,
  FLAGS,
  PERMISSION,
  PLAINLY_TYPED,
  names.MARK,
  TASK,
  ADDRESS,
  files.JSON_TEXT,
  names.LIBRARY_CALL,
];

/** Any other span must be right as one of these. */
const POSSIBLE = [
  names.NAME,
  names.PATH,
  names.SETTING,
  TYPED_LINE,
  files.PART_OF_ROUND,
  files.PART_OF_LAYOUT,
  files.PART_OF_MAP,
  files.PART_OF_RECORDING,
  names.NUMBER,
  names.FROM_BLOCK,
  names.QUOTED,
];

/** Runs an example, and gives the name of its kind. */
export function runExample(example: Example): Promise<string> {
  const isBlock = example.language !== undefined;
  const plain = (isBlock ? BLOCKS : PLAIN).find((kind) => kind.fits(example));
  const kinds = plain ? [plain] : isBlock ? [] : POSSIBLE.filter((kind) => kind.fits(example));
  return anyOf(kinds.map((kind) => [kind.name, () => kind.run(example)]));
}

/** What is wrong with each example of a page that fails. */
export async function faultsOf(page: Page): Promise<string[]> {
  const faults: string[] = [];
  for (const example of examplesOf(page)) {
    await runExample(example).catch(({ message }) => {
      const line = example.before.split("\n").length;
      faults.push(`${page.path}:${line}: ${example.text.trim()}\n${message}`);
    });
  }
  return faults;
}
