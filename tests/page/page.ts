import { runOnStore, type Store } from "../../lib/launcher/store.ts";
import type { Message, PageEffect } from "../../lib/page/model.ts";
import { carryOut } from "../../lib/page/store.ts";
import { init, keyMessage, update, work } from "../../lib/page/update.ts";
import { memoryStore } from "../support/kept.ts";
import { drawing as battle } from "../../lib/games/battle/page/game.tsx";
import { drawing as temple } from "../../lib/games/temple/page/game.tsx";
import { drawing as park } from "../../lib/games/park/page/game.tsx";
import { drawn, gamesOf } from "../../lib/page/games.ts";
import { view } from "../../lib/page/views/view.tsx";
import { changedShelf, type Shelf } from "../../lib/widgets/tool.ts";
import { REGISTERED } from "../support/listed.ts";
import { render } from "../support/render.ts";
import { openStorage } from "../../lib/shell/browser/storage.ts";

export const DRAWN = [
  drawn(REGISTERED.battle, battle),
  drawn(REGISTERED.temple, temple),
  drawn(REGISTERED.park, park),
];

export const BASE = "https://games.example/";
const PARTS = { script: "", styles: "", policy: "", icon: "", notices: "" };

let tabs = 0;
const shelves = new WeakMap<Store, Shelf>();

/** A tab with no browser. Its timers run at once, but for a toast's and the clock's. */
export function openPage<Kept extends Store = ReturnType<typeof memoryStore>>(
  hash: string,
  store = memoryStore() as Store as Kept,
  games = DRAWN,
) {
  const random = 99 + 1_000_000 * (tabs++ % 4000);
  const tab = {
    store,
    hash,
    /** The addresses that Back leads to, the nearest last. */
    history: [] as string[],
    /** What was handed to the clipboard or the share sheet. */
    sent: [] as string[],
    back: () => send(visit(tab.history.pop() ?? "#", true)),
    reload: () => Object.assign(openPage(tab.hash, store, games), { history: tab.history }),
    model: init({ base: BASE, cores: 1, parts: PARTS }, gamesOf(games)),
    downloads: [] as string[],
    /** Every effect that has followed from the last input. */
    effects: [] as PageEffect[],
    areTimersHeld: false,
    send,
    go,
    keys,
    open,
    /** What the page draws now. */
    drawn: () => render(view(tab.model, send)),
    /** Taps the button or link whose label begins so. */
    tap(...labels: (string | RegExp)[]) {
      for (const label of labels) {
        const href = tab.drawn().tap(label);
        if (href !== undefined) go(href);
      }
      return tab;
    },
  };
  function send(first: Message) {
    const [queue, timers] = [[first], new Map<string, Message>()];
    tab.effects = [];
    while (queue.length > 0 || timers.size > 0 && !tab.areTimersHeld) {
      const [lane, due] = queue.length > 0 ? ["", queue.shift()!] : [...timers][0];
      timers.delete(lane);
      const [model, effects] = update(tab.model, due);
      tab.model = model;
      tab.effects.push(...effects);
      for (const effect of effects) {
        if (effect.kind === "store") {
          queue.push(...runOnStore(store, carryOut(model.games.entries, effect.action)));
        }
        if (effect.kind === "timer" && !["toast", "clock"].includes(effect.lane)) {
          timers.set(effect.lane, effect.message);
        }
        if (effect.kind === "work") {
          queue.push(work(tab.model.games, effect.job, (report) => queue.push(report)));
        }
        if (effect.kind === "shelf") {
          const shelf = changedShelf(shelves.get(store) ?? [], effect);
          shelves.set(store, shelf);
          const message = model.games.tools.get(effect.tool)!.shelfMessage!(shelf);
          queue.push({ kind: "tool", name: effect.tool, message });
        }
        if (effect.kind === "cancel") timers.delete(effect.lane);
        if (effect.kind === "download") tab.downloads.push(effect.text);
        if (effect.kind === "cancel-all") timers.clear();
        if (effect.kind === "copy" || effect.kind === "share") tab.sent.push(effect.text);
        if (effect.kind === "address") tab.hash = effect.hash;
        if (effect.kind === "go") queue.push(visit(effect.hash, effect.replaces));
      }
    }
    return tab;
  }
  function visit(hash: string, replaces = false): Message {
    if (!replaces && hash !== tab.hash) tab.history.push(tab.hash);
    tab.hash = hash;
    return { kind: "navigated", visit: { hash, random } };
  }
  function go(hash: string) {
    return send(visit(hash));
  }
  function keys(pressed: string) {
    for (const key of pressed.split(" ")) {
      send(keyMessage(tab.model, key) ?? { kind: "game", input: { kind: "choose", reaction: {} } });
    }
    return tab;
  }
  function open(contents: string | Uint8Array, name = "f") {
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    return send({ kind: "file", file: { name, bytes } });
  }
  return go(hash);
}

/** Answers the question that a layout asks, if it is asked. */
export const classic = (tab: Tab) => tab.model.sheet?.kind === "modes" ? tab.tap("Classic") : tab;

export type Tab = ReturnType<typeof openPage>;

/** The effects of one kind that have followed from a tab's last input. */
export function effectsOf<Kind extends PageEffect["kind"]>(tab: Pick<Tab, "effects">, kind: Kind) {
  return tab.effects.filter((effect) => effect.kind === kind) as (PageEffect & { kind: Kind })[];
}

/** One browser's `localStorage` and clock. Each tab opens a store of its own over them. */
export function fakeBrowser(date = "2025-03-10") {
  let reads = 0;
  const items: Record<string, string> = {};
  const size = () => Object.values(items).reduce((sum, text) => sum + text.length, 0);
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      const growth = text.length - (items[key]?.length ?? 0);
      if (growth > 0 && browser.quota < Infinity && size() + growth > browser.quota) {
        throw new DOMException("", "QuotaExceededError");
      }
      items[key] = text;
    },
  };
  Object.setPrototypeOf(items, methods);
  const browser = {
    items,
    size,
    quota: Infinity,
    time: Date.parse(`${date}T09:30Z`),
    clear: () => Object.keys(items).forEach(methods.removeItem),
    openStore: () =>
      openStorage(
        () => items as unknown as Storage,
        () => new Date(browser.time + reads++).toISOString(),
      ),
  };
  return browser;
}
