// What each key of play does. The menu and the sidebar list the same choices.
import { wasRefused } from "../../engine/game.ts";
import { dollars } from "../../text/text.ts";
import type { Choice as AnyChoice, Menu } from "../../ui/dialogs.ts";
import { COMMON_CHOICES } from "../../ui/skin.ts";
import { formatCommand } from "../command.ts";
import { DIRECTION_NAMES, distance } from "../rules/grid.ts";
import { act } from "../rules/player/act.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { isAtShop } from "../rules/player/walking.ts";
import { areaOf, type State, status } from "../state.ts";
import { cursorOnOtherMap, cursorOnPlayer } from "./cursor.ts";
import { begun, neediest, toFeed } from "./errands.ts";
import { chaseLine, chaseMenu, dropMenu, fetchMenu, isLitter, shopMenu } from "./lists.ts";
import { type Errand, into, type Own, type Reaction, type Scene, SPEEDS } from "./own.ts";

type Choice = AnyChoice<Reaction>;

export function menuOf({ own, state }: Scene, name: string): Menu<Reaction> {
  if (name === "shop") return shopMenu(own, state);
  if (name === "drop") return dropMenu(own, state);
  if (name === "fetch") return fetchMenu(own, state);
  if (name === "chase") return chaseMenu(own, state);
  const choices = [
    ...deedsHere(own, state),
    ...usualDeeds(own, state),
    ...standingChoices(own, state),
  ];
  return { title: "What now?", choices: choices.filter(({ isDim }) => !isDim) };
}

function choice(key: string, label: string, reaction: Reaction, isOffered = true): Choice {
  return { key, label, reaction, isDim: !isOffered };
}

/** The choices that come and go with where the player stands and what is in the bag. */
export function deedsHere(own: Own, state: State): readonly Choice[] {
  if (status(state) !== "playing") return [];
  // A bare `tag` sells the dearest neighbour, which need not be the one that was chased.
  const aimed = { kind: "tag", species: own.quarry } as const;
  const tag = wasRefused(act(state, aimed)) ? { kind: "tag" } as const : aimed;
  const [tagged, fed] = [act(state, tag), act(state, { kind: "feed" })];
  const [[sale], [meal]] = [tagged.events, fed.events];
  const { dinosaurs, items } = areaOf(state);
  const eater = dinosaurs.find((one, at) => one !== areaOf(fed).dinosaurs[at]);
  const [thing, ...others] = new Set(
    items.filter(({ square }) => distance(state.grid, square, state.player.square) <= 1)
      .map(({ ware }) => ware.name),
  );
  const visit = begun(own, state, { kind: "visit" });
  const hungry = toFeed(state, state.player.map);
  const away = hungry.length && distance(state.grid, neediest(hungry).square, state.player.square);
  const again = own.lastErrand && begun(own, state, own.lastErrand);
  return [
    choice(
      "t",
      sale.kind === "tagged" ? `Tag ${sale.species} ${dollars(sale.money)}` : "Tag",
      { line: formatCommand(tag) },
      !wasRefused(tagged),
    ),
    choice(
      "f",
      `Feed ${eater?.species.glyph.toUpperCase()} (food ${eater?.food}/${eater?.species.holds})`,
      { line: "feed" },
      meal.kind === "fed",
    ),
    choice("a", `Go to hungriest: ${away} away`, visit, visit.line !== undefined),
    thing !== undefined && others.length === 0
      ? choice(
        "g",
        `Take ${thing.replace("laid ", "")}`,
        begun(own, state, { kind: "fetch", thing }),
      )
      : choice("g", "Take something", { menu: "fetch" }, thing !== undefined),
    ...own.lastErrand === undefined || again === undefined ? [] : [
      choice(
        "r",
        repeating(own.lastErrand),
        again,
        again.line !== undefined && isLeft(state, own.lastErrand),
      ),
    ],
  ];
}

function isLeft({ player }: State, errand: Errand): boolean {
  return errand.kind !== "drop" || countOf(player, errand.ware.name) > 0;
}

function repeating(errand: Errand): string {
  if (errand.kind === "drop") {
    return `Drop another ${errand.direction ? DIRECTION_NAMES[errand.direction] : "here"}`;
  }
  return errand.kind === "fetch" ? "Fetch another" : "Finish the fence";
}

/** The other things that take a turn. */
export function usualDeeds(own: Own, state: State): readonly Choice[] {
  if (status(state) !== "playing") return [];
  const { dinosaurs, items } = areaOf(state);
  const [species, ...others] = new Set(dinosaurs.map((one) => one.species));
  const isPlain = others.length === 0 && !species?.attacksPlayer;
  const { place } = cursorOnPlayer(state);
  return [
    isPlain
      ? choice(
        "c",
        `Chase a ${species?.name}`,
        { line: species ? chaseLine(state, species.name) : "chase" },
        species !== undefined,
      )
      : choice("c", "Chase an animal", { menu: "chase" }),
    choice("d", "Drop something", { menu: "drop" }, carried(state).some(isLitter)),
    choice("G", "Fetch something", { menu: "fetch" }, items.length > 0),
    choice("s", isAtShop(state) ? "Buy and sell" : "Shop", { menu: "shop" }),
    choice("F", "Draw a fence", into(own, { kind: "sketch", place, isPen: false })),
  ];
}

/** The choices that are there wherever the player is. */
export function standingChoices(own: Own, state: State): readonly Choice[] {
  return [
    choice("x", "Inspect, or travel", into(own, cursorOnPlayer(state))),
    choice("o", "Look at the other map", into(own, cursorOnOtherMap(state, state.player))),
    ...timeChoices(own, state),
    choice("i", "List your bag", { line: "inventory" }),
    ...COMMON_CHOICES,
  ];
}

/** The choices that pass time, which work under the cursor too. */
export function timeChoices(own: Own, state: State): readonly Choice[] {
  const isOn = status(state) === "playing";
  const atSpeed = (speed: number): Reaction => ({
    own: { ...own, speed: SPEEDS[speed] === undefined ? own.speed : speed },
  });
  const toggled = { own: { ...own, isRunning: isOn && !own.isRunning } };
  return [
    choice(".", "Wait a turn", { line: "wait" }, isOn),
    choice("w", "Wait 10 turns", { line: "wait 10" }, isOn),
    choice(" ", own.isRunning ? "Pause" : "Let the park run", toggled, isOn),
    choice("+", "Run faster", atSpeed(own.speed + 1), isOn),
    choice("-", "Run slower", atSpeed(own.speed - 1), isOn),
  ];
}
