import { FIRST_SEED } from "../../arena/contest.ts";
import { sizeName } from "../../games/temple/model/plan.ts";
import { quote } from "../../text/problem.ts";
import { counted } from "../../text/text.ts";
import { drawPlan } from "../../games/temple/views/drawing.ts";
import { registration } from "../../games/temple/registration.ts";
import { start } from "../../games/temple/start.ts";
import { check } from "../arena/check.ts";
import { seedFlags } from "../arena/options.ts";
import { type Call, type Subcommand, usageError } from "../call.ts";
import { ask, type Task } from "../effect.ts";
import { completeLayout, LAYOUT_FLAGS, readLayoutDraft } from "./layout.ts";

export const subcommand: Subcommand = {
  operands: "LAYOUT",
  maxOperands: 1,
  flags: [...LAYOUT_FLAGS, ...seedFlags("100, or fewer if large", FIRST_SEED)],
  examples: [
    "threefold temple check my_temple.txt",
    "threefold temple generate --seed 1 | threefold temple check -",
  ],
  *run(call: Call): Task<void> {
    const wanted = 'name the LAYOUT file to check, or "-" for stdin.';
    if (call.operands.length === 0) yield* usageError(call, wanted);
    const draft = yield* readLayoutDraft(call);
    if (draft.plan !== undefined) yield* ask("print", drawPlan(draft.plan));
    const layout = yield* completeLayout(call, draft);
    const { plan, names, dragons } = layout;
    const contents = `${sizeName(plan)} chambers and ${counted(names.length, "item")}`;
    const title = plan.title ? ` Its title is ${quote(plan.title)}.` : "";
    const guard = dragons ? ` ${quote(dragons[0])} guards ${quote(names[0])}.` : "";
    yield* ask("print", `No problems: ${contents}.${title}${guard}\n`);
    yield* check(call, registration, start(0, layout));
  },
};
