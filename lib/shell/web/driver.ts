/// <reference lib="dom" />
// Holds the page's one model: it feeds `update`, performs the effects, and draws the view.
import { render } from "preact";
import type { Message, PageEffect } from "../../web/model.ts";
import { init, update } from "../../web/update.ts";
import { view } from "../../web/view.tsx";
import { acceptDrops, download, pickFile } from "./files.ts";
import { openLanes } from "./lanes.ts";

export function drive(): void {
  const lanes = openLanes(document.currentScript!.textContent!, dispatch);
  let model = init({
    base: location.href.split("#")[0],
    cores: navigator.hardwareConcurrency,
    notices: document.querySelector("template")!.content.textContent!,
  });

  function dispatch(message: Message): void {
    const [next, effects] = update(model, message);
    model = next;
    effects.forEach(perform);
    render(view(model, dispatch), document.querySelector("#page")!);
    document.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
  }

  function perform(effect: PageEffect): void {
    switch (effect.kind) {
      case "work":
        return lanes.work(effect.lane, effect.job);
      case "timer":
        return lanes.timer(effect.lane, effect.ms, effect.message);
      case "cancel":
        return lanes.cancel(effect.lane);
      case "cancel-all":
        return lanes.cancelAll();
      case "download":
        return download(effect.name, effect.text);
      case "copy":
      case "share":
        return void navigator.clipboard.writeText(effect.text);
      case "pick-file":
        return pickFile(dispatch);
      case "go":
        return location.assign(effect.hash);
      case "address":
        return history.replaceState(null, "", effect.hash);
    }
  }

  acceptDrops(dispatch);
  addEventListener("hashchange", () => dispatch({ kind: "navigated", hash: location.hash }));
  dispatch({ kind: "navigated", hash: location.hash });
}
