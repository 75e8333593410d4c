/// <reference lib="dom" />
// Holds the page's one model: it feeds `update`, performs the effects, and draws the view.
import { render } from "preact";
import { runOnStore } from "../../launcher/store.ts";
import type { Games } from "../../page/games.ts";
import type { Message, PageEffect } from "../../page/model.ts";
import type { Parts } from "../../page/html.ts";
import { carryOut } from "../../page/store.ts";
import { init, keyMessage, update } from "../../page/update.ts";
import { pageTitle, view } from "../../page/views/view.tsx";
import { acceptDrops, download, pickFile } from "./files.ts";
import { openHistory } from "./history.ts";
import { dropDoubleTaps, listenForKeys } from "./input.ts";
import { openLanes } from "./lanes.ts";
import { defineMapSurface } from "./map_surface.ts";
import { copy, share } from "./sharing.ts";
import { changeShelf } from "./shelf.ts";
import { openStorage, persist } from "./storage.ts";

export function drive(games: Games): void {
  const [parts, { opens }] = [ownParts(), document.getElementById("page")!.dataset];
  if (opens && location.hash === "") globalThis.history.replaceState(null, "", opens);
  const handout = opens ? { title: document.title, hash: opens } : undefined;
  const lanes = openLanes(parts.script, dispatch);
  const store = openStorage(() => localStorage, () => new Date().toISOString());
  const history = openHistory(visit);
  const queue: Message[] = [];
  const [base] = location.href.split("#");
  let model = init({ base, cores: navigator.hardwareConcurrency, parts, handout }, games);

  /** A message that an effect sends waits for the effects before it. */
  function dispatch(message: Message): void {
    if (queue.push(message) > 1) return;
    try {
      for (const each of queue) {
        const [next, effects] = update(model, each);
        model = next;
        effects.forEach(perform);
      }
    } finally {
      queue.length = 0;
    }
    render(view(model, dispatch), document.querySelector("#page")!);
    const title = pageTitle(model);
    if (document.title !== title) document.title = title;
    const sheet = document.querySelector<HTMLDialogElement>("dialog:not([open])");
    sheet?.showModal();
    if (sheet?.querySelector("[autofocus]") === null) sheet.querySelector("h2")?.focus();
    history.settle(document.querySelector("dialog:not([data-page])"));
  }

  function visit(): void {
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    dispatch({ kind: "navigated", visit: { hash: location.hash, random } });
  }

  function perform(effect: PageEffect): void {
    switch (effect.kind) {
      case "store":
        return runOnStore(store, carryOut(games.entries, effect.action)).forEach(dispatch);
      case "persist":
        return void persist(navigator, (isGranted) => dispatch({ kind: "persisted", isGranted }));
      case "shelf": {
        const { tool: name, add } = effect;
        return void changeShelf(name, effect).then(
          (shelf) =>
            dispatch({ kind: "tool", name, message: games.tools.get(name)!.shelfMessage!(shelf) }),
          () => add && dispatch({ kind: "storage-failed" }),
        );
      }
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
      case "share": {
        const { kind, text } = effect;
        return void (kind === "copy" ? copy : share)(navigator, text)
          .then((outcome) => outcome && dispatch({ kind: "sent", outcome, text }));
      }
      case "pick-file":
        return pickFile(dispatch, effect.isProgress);
      case "go":
        return history.go(effect.hash, effect.replaces);
      case "address":
        return history.setAddress(effect.hash);
    }
  }

  defineMapSurface();
  acceptDrops(dispatch);
  dropDoubleTaps();
  listenForKeys((key, isHeld) => {
    const message = keyMessage(model, key, isHeld);
    if (message !== undefined) dispatch(message);
    return message !== undefined;
  });
  addEventListener("pagehide", () => dispatch({ kind: "hidden" }));
  document.onvisibilitychange = () => dispatch({ kind: document.hidden ? "hidden" : "refresh" });
  visit();
  if (isSecureContext && location.protocol !== "file:" && !opens) install();
}

/** Each is read by itself, as the whole document may hold what an extension has added. */
function ownParts(): Parts {
  return {
    script: document.currentScript!.textContent!,
    styles: document.getElementById("styles")!.textContent!,
    policy: document.querySelector<HTMLMetaElement>("meta[content^=default-src]")!.content,
    icon: document.querySelector<HTMLLinkElement>("link[href^='data:image/svg']")!.href,
    notices: document.querySelector("template")!.content.textContent!,
  };
}

/** A hosted copy can be installed, and works offline. */
function install(): void {
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "icon-180.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  navigator.serviceWorker?.register("service_worker.js").catch(() => {});
}
