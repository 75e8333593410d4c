import type { Send } from "../front/web/effect.ts";
import type { ToolStep } from "../front/web/tool.ts";
import type { Host, Job, Message, Model, PageEffect, Step } from "./model.ts";
import { TOOLS } from "./tools.ts";

export function init(host: Host): Model {
  return { host, tool: undefined, tools: new Map() };
}

export function update(model: Model, message: Message): Step {
  switch (message.kind) {
    case "navigated": {
      const [, name, path] = /^#?([^/?]*)[/?]?(.*)/.exec(message.hash)!;
      const previous = model.tools.get(name);
      const opened = TOOLS.get(name)?.open({ ...model.host, path, kept: undefined, previous });
      if (opened === undefined) return [{ ...model, tool: undefined }, [{ kind: "cancel-all" }]];
      const [next, effects] = withTool({ ...model, tool: name }, name, opened);
      return [next, [{ kind: "cancel-all" }, ...effects]];
    }
    case "file": {
      const name = model.tool ?? "";
      const told = TOOLS.get(name)?.fileMessage?.(message.file);
      return told ? update(model, { kind: "tool", name, message: told }) : [model, []];
    }
    case "toast":
      return [model, []];
    case "tool": {
      const { name } = message;
      return withTool(model, name, TOOLS.get(name)!.update(model.tools.get(name), message.message));
    }
  }
}

export function work({ tool: name, job }: Job, report: Send<Message>): Message {
  const wrap = (message: unknown): Message => ({ kind: "tool", name, message });
  return wrap(TOOLS.get(name)!.work(job, (message) => report(wrap(message))));
}

function withTool(
  model: Model,
  name: string,
  [own, effects]: ToolStep<unknown, unknown, unknown>,
): Step {
  return [
    { ...model, tools: new Map([...model.tools, [name, own]]) },
    effects.flatMap((effect): PageEffect[] => {
      if (effect.kind === "keep") return [];
      if (effect.kind === "open-file") {
        return [{
          kind: "timer",
          lane: "file",
          ms: 0,
          message: { kind: "file", file: effect.file },
        }];
      }
      if (effect.kind === "work") return [{ ...effect, job: { tool: name, job: effect.job } }];
      if (effect.kind !== "timer") return [effect];
      return [{ ...effect, message: { kind: "tool", name, message: effect.message } }];
    }),
  ];
}
