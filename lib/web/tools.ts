import type { AnyTool } from "../front/web/tool.ts";

/** The screens that are not games, by the name in their address. */
export const TOOLS: ReadonlyMap<string, AnyTool> = new Map<string, AnyTool>([]);
