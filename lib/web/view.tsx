import back from "@iconify-icons/lucide/chevron-left";
import type { JSX } from "preact";
import type { Send } from "../front/web/effect.ts";
import { Icon } from "../front/web/icon.tsx";
import type { Message, Model } from "./model.ts";
import { TOOLS } from "./tools.ts";

export function view(model: Model, send: Send<Message>): JSX.Element {
  const name = model.tool ?? "";
  const tool = TOOLS.get(name);
  return (
    <div class="page" data-theme={tool?.theme ?? "home"}>
      <header class="bar">
        <a class="button as-icon quiet" href="#" aria-label="Home">
          <Icon of={back} />
        </a>
        <h1>{tool?.title ?? "Threefold"}</h1>
      </header>
      <main class="tool">
        {tool && (
          <tool.View
            model={model.tools.get(name)}
            send={(message) => send({ kind: "tool", name, message })}
          />
        )}
      </main>
    </div>
  );
}
