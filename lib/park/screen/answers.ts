import { unpainted } from "../../engine/game.ts";
import { groupedBy, sortedBy } from "../../engine/collections.ts";
import type { Session } from "../../engine/session.ts";
import { capitalised } from "../../text/text.ts";
import type { Style } from "../../ui/canvas.ts";
import type { Answered, Message } from "../../ui/skin.ts";
import { carriesFoodFor } from "../rules/player/bag.ts";
import { isGoalSpecies } from "../rules/scenario/judge.ts";
import { isLifeEvent } from "../rules/world/events.ts";
import { type Event, type State, status } from "../state.ts";
import { priceTag } from "../views/describe.ts";
import { tipFor } from "../views/goals.ts";
import { describeEvent, lifeEventLines } from "../views/text.ts";
import { cursorOnPlayer } from "./cursor.ts";
import { carriedOn } from "./errands.ts";
import { resampled } from "./history.ts";
import { type Own, PLAY, SPEEDS } from "./own.ts";

const USUAL_SPEED = 8;

const ALARM: Style = { colour: "red", isBold: true };
const NEWS: Style = { colour: "cyan" };
const OMEN: Style = { colour: "yellow", isBold: true };

/** How each event shows among the messages. One with no entry shows well enough on the map. */
const STYLES: Partial<Record<Event["kind"], Style>> = {
  refused: { colour: "yellow" },
  attacked: ALARM,
  stuck: ALARM,
  overrun: ALARM,
  warned: OMEN,
  changed: OMEN,
  tagged: { colour: "green", isBold: true },
  ...Object.fromEntries(
    ["crossed", "bought", "sold", "taken", "dropped", "fed", "hint", "examined"].map((
      kind,
    ) => [kind, {}]),
  ),
};

/** These lead a line of news, as its end may be cut. */
const DEATHS: readonly Event["kind"][] = ["killed", "starved", "died-old"];

/** These stop a running park, an errand, and the rest of a line. */
const HALTS: readonly Event["kind"][] = ["attacked", "stuck", "overrun", "warned", "changed"];

export function opening(state: State): Own {
  return {
    mode: PLAY,
    isRunning: false,
    speed: SPEEDS.indexOf(USUAL_SPEED),
    camera: [0, 0],
    herdNews: "",
    samples: resampled([], state),
  };
}

export function answered(before: Own, { state, notice }: Session<State>): Answered<Own> {
  const { events } = state;
  const [first] = events;
  if (notice?.kind === "loaded") return { own: opening(state) };
  const own = { ...before, note: undefined, samples: resampled(before.samples, state) };
  if (notice !== undefined) return { own: { ...own, task: undefined } };
  if (first.kind === "shown") {
    // The map is on the screen already, and a panel would only fold its rows.
    if (first.page === "map") return { own: { ...own, mode: cursorOnPlayer(state) } };
    const lines = describeEvent(first, state, unpainted).trimEnd().split("\n");
    return { page: { title: capitalised(first.page), lines } };
  }
  const message = (text: string, style: Style): Message => ({
    stamp: `${state.turn}`,
    text,
    style,
  });
  const news = lifeEventLines(
    sortedBy(events.filter(isLifeEvent), ({ kind }) => DEATHS.includes(kind) ? 0 : 1),
  );
  const herd = news.find(({ species }) => species === state.rules.species[0].name);
  const isOn = status(state) === "playing";
  const halts = events.some(({ kind }) => HALTS.includes(kind));
  const isDire = events.some((event) => isFamine(state, event) || isLastDeath(state, event));
  // The news comes first, as the last message is the one that is sure to be seen.
  const messages = [
    ...news.filter((each) => each !== herd || isDire).map(({ line }) => message(line, NEWS)),
    ...[...groupedBy(events.filter(isTold), (event) => wording(event, state))].map((
      [text, alike],
    ) =>
      message(
        alike.length === 1 ? text : `${text} (${alike.length} times)`,
        STYLES[alike[0].kind] ?? {},
      )
    ),
  ];
  // A trade outlasts a warning on the way to it, and no other stop.
  const isTrading = own.task?.errand.kind === "trading";
  const omens = messages.filter(({ style }) => style === OMEN).map(({ text }) => text);
  const isDelayed = isTrading && omens.length > 0 && messages.every(({ style }) => style !== ALARM);
  const isCut = halts || first.kind === "refused" ||
    isTrading && events.some((event) => event.kind === "travelled" && !event.arrived);
  const goesOn = isOn && (isDelayed || !isCut);
  const next: Own = {
    ...own,
    mode: isOn ? own.mode : PLAY,
    isRunning: own.isRunning && isOn && !halts && !isDire,
    task: goesOn ? own.task : undefined,
    herdNews: herd?.line ?? own.herdNews,
  };
  const onward = carriedOn(next, state);
  const page = isDelayed && onward.task !== undefined
    ? { title: "On your way to the shop", lines: omens }
    : undefined;
  return { own: onward, messages, halts, page };
}

/** A teeming species has news every turn, which must not push the player's own doings out of sight. */
export function withoutOldNews(messages: readonly Message[]): readonly Message[] {
  const latest = messages.findLast(({ style }) => style === NEWS);
  return messages.filter(({ style, stamp }) => style !== NEWS || stamp === latest?.stamp);
}

function isTold(event: Event): boolean {
  return event.kind === "travelled" ? !event.arrived : event.kind in STYLES;
}

/** Whether a goal's animal has begun to starve, while the bag holds something that it eats. */
function isFamine(state: State, event: Event): boolean {
  if (event.kind !== "starving") return false;
  const eater = state.rules.species.find(({ name }) => name === event.species);
  return eater !== undefined && isGoalSpecies(state, eater) && carriesFoodFor(state, eater);
}

/** Whether the last of a goal's species has died. */
function isLastDeath(state: State, event: Event): boolean {
  if (!isLifeEvent(event) || !DEATHS.includes(event.kind)) return false;
  const dead = state.rules.species.find(({ name }) => name === event.species);
  return dead !== undefined && isGoalSpecies(state, dead) &&
    Object.values(state.areas).every(({ dinosaurs }) =>
      dinosaurs.every(({ species }) => species !== dead)
    );
}

/** An event in words, naming keys where line mode names commands. */
function wording(event: Event, state: State): string {
  const code = event.kind === "refused" ? event.code : undefined;
  if (code === "needs-boat") {
    return `That is water. A boat would cross it: ${
      priceTag(state.rules.shop.boat)
    } at the shop (s).`;
  }
  if (code === "no-dinosaur") return "No animal is next to you: c chases one.";
  if (code === "no-tag") return "You have no tag. The shop has them: press s.";
  const tip = event.kind === "hint" ? tipFor(state, "keys") : undefined;
  return tip ?? describeEvent(event, state, unpainted).trim();
}
