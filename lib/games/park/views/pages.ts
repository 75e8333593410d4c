import type { Paint } from "../../../engine/game.ts";
import { groupedBy, lowestBy } from "../../../engine/collections.ts";
import { capitalised, dollars, type Passage, passageText, withCommas } from "../../../text/text.ts";
import { carried, carriesFoodFor, countOf } from "../rules/player/bag.ts";
import { isAtShop } from "../rules/player/walking.ts";
import { areaOf, type PageName, type State } from "../state.ts";
import { isGoalSpecies } from "../rules/scenario/judge.ts";
import { census } from "../rules/world/census.ts";
import { DIRECTION_NAMES, DIRECTIONS, distance, neighbour } from "../rules/grid.ts";
import { dinosaurOn } from "../rules/world/world.ts";
import { amountOf, describeSquare, placeName, priceTag, purposeOf } from "./describe.ts";
import { goalLines } from "./goals.ts";
import { drawRows, legend } from "./picture.ts";
import { isStuck } from "../rules/player/trade.ts";

type Named = { readonly name: string; readonly square: number };

/** Where line mode wraps a scenario's text. */
export const LINE_WIDTH = 80;

export const STUCK =
  "No way to earn is left: there is no dinosaur, no egg, and no money for one. " +
  "Undo, load a save or start again.";

export function statusLine(state: State): string {
  const { map, square, money, health } = state.player;
  return `Turn ${state.turn}, ${map} map ${placeName(state, square)}: ${dollars(money)}, ` +
    `health ${health}.\n`;
}

export function paragraph(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

/** The answer to a question that takes no turn. */
export function showPage(state: State, page: PageName, paint: Paint): string {
  if (page === "map") return mapPage(state, paint) + statusLine(state);
  return passageText(passageOf(state, page, LINE_WIDTH), Infinity);
}

export function passageOf(state: State, page: Exclude<PageName, "map">, width?: number): Passage {
  switch (page) {
    case "look":
      return [...surroundings(state), statusLine(state).trimEnd()];
    case "inventory":
      return inventory(state);
    case "shop":
      return priceList(state);
    case "goals":
      return goalLines(state, width);
    case "census":
      return [
        `On both maps, at turn ${state.turn}:`,
        Object.entries(census(state)).map(([name, count]) => [name, withCommas(count)]),
      ];
  }
}

/** A scenario's map has coordinates, as its player must type them. Rows get theirs if they fit. */
function mapPage(state: State, paint: Paint): string {
  const { width } = state.grid;
  const rows = drawRows(state, state.player.map, paint);
  if (state.scenario === undefined) return paragraph([...rows, ...legend(state)]);
  const fives = Array.from({ length: width / 5 }, (_, at) => String(5 * at + 5).padStart(5));
  const numbered = rows.map((row, y) => width > 76 ? row : `${row} ${y + 1}`);
  return paragraph([fives.join(""), ...numbered, ...legend(state)]);
}

function surroundings(state: State): readonly string[] {
  const { grid, player } = state;
  const area = areaOf(state);
  const beside = DIRECTIONS.flatMap((direction) => {
    const square = neighbour(grid, player.square, direction);
    const isNotable = dinosaurOn(area, square) || area.items.some((item) => item.square === square);
    const sights = isNotable ? describeSquare(state, { map: player.map, square }).slice(0, -1) : [];
    return sights.map((sight) => `To the ${DIRECTION_NAMES[direction]}: ${sight}.`);
  });
  const animals = area.dinosaurs.map(({ species: { name }, square }) => ({ name, square }));
  const items = area.items.map(({ ware: { name }, square }) => ({ name, square }));
  return [
    `Here: ${describeSquare(state, player).join("; ")}.`,
    ...isAtShop(state) ? ["You are at the shop: type shop for its prices."] : [],
    ...beside,
    ...nearestLines(state, animals),
    ...state.scenario === undefined ? [] : nearestLines(state, items),
    ...hungerLines(state),
    ...isStuck(state) ? [STUCK] : [],
  ];
}

/** Where the nearest thing of each name is, unless it is next to the player. */
function nearestLines(state: State, things: readonly Named[]): readonly string[] {
  const away = ({ square }: Named): number => distance(state.grid, state.player.square, square);
  return [...groupedBy(things, ({ name }) => name).values()]
    .map((alike) => lowestBy(alike, away))
    .filter((one) => away(one) > 1)
    .map(({ name, square }) => `The nearest ${name} is at ${placeName(state, square)}.`);
}

/** Each goal species' hungriest, if hungry, and either the last or one the bag can feed. */
export function hungerLines(state: State): readonly string[] {
  const kept = areaOf(state).dinosaurs.filter(({ species }) => isGoalSpecies(state, species));
  return [...groupedBy(kept, ({ species }) => species)].flatMap(([species, kin]) => {
    const { food, square } = lowestBy(kin, ({ food }) => food);
    if (food >= species.hungryBelow || kin.length > 1 && !carriesFoodFor(state, species)) return [];
    return `The ${kin.length > 1 ? "hungriest " : ""}${species.name} is at ` +
      `${placeName(state, square)}, with food ${food}/${species.holds}.`;
  });
}

function inventory(state: State): Passage {
  const bag = carried(state).map(({ name, resale }) =>
    `  ${capitalised(amountOf(countOf(state.player, name), name))}` +
    `${resale === undefined ? "" : ` (the shop pays ${dollars(resale)} each)`}`
  );
  const rest = bag.length === 0 ? " and an empty bag." : ", and in your bag:";
  return [`You have ${dollars(state.player.money)}${rest}`, ...bag];
}

function priceList(state: State): Passage {
  const { wares, shop } = state.rules;
  const rows = wares.all.filter(({ price }) => price !== undefined).map((ware) =>
    [ware.name, `${priceTag(ware.price!).padStart(8)}  ${purposeOf(state, ware)}`] as const
  );
  const percent = (share: number): number => Math.round(100 * share);
  return [
    "The shop sells:",
    rows,
    `It pays ${percent(shop.eggResale)}% of an egg's price, and for a corpse ` +
    `${percent(shop.corpseResale)}% of the adult's.`,
    ...isAtShop(state) ? [] : ["You are not there: type go shop."],
  ];
}
