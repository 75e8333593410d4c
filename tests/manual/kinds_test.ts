// The manual's test is worth something only if a wrong example fails it.
import { assertEquals } from "@std/assert";
import { mayRun } from "../support/process.ts";
import { examplesOf, pageOf } from "./examples.ts";
import { faultsOf } from "./kinds.ts";

const block = (language: string, text: string) => `\`\`\`${language}\n${text}\n\`\`\`\n`;

/** Each kind's page, a right example, and the edit that makes it wrong. */
const PLANTED: Record<string, [page: string, markdown: string, right: string, wrong: string]> = {
  "a subcommand": ["design", "`threefold park rules`", "rules", "rulez"],
  "a command's value": ["design", "`park generate --seed 7`", "7", "seven"],
  "a command's file": ["design", "`battle data/battle.txt`", "battle.txt", "temple.txt"],
  "an indented command": ["design", "So:\n\n    threefold temple solve --seed 1\n", "seed", "sead"],
  "a usage": ["design", "`park check FILE --runs N`", "runs", "turns"],
  "a flag": ["design", "`--no-scale`", "no-scale", "no-scales"],
  "a flag's value": ["design", "`park simulate` with `--set adultAge=5`", "Age", "Aeg"],
  "a long experiment": ["design", "`park simulate --turns 9 --runs 9000`", "9000", "90000"],
  "a permission": ["design", "`--allow-run`", "run", "runs"],
  "a task": ["design", "`deno task bench sorts`", "sorts", "sort"],
  "a verb": ["park", "`go shop`", "go", "og"],
  "a noun": ["park", "`buy raptor`", "raptor", "raptr"],
  "another game's line": ["ordeal", "`wish light`", "wish light", "buy tag"],
  "a command of one word": ["park", "| Command |\n| - |\n| `census` |", "census", "terrain"],
  "a command of one letter": ["temple", "## Commands\n\nType `f`.", "f", "j"],
  "rules": ["park", block("json", '{ "player": { "money": 5 } }'), "money", "cash"],
  "a scenario": ["park", block("json", '{ "version": 1, "title": "A" }'), "1", "9"],
  "a goal": ["park", '`{ "count": "turn", "atLeast": 2 }`', "atLeast", "least"],
  "a rubric": ["marking", block("json", '{ "armor": 2 }'), "armor", "armour"],
  "a line of JSON": ["scripting", '`{"kind": "refused", "code": …}`', "code", "cause"],
  "a layout": ["temple", block("text", "0 1 1 0\n0 0 1 1\n1 1 0 0\n1 0 0 1"), "0 0 1 1", "0 0 0 1"],
  "a map": ["park", block("text", "[north]\n....\n[south]\n@$P."), "P", "Q"],
  "a Round": ["battle", block("text", "Fire, 10, .5"), ".5", "1.5"],
  "the legend": ["park", block("text", "= fence   ~ water"), "~", "-"],
  "an attack": ["battle", "`Ice, 10, .5`", "10", "0"],
  "a Speed": ["battle", "A Speed is `0.25`.", "0.", "2."],
  "a layout's row": ["temple", "`[0, 1, 1, 0],`", "],", "] 7 7"],
  "a layout's size": ["temple", "`size 8x5`", "8x5", "8x500"],
  "a map's heading": ["park", "`[north]`", "north", "up"],
  "a recording's line": ["saves", "`# threefold recording 3: temple`", "3", "9"],
  "an address": ["web", "`#ordeal/7`", "ordeal", "trial"],
  "the lab's address": ["web", "`#lab?seed=1&runs=1&turns=5&v=1`", "runs=1", "runs=0"],
  "a field": ["deal", "`view.toCome`", "toCome", "toGo"],
  "a variable": ["launcher", "`$THREEFOLD_HOME`", "HOME", "HUT"],
  "a path": ["design", "`rules/schema.ts`", "rules", "views"],
  "a label": ["web", "`Open file`", "Open", "Load"],
  "a function": ["library", "`temple.startOrdeal(seed)`", "temple", "park"],
  "a diagram": ["design", block("mermaid", "classDiagram\n  World o-- Rules"), "World", "Planet"],
  "a block in an unknown language": ["design", block("ts", "let a;"), "ts", "ruby"],
  "a span of no kind": ["design", "`legal`", "legal", "=> <="],
};

for (const [kind, [name, markdown, right, wrong]] of Object.entries(PLANTED)) {
  Deno.test(`${kind} passes when right, and fails when wrong`, { ignore: !mayRun }, async () => {
    const faultsIn = (text: string) => faultsOf(pageOf(`docs/${name}.md`, text));
    assertEquals(await faultsIn(markdown), []);
    assertEquals((await faultsIn(markdown.replace(right, wrong))).length, 1);
  });
}

Deno.test("a span is found across a line's end and in a table, and not inside a block", () => {
  const text = `Type \`go\nshop\`. Then stop.\n\n${block("sh", "echo `date`")}
| Key | Gives |
| --- | ----- |
| \`a \\| b\` | \`c\` |`;
  assertEquals(examplesOf(pageOf("", text)).map(({ text, column }) => [text, column]), [
    ["echo `date`\n", undefined],
    ["go shop", undefined],
    ["a | b", "Key"],
    ["c", "Gives"],
  ]);
});
