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
import { keysPage } from "./guide.ts";
import { into, menu, type MenuName, type Mode, PLAY, type Reaction, type Ui } from "./ui.ts";

/** Something that a key does. One that is not `isOffered` still answers its key, to say why not. */
export interface Choice {
  readonly key: string;
  readonly label: string;
  readonly isOffered: boolean;
  readonly reaction: Reaction;
}

export interface Menu {
  readonly title: string;
  readonly choices: readonly Choice[];
}

/** Letters for a list's entries. None moves on the map or closes a menu, so no habit spends money. */
const LIST_KEYS = "acefgioprtvwxzACDEFGIOPRTVWXZ";
const TAGS_AT_A_TIME = 20;

export function menuOf(name: MenuName, ui: Ui, state: State): Menu {
  switch (name) {
    case "actions": {
      const choices = [...deedsHere(ui, state), ...standingChoices(ui, state)];
      return { title: "What now?", choices: choices.filter(({ isOffered }) => isOffered) };
    }
    case "shop":
      return shopMenu(ui, state);
    case "bag":
      return bagMenu(ui, state);
    case "quit":
      return quitMenu(ui, state);
  }
}

function choice(key: string, label: string, reaction: Reaction, isOffered = true): Choice {
  return { key, label, reaction, isOffered };
}

function running(ui: Ui, line: string): Reaction {
  return { ui: { ...ui, mode: PLAY }, line };
}

/** The choices that depend on where the player stands and what is in the bag. */
export function deedsHere(ui: Ui, state: State): readonly Choice[] {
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
    return choice(key, label, running(ui, action.kind), isOn && !wasRefused(tried));
  };
  const dearest = dearestInSight(state);
  const hasLitter = carried(state).some(({ kind }) => kind !== "tool");
  const mayFence = countOf(state.player, "fence") > 0 || isByFence(state);
  return [
    deed("t", { kind: "tag" }),
    choice("c", `Chase a ${dearest}`, running(ui, "chase"), isOn && dearest !== undefined),
    deed("f", { kind: "feed" }),
    deed("g", { kind: "take" }),
    choice("d", "Drop something", into(ui, menu("bag")), isOn && hasLitter),
    choice("F", "Put up or remove a fence", into(ui, { kind: "fence" }), isOn && mayFence),
    choice("s", isAtShop(state) ? "Buy and sell" : "Shop", into(ui, menu("shop")), isOn),
  ];
}

function isByFence(state: State): boolean {
  return DIRECTIONS.some((direction) => !wasRefused(act(state, { kind: "unfence", direction })));
}

/** The choices that are there wherever the player is. */
export function standingChoices(ui: Ui, state: State): readonly Choice[] {
  const isOn = status(state) === "playing";
  const toggled = { ui: { ...ui, mode: PLAY, isRunning: isOn && !ui.isRunning } };
  const save = ui.saveFile === undefined ? into(ui, namingSave(ui, state)) : running(ui, "save");
  return [
    choice("x", "Inspect, or travel", into(ui, cursorOnPlayer(state))),
    choice("o", "Look at the other map", into(ui, cursorOnOtherMap(state, state.player))),
    choice(".", "Wait a turn", running(ui, "wait"), isOn),
    choice("w", "Wait 10 turns", running(ui, "wait 10"), isOn),
    choice(" ", ui.isRunning ? "Pause" : "Let the park run", toggled, isOn),
    choice("i", "List your bag", running(ui, "inventory")),
    choice("z", "Undo", running(ui, "undo")),
    choice(":", "Type a command", into(ui, { kind: "typing", text: "" })),
    choice("?", "Keys and legend", into(ui, keysPage(state))),
    choice("S", "Save", save),
    choice("q", "Quit game", into(ui, menu("quit"))),
  ];
}

/** Offers this game's own file, or else a name that another game is unlikely to have taken. */
function namingSave({ lastFile }: Ui, { turn }: State): Mode & { kind: "typing" } {
  return { kind: "typing", text: `save ${lastFile ?? `park-turn-${turn}.json`}` };
}

function lettered(entries: readonly Omit<Choice, "key">[]): readonly Choice[] {
  return entries.map((entry, at) => ({ ...entry, key: LIST_KEYS[at] ?? "" }));
}

function shopMenu(ui: Ui, state: State): Menu {
  const isThere = isAtShop(state);
  const trading = (command: string): Reaction => ({
    ui,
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
    const reaction = isOffered ? trading(command) : { ui, line: command };
    return [{ label, isOffered, reaction }];
  });
  const wanted = carried(state).flatMap(({ name, resale }) =>
    resale === undefined ? [] : [{
      label: line(`sell ${name}`, `+${dollars(resale)}`, ""),
      isOffered: true,
      reaction: trading(`sell ${name}`),
    }]
  );
  const money = dollars(state.player.money);
  const title = `Shop: you have ${money}${isThere ? "" : ", and will walk there to trade"}`;
  return { title, choices: lettered([...forSale, ...wanted]) };
}

function bagMenu(ui: Ui, state: State): Menu {
  const choices = lettered(
    carried(state).filter(({ kind }) => kind !== "tool").map(({ name }) => ({
      label: amountOf(countOf(state.player, name), name),
      isOffered: true,
      reaction: running(ui, `drop ${name}`),
    })),
  );
  return {
    title: choices.length === 0 ? "You have no egg, feed or corpse to drop" : "Drop what, here?",
    choices,
  };
}

function quitMenu(ui: Ui, state: State): Menu {
  const leaving = ui.saveFile === undefined
    ? [
      choice("s", "Save, then quit", into(ui, { ...namingSave(ui, state), thenQuit: true })),
      choice("q", "Quit without saving", running(ui, "quit")),
    ]
    : [choice("q", `Save to ${ui.saveFile}, and quit`, running(ui, "quit"))];
  return { title: "Quit game?", choices: [...leaving, choice("c", "Carry on", into(ui, PLAY))] };
}
