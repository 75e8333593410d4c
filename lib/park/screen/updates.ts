import { answerText } from "../../engine/answer.ts";
import { unpainted } from "../../engine/game.ts";
import type { Session } from "../../engine/session.ts";
import { capitalised } from "../../text/text.ts";
import { parkGame } from "../game.ts";
import { type Event, type State, status } from "../state.ts";
import { newsLines, tell } from "../views/text.ts";
import { census } from "../rules/world/census.ts";
import { isTally } from "../rules/world/news.ts";
import type { PlayOptions } from "../../app/play/options.ts";
import type { Style } from "../../ui/canvas.ts";
import { cursorOnPlayer } from "./cursor.ts";
import { welcomePage } from "./guide.ts";
import { type Message, page, PLAY, type Sample, type Ui } from "./ui.ts";

export const TURNS_PER_SAMPLE = 10;
const MOST_SAMPLES = 120;
const MOST_MESSAGES = 50;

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

export function openingUi(state: State, { save, load }: Pick<PlayOptions, "save" | "load">): Ui {
  return {
    mode: endingOf(state) ?? (state.turn === 0 ? welcomePage(state) : PLAY),
    isRunning: false,
    camera: [0, 0],
    messages: [],
    herdNews: "",
    samples: resampled([], state),
    saveFile: save,
    lastFile: load,
  };
}

/** The screen's state once the play loop has answered a command. */
export function afterAnswer(ui: Ui, session: Session<State>): Ui {
  const { state, notice } = session;
  const answer = (): string[] => answerText(parkGame, session, unpainted).trimEnd().split("\n");
  const first = state.events[0];
  if (notice?.kind === "help") return { ...ui, mode: page("Commands", answer()) };
  if (notice === undefined && first.kind === "shown") {
    // The map is on the screen already, and a panel would only fold its rows.
    const mode = first.page === "map"
      ? cursorOnPlayer(state)
      : page(capitalised(first.page), answer());
    return { ...ui, mode };
  }
  const message = (text: string, style: Style): Message => ({ turn: state.turn, text, style });
  const events = notice === undefined ? state.events : [];
  const news = newsLines(events.filter(isTally));
  const herd = news.find(({ species }) => species === state.rules.species[0].name);
  const told = [
    ...notice === undefined
      ? []
      : [message(answer()[0], notice.kind === "refused" ? { colour: "yellow" } : {})],
    ...events.flatMap((event) => {
      const style = event.kind === "travelled" && !event.arrived ? {} : STYLES[event.kind];
      return style === undefined ? [] : [message(tell(event, state, unpainted).trim(), style)];
    }),
    ...news.filter((each) => each !== herd).map(({ line }) => message(line, { colour: "cyan" })),
  ];
  const mustPause = events.some(({ kind }) => ["attacked", "stuck", "won", "lost"].includes(kind));
  // A held key against a wall says so once.
  const older =
    told.length === 1 && ui.messages.at(-1)?.text === told[0].text && first.kind === "refused"
      ? ui.messages.slice(0, -1)
      : ui.messages;
  return {
    ...ui,
    mode: mustPause ? endingOf(state) ?? ui.mode : ui.mode,
    isRunning: ui.isRunning && !mustPause && status(state) === "playing",
    messages: [...older, ...told].slice(-MOST_MESSAGES),
    lastFile: notice !== undefined && "file" in notice ? notice.file : ui.lastFile,
    herdNews: herd?.line ?? ui.herdNews,
    samples: resampled(notice?.kind === "loaded" ? [] : ui.samples, state),
  };
}

function endingOf(state: State): Ui["mode"] | undefined {
  const outcome = status(state);
  if (outcome === "playing") return undefined;
  const words = tell({ kind: outcome }, state, unpainted).split("\n");
  return page("The end", [...words, "From the map, z takes back a move and q quits."]);
}

/** One sample for each stretch of turns. An undo drops those that are now in the future. */
function resampled(samples: readonly Sample[], state: State): readonly Sample[] {
  const turn = state.turn - state.turn % TURNS_PER_SAMPLE;
  const past = samples.filter((sample) => sample.turn < turn);
  return [...past, { turn, census: census(state) }].slice(-MOST_SAMPLES);
}
