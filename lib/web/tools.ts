import { type AnyTool, anyTool } from "../front/web/tool.ts";
import { lab } from "./lab/tool.tsx";
import { workbench } from "./workbench/tool.tsx";

/** The screens that are not games, by the name in their address. */
export const TOOLS: ReadonlyMap<string, AnyTool> = new Map([["round", anyTool(workbench)], [
  "lab",
  anyTool(lab),
]]);
