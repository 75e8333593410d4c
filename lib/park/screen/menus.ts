import { wasRefused } from "../../engine/game.ts";
import { dollars } from "../../text/text.ts";
import { act } from "../rules/player/act.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { dearestInSight } from "../rules/player/chase.ts";
import { isAtShop } from "../rules/player/walking.ts";
import { type Action, type State, status } from "../state.ts";
import { amountOf, priceTag, purposeOf } from "../views/describe.ts";
import { DIRECTIONS } from "../rules/grid.ts";
import { cursorOnOtherMap, cursorOnPlayer } from "./cursor.ts";
import { into, type Own, PLAY, type Reaction, type Scene } from "./own.ts";
import type { Choice as AnyChoice, Menu as AnyMenu } from "../../ui/dialogs.ts";
import { COMMON_CHOICES } from "../../ui/skin.ts";

type Choice = AnyChoice<Reaction>;
type Menu = AnyMenu<Reaction>;

/** Letters for a list's entries. None moves on the map or closes a menu, so no habit spends money. */
const LIST_KEYS = "acefgioprtvwxzACDEFGIOPRTVWXZ";
const TAGS_AT_A_TIME = 20;

export function menuOf({ own, state }: Scene, name: string): Menu {
  if (name === "shop") return shopMenu(state);
  if (name === "bag") return bagMenu(state);
  const choices = [...deedsHere(own, state), ...standingChoices(own, state)];
  return { title: "What now?", choices: choices.filter(({ isDim }) => !isDim) };
}

function choice(key: string, label: string, reaction: Reaction, isOffered = true): Choice {
  return { key, label, reaction, isDim: !isOffered };
}

/** The choices that depend on where the player stands and what is in the bag. */
export function deedsHere(own: Own, state: State): readonly Choice[] {
  const isOn = status(state) === "playing";
  const deed = (key: string, action: Action & { kind: "tag" | "feed" | "take" }): Choice => {
    const tried = act(state, action);
    const [event] = tried.events;
    const label = event.kind === "tagged"
      ? `Tag ${event.species} ${dollars(event.money)}`
      : event.kind === "fed"
      ? `Feed the ${event.species}`
      : event.kind === "taken"
      ? `Take ${event.thing}`
      : action.kind;
    return choice(key, label, { line: action.kind }, isOn && !wasRefused(tried));
  };
  const dearest = dearestInSight(state);
  const hasLitter = carried(state).some(({ kind }) => kind !== "tool");
  const mayFence = countOf(state.player, "fence") > 0 || isByFence(state);
  return [
    deed("t", { kind: "tag" }),
    choice("c", `Chase a ${dearest}`, { line: "chase" }, isOn && dearest !== undefined),
    deed("f", { kind: "feed" }),
    deed("g", { kind: "take" }),
    choice("d", "Drop something", { menu: "bag" }, isOn && hasLitter),
    choice("F", "Put up or remove a fence", into(own, { kind: "fence" }), isOn && mayFence),
    choice("s", isAtShop(state) ? "Buy and sell" : "Shop", { menu: "shop" }, isOn),
  ];
}

function isByFence(state: State): boolean {
  return DIRECTIONS.some((direction) => !wasRefused(act(state, { kind: "unfence", direction })));
}

/** The choices that are there wherever the player is. */
export function standingChoices(own: Own, state: State): readonly Choice[] {
  const isOn = status(state) === "playing";
  const toggled = { own: { ...own, mode: PLAY, isRunning: isOn && !own.isRunning } };
  return [
    choice("x", "Inspect, or travel", into(own, cursorOnPlayer(state))),
    choice("o", "Look at the other map", into(own, cursorOnOtherMap(state, state.player))),
    choice(".", "Wait a turn", { line: "wait" }, isOn),
    choice("w", "Wait 10 turns", { line: "wait 10" }, isOn),
    choice(" ", own.isRunning ? "Pause" : "Let the park run", toggled, isOn),
    choice("i", "List your bag", { line: "inventory" }),
    ...COMMON_CHOICES,
  ];
}

function lettered(entries: readonly Omit<Choice, "key">[]): readonly Choice[] {
  return entries.map((entry, at) => ({ ...entry, key: LIST_KEYS[at] ?? "" }));
}

function shopMenu(state: State): Menu {
  const isThere = isAtShop(state);
  const trading = (command: string): Reaction => ({
    menu: "shop",
    line: isThere ? command : `go shop; ${command}`,
  });
  const line = (what: string, price: string, note: string): string =>
    `${what.padEnd(26)}${price.padStart(9)}  ${note}`;
  const forSale = state.rules.wares.all.flatMap((ware) => {
    if (ware.price === undefined) return [];
    const count = ware.name === "tag" && ware.price === 0 ? TAGS_AT_A_TIME : 1;
    const owned = countOf(state.player, ware.name);
    const what = (count > 1 ? amountOf(count, ware.name) : ware.name) +
      (owned ? ` (${owned})` : "");
    const isOffered = ware.price <= state.player.money;
    const command = `buy ${ware.name}${count > 1 ? ` ${count}` : ""}`;
    const label = line(what, priceTag(ware.price), purposeOf(state, ware));
    // Nobody wants to walk to the shop only to be refused there.
    const reaction = isOffered ? trading(command) : { menu: "shop", line: command };
    return [{ label, isDim: !isOffered, reaction }];
  });
  const wanted = carried(state).flatMap(({ name, resale }) =>
    resale === undefined ? [] : [{
      label: line(`sell ${name}`, `+${dollars(resale)}`, ""),
      reaction: trading(`sell ${name}`),
    }]
  );
  const money = dollars(state.player.money);
  const title = `Shop: you have ${money}${isThere ? "" : ", and will walk there to trade"}`;
  return { title, choices: lettered([...forSale, ...wanted]) };
}

function bagMenu(state: State): Menu {
  const choices = lettered(
    carried(state).filter(({ kind }) => kind !== "tool").map(({ name }) => ({
      label: amountOf(countOf(state.player, name), name),
      reaction: { line: `drop ${name}` },
    })),
  );
  return {
    title: choices.length === 0 ? "You have no egg, feed or corpse to drop" : "Drop what, here?",
    choices,
  };
}
