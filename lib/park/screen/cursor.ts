import { sortedBy } from "../../engine/collections.ts";
import { areaOf, type State } from "../state.ts";
import { type Direction, distance, neighbour, positionOf } from "../rules/grid.ts";
import { EDGE, isOpenToPlayer } from "../rules/terrain.ts";
import { dinosaurOn, type Place } from "../rules/world/world.ts";
import { hasBoat } from "../rules/player/walking.ts";
import { bitersOn } from "./counsel.ts";
import { begun } from "./errands.ts";
import { type Cursor, into, type Own, PLAY, type Reaction } from "./own.ts";

export function cursorOnPlayer({ player: { map, square } }: State): Cursor {
  return { kind: "cursor", place: { map, square } };
}

export function cursorOnOtherMap(state: State, { map, square }: Place): Cursor {
  const other = map === "north" ? "south" : "north";
  const place = {
    map: other,
    square: other === state.player.map ? state.player.square : square,
  } as const;
  return { kind: "cursor", place };
}

/** The cursor moved up to `steps` squares, as far as the map goes. */
export function movedCursor(
  state: State,
  place: Place,
  direction: Direction,
  steps: number,
): Place {
  const square = neighbour(state.grid, place.square, direction);
  const isStopped = steps === 0 || state.areas[place.map].terrain[square] === EDGE;
  return isStopped ? place : movedCursor(state, { ...place, square }, direction, steps - 1);
}

/** The dinosaur after the one under the cursor: rarer species first, then nearer ones. */
export function nextAnimal(state: State, place: Place): Place {
  const { dinosaurs } = state.areas[place.map];
  const { grid, rules, player } = state;
  const squares = sortedBy(
    dinosaurs,
    ({ species, square }) =>
      (rules.species.length - species.index) * grid.length + distance(grid, player.square, square),
  ).map(({ square }) => square);
  const square = squares[(squares.indexOf(place.square) + 1) % squares.length] ?? place.square;
  return { ...place, square };
}

/** Reaches the cursor, or the animal under it: by one command where that is sure and safe. */
export function travelling(own: Own, state: State, place: Place): Reaction {
  const to = positionOf(state.grid, place.square).join(" ");
  const isHere = place.map === state.player.map;
  const quarry = isHere ? dinosaurOn(areaOf(state), place.square)?.species.name : undefined;
  if (quarry !== undefined) return { own: { ...own, mode: PLAY, quarry }, line: `chase ${to}` };
  const isBarred = !isOpenToPlayer(state.areas[place.map].terrain[place.square], hasBoat(state));
  return isHere && (isBarred || bitersOn(state, place.map).length === 0)
    ? { ...into(own, PLAY), line: `go ${to}` }
    : begun(own, state, { kind: "travel", place });
}
