import { unpainted } from "../../engine/game.ts";
import type { Session } from "../../engine/session.ts";
import { capitalised } from "../../text/text.ts";
import type { Style } from "../../ui/canvas.ts";
import type { Answered, Message } from "../../ui/skin.ts";
import { census } from "../rules/world/census.ts";
import { isTally } from "../rules/world/news.ts";
import { type Event, type State, status } from "../state.ts";
import { narrate, newsLines, tell } from "../views/text.ts";
import { cursorOnPlayer } from "./cursor.ts";
import { type Own, PLAY, type Sample } from "./own.ts";

export const TURNS_PER_SAMPLE = 10;
const MOST_SAMPLES = 120;

const ALARM: Style = { colour: "red", isBold: true };

/** How each event shows among the messages. One with no entry shows well enough on the map. */
const STYLES: Partial<Record<Event["kind"], Style>> = {
  refused: { colour: "yellow" },
  attacked: ALARM,
  stuck: ALARM,
  tagged: { colour: "green", isBold: true },
  ...Object.fromEntries(
    ["crossed", "bought", "sold", "taken", "dropped", "fed", "hint"].map((kind) => [kind, {}]),
  ),
};

export function opening(state: State): Own {
  return {
    mode: PLAY,
    isRunning: false,
    camera: [0, 0],
    herdNews: "",
    samples: resampled([], state),
  };
}

export function answered(own: Own, { state, notice }: Session<State>): Answered<Own> {
  const [first] = state.events;
  if (notice?.kind === "loaded") return { own: opening(state) };
  if (notice !== undefined) return { own: { ...own, samples: resampled(own.samples, state) } };
  if (first.kind === "shown") {
    // The map is on the screen already, and a panel would only fold its rows.
    if (first.page === "map") return { own: { ...own, mode: cursorOnPlayer(state) } };
    const lines = narrate(state, unpainted).trimEnd().split("\n");
    return { page: { title: capitalised(first.page), lines } };
  }
  const message = (text: string, style: Style): Message => ({
    stamp: `${state.turn}`,
    text,
    style,
  });
  const news = newsLines(state.events.filter(isTally));
  const herd = news.find(({ species }) => species === state.rules.species[0].name);
  const messages = [
    ...state.events.flatMap((event) => {
      const style = event.kind === "travelled" && !event.arrived ? {} : STYLES[event.kind];
      return style === undefined ? [] : [message(tell(event, state, unpainted).trim(), style)];
    }),
    ...news.filter((each) => each !== herd).map(({ line }) => message(line, { colour: "cyan" })),
  ];
  const halts = state.events.some(({ kind }) => kind === "attacked" || kind === "stuck");
  const isRunning = own.isRunning && !halts && status(state) === "playing";
  const herdNews = herd?.line ?? own.herdNews;
  return {
    own: { ...own, isRunning, herdNews, samples: resampled(own.samples, state) },
    messages,
    halts,
  };
}

/** One sample for each stretch of turns. An undo drops those that are now in the future. */
function resampled(samples: readonly Sample[], state: State): readonly Sample[] {
  const turn = state.turn - state.turn % TURNS_PER_SAMPLE;
  const past = samples.filter((sample) => sample.turn < turn);
  return [...past, { turn, census: census(state) }].slice(-MOST_SAMPLES);
}
