// Jobs that take several commands. Each command is an ordinary one, so a recording replays.
import { wasRefused } from "../../engine/game.ts";
import { groupedBy, lowestBy } from "../../engine/collections.ts";
import { counted, dollars } from "../../text/text.ts";
import { formatCommand } from "../command.ts";
import { DIRECTIONS, distance, neighbour, neighbours } from "../rules/grid.ts";
import { act } from "../rules/player/act.ts";
import { countOf } from "../rules/player/bag.ts";
import { nextTo } from "../rules/player/walking.ts";
import { FENCE } from "../rules/terrain.ts";
import {
  type Dinosaur,
  dinosaurOn,
  isStarving,
  type MapName,
  type Place,
} from "../rules/world/world.ts";
import { areaOf, type Move, type State } from "../state.ts";
import { stepWarily } from "./counsel.ts";
import { onThisSide, shortfall, takesFence } from "./fencing.ts";
import { type Errand, type Own, PLAY, type Reaction } from "./own.ts";
import { trade } from "../solver/advice.ts";

/** An errand is given up after a walk across both maps, this many turns, and three for each square of fence. */
const PATIENCE = 60;
const NO_WAY = "You know no way there that is open and safe.";

/** An errand's next move, or why it can go no further, or nothing once it is done. */
type Next = Move | string | undefined;

/** The hungriest of each species on a map that the bag holds feed for. */
export function toFeed(state: State, map: MapName): readonly Dinosaur[] {
  const hungry = state.areas[map].dinosaurs.filter(({ species, food }) =>
    food < species.hungryBelow && species.eats.some((feed) => countOf(state.player, feed) > 0)
  );
  return [...groupedBy(hungry, ({ species }) => species).values()].map(neediest);
}

export function neediest(animals: readonly Dinosaur[]): Dinosaur {
  return lowestBy(animals, ({ food, species }) => food / species.burns);
}

export function begun(own: Own, state: State, errand: Errand): Reaction {
  const until = state.turn + PATIENCE + state.grid.width + 2 * state.grid.height +
    ("squares" in errand ? 3 * errand.squares.length : 0);
  const lastErrand = ["visit", "travel", "trading"].includes(errand.kind) ? own.lastErrand : errand;
  const needless = errand.kind === "visit"
    ? "It is beside you: press f."
    : "There is nothing to do there.";
  const set = { ...own, mode: PLAY, isRunning: false, lastErrand };
  const next = planned(set, nextMove(state, errand) ?? needless, errand, until);
  return { own: next, line: next.task?.line };
}

/** The errand in hand, once its last command has been played. */
export function carriedOn(own: Own, state: State): Own {
  if (own.task === undefined) return own;
  const { errand, until } = own.task;
  const [{ kind: done }] = state.events;
  const isOver = errand.kind === "drop" || errand.kind === "fetch" && done === "taken" ||
    errand.kind === "trading" && (done === "bought" || done === "sold");
  const next = isOver ? undefined : nextMove(state, errand);
  const isLate = next !== undefined && state.turn >= until;
  return planned(own, isLate ? "That is taking too long, so you stop." : next, errand, until);
}

function planned(own: Own, next: Next, errand: Errand, until: number): Own {
  return typeof next === "object"
    ? { ...own, task: { errand, until, line: formatCommand(next) } }
    : { ...own, task: undefined, note: next };
}

function nextMove(state: State, errand: Errand): Next {
  const { map } = state.player;
  switch (errand.kind) {
    case "drop":
      return { kind: "drop", thing: errand.ware.name, direction: errand.direction };
    case "fetch": {
      const places = areaOf(state).items.filter(({ ware }) => ware.name === errand.thing)
        .map(({ square }) => ({ map, square }));
      if (places.length === 0) return `No ${errand.thing} lies on this map now.`;
      if (nextTo(state, places)(state.player)) {
        return { kind: "take", thing: errand.thing, all: true };
      }
      return stepWarily(state, nextTo(state, onThisSide(state, places))) ?? NO_WAY;
    }
    case "visit": {
      const hungry = toFeed(state, map);
      if (hungry.length === 0) return "You carry no feed for any hungry animal on this map.";
      const { square, species } = neediest(hungry);
      const starving = areaOf(state).dinosaurs.filter((one) =>
        one.species === species && isStarving(one)
      );
      const stops = [square, ...starving.map((one) => one.square)];
      if (stops.some((at) => distance(state.grid, at, state.player.square) <= 1)) return undefined;
      return stepWarily(state, nextTo(state, [{ map, square }])) ?? NO_WAY;
    }
    case "travel": {
      const isThere = (place: Place): boolean =>
        place.map === errand.place.map && place.square === errand.place.square;
      return isThere(state.player) ? undefined : stepWarily(state, isThere) ?? NO_WAY;
    }
    case "trading": {
      const { deal, ware: { name, price, resale }, count } = errand;
      const now = state.rules.wares.all.find((ware) => ware.name === name);
      if (now?.price !== price || now?.resale !== resale) {
        return "The price has changed, so the deal is off.";
      }
      return trade(state, { kind: deal, thing: name, count }) ?? "You cannot make that deal now.";
    }
    case "fence":
    case "unfence":
      return building(state, errand);
  }
}

function building(state: State, errand: Extract<Errand, { squares: unknown }>): Next {
  const { kind, map } = errand;
  const { grid, player } = state;
  const area = state.areas[map];
  const left = errand.squares.filter((at) =>
    kind === "fence" ? takesFence(area.terrain[at]) : area.terrain[at] === FENCE
  );
  if (left.length === 0) return undefined;
  const { count, price } = shortfall(state, kind === "fence" ? left.length : 0);
  if (price > player.money) return `You need ${dollars(price)} for ${counted(count, "fence")}.`;
  if (count > 0) {
    return trade(state, { kind: "buy", thing: "fence", count }) ?? "You know no way to the shop.";
  }
  const beside = DIRECTIONS.filter((way) =>
    player.map === map && left.includes(neighbour(grid, player.square, way))
  );
  const direction = beside.find((direction) => !wasRefused(act(state, { kind, direction })));
  if (direction !== undefined) return { kind, direction };
  const litter = area.items.find(({ square }) =>
    beside.some((way) => neighbour(grid, player.square, way) === square)
  );
  if (litter !== undefined) return { kind: "take", thing: litter.ware.name };
  // From the nearer end, so that no square is left behind. An animal in the way is waited for.
  const free = left.filter((square) => dinosaurOn(area, square) === undefined);
  if (free.length === 0) return { kind: "wait", turns: 1 };
  const end = lowestBy([free[0], free[free.length - 1]], (at) => distance(grid, player.square, at));
  const stands = neighbours(grid, end);
  return stepWarily(state, (place) => place.map === map && stands.includes(place.square)) ?? NO_WAY;
}
