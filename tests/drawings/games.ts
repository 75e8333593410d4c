import { h } from "preact";
import { reviewLines } from "../../lib/engine/review.ts";
import { battleGame } from "../../lib/games/battle/game.ts";
import { drawing as battlePage } from "../../lib/games/battle/page/game.tsx";
import { bestPlay } from "../../lib/games/battle/solver/best.ts";
import { battleScreen } from "../../lib/games/battle/screen.ts";
import { drawing as battleTerminal } from "../../lib/games/battle/terminal/drawing.ts";
import { drawing as templePage } from "../../lib/games/temple/page/game.tsx";
import { templeScreen } from "../../lib/games/temple/screen.ts";
import { drawing as templeTerminal } from "../../lib/games/temple/terminal/drawing.ts";
import { routeTo } from "../../lib/games/temple/views/choices.ts";
import { templeGame } from "../../lib/games/temple/game.ts";
import { Canvas } from "../../lib/terminal/canvas.ts";
import { drawPage } from "../../lib/terminal/dialogs.ts";
import { battle, temple } from "../../mod.ts";
import { after, arriving, roundOf } from "../games/battle/support.ts";
import { generated, generatedOrdeal, hall, play, withTorch } from "../games/temple/support.ts";
import { drawPart } from "../support/board.ts";
import { render } from "../support/render.ts";
import { range } from "../support/values.ts";
import { frameOutline, pick, type Scenes, whole } from "./outline.ts";
import type { Action } from "../../lib/screen/game_screen.ts";

const SIZE = { columns: 80, rows: 24 };

/** The ways to draw one game's scenes. */
// deno-lint-ignore no-explicit-any
function easel(game: any, page: any, screen: any, terminal: any) {
  const [{ Board, briefing, ending, spoken, ...parts }, { draw, keyBar, ...pages }] = [
    page,
    terminal,
  ];
  const sceneOf = (state: unknown, size = SIZE) => (
    { state, size, messages: screen.feedback({ state }, null).messages ?? [] }
  );
  return {
    board(state: unknown, selector?: string, local?: unknown) {
      const drawn = drawPart(Board, screen, state, { news: sceneOf(state).messages, local });
      return selector ? pick(drawn, selector) : `${whole(drawn)}\nSpoken: ${spoken(state)}`;
    },
    part: (name: string, state: unknown) => whole(drawPart(parts[name], screen, state)),
    posters: (...ids: string[]) =>
      ids.map((id) => whole(render(h(parts.Poster, { id })))).join("\n"),
    briefing: (state: unknown) => briefing(state).map(([, text]: string[]) => text).join("\n"),
    ending: (state: unknown) =>
      [
        ending(state),
        whole(drawPart(parts.Result, screen, state)),
        ...reviewLines(game.review(state)),
        JSON.stringify(game.figure(state)),
      ]
        .join("\n"),
    actions: (state: unknown) =>
      screen.actions(state, null).map(({ keys, label, enabled }: Action<never>) =>
        `${keys}: ${label}${enabled ? "" : " (off)"}`
      ).join("\n"),
    frame(state: unknown, size = SIZE) {
      const canvas = new Canvas(size);
      draw(canvas, sceneOf(state, size));
      return `${frameOutline(canvas.frame)}${keyBar(sceneOf(state))}`;
    },
    page(name: string, state: unknown) {
      const canvas = new Canvas(SIZE);
      drawPage(canvas, pages[name](sceneOf(state)), 0, "Keys");
      return frameOutline(canvas.frame).trim();
    },
  };
}

export function templeScenes(): Scenes {
  const show = easel(templeGame, templePage, templeScreen, templeTerminal);
  const start = { ...generatedOrdeal(3, 4, 2), log: [] };
  const moves = temple.solve(start);
  const upTo = (count: number) => moves.slice(0, count).reduce(temple.reduce, start);
  const fight = moves.findLastIndex(({ kind }) => kind === "fight");
  const [facing, beaten, taken, left] = [fight, fight + 1, fight + 2, Infinity].map(upTo);
  const lair = hall({ 0: [20, 12], 1: [9, 5] }, [4, 11]);
  const low = withTorch(play(lair, "f e"), 2);
  const [wished, lost] = [play(low, "wish sight"), play(low, "e e")];
  const classic = generated(2, 2, 1);
  const cleared = temple.solve(classic).reduce(temple.reduce, classic);
  const guarded = temple.solve(classic).slice(
    0,
    temple.solve(classic).findIndex(({ kind }) => kind === "fight"),
  ).reduce(temple.reduce, classic);
  const far = temple.solve(generatedOrdeal(40, 40, 1)).slice(0, 60).reduce(
    temple.reduce,
    generatedOrdeal(40, 40, 1),
  );
  const words = ".encounter, .message-line, .float";
  return {
    "the start": show.board(start, words),
    "facing a dragon": show.board(facing),
    "a route": show.board(facing, ".encounter, .cost, .route", routeTo(facing, start.at)),
    "a dragon beaten": show.board(beaten, `${words}, .temple-moves, .hero, .contents`),
    "an item taken": show.board(taken, words),
    "an elder at the entrance": show.board(lair, `${words}, .contents, .gauges`),
    "a fight lost": show.board(play(lair, "f"), words),
    "a wish on a low torch": show.board(wished, `${words}, .gauges, .map-plan > button`),
    "a classic game": show.board(guarded),
    "a classic route": show.board(
      cleared,
      ".encounter",
      routeTo(cleared, classic.at === cleared.at ? 1 : classic.at),
    ),
    "a large temple": show.board(far, ".unseen, .map-focus") +
      drawPart(templePage.Board, templeScreen, far).all(".map-known")[0].getAttribute("style"),
    "a full pouch": [60, 62].map((count) =>
      drawPart(templePage.Chart, templeScreen, hall({}, range(count).map(() => 20))).texts(
        ".pouch li:last-child, .eyebrow",
      )
    ).join("\n"),
    "briefings": [start, classic].map(show.briefing).join("\n"),
    "help": [start, classic].map((state) => show.part("Help", state)).join("\n"),
    "the least room": JSON.stringify(templeTerminal.smallest),
    "actions": [start, facing, lost, classic].map(show.actions).join("\n\n"),
    "endings": [left, lost, cleared].map(show.ending).join("\n"),
    "both routes": pick(
      drawPart(templePage.ReviewFigure, templeScreen, temple.reduce(withTorch(start, 1), moves[0])),
      ".route, .floors, figcaption",
    ),
    "posters": show.posters("ordeal", "temple"),
    "terminal: facing a dragon": show.frame(facing),
    "terminal: a dragon beaten": show.frame(beaten),
    "terminal: a hint at the entrance": show.frame(play(lair, "f hint")),
    "terminal: the gauges and the way home": [
      withTorch(hall({}, [10]), 28),
      withTorch(low, 1),
      hall({}),
    ]
      .map((state) => show.frame(state).split("\n").slice(1, 12).join("\n")).join("\n"),
    "terminal: a wish on a low torch": show.frame(wished),
    "terminal: a large temple, in the least room": show.frame(far, templeTerminal.smallest),
    "terminal: pages": [
      show.page("briefing", start),
      show.page("help", start),
      show.page("summary", left),
      show.page("summary", lost),
    ].join("\n"),
  };
}

export function battleScenes(): Scenes {
  const show = easel(battleGame, battlePage, battleScreen, battleTerminal);
  const deal = (moves: string) => after(battle.startDeal(7), moves);
  const classic = (attacks: string, moves = "") =>
    after(battle.start(roundOf(arriving(attacks))), moves);
  const [middle, spent, won] = ["ssaaa", "sssssaaaaaa", "ssaaasaaasas"].map(deal);
  const lost = after(spent, "t");
  const sides = ".outlook, .meter, .message-line, .battle-actions";
  const long = "F1 I2 ".repeat(15).trim();
  return {
    "a deal": show.board(middle),
    "Lightning": show.board(deal("s"), sides),
    "no way out": show.board(spent, `${sides}, .pack`),
    "over the limit": show.board(classic("F900000 F900000 L5", "a"), sides),
    "Lightning in a classic Round": [
      classic("L5 F9"),
      classic("L5"),
      classic("F5 F9"),
      classic("F950000 F340000 F1", "aa"),
    ].map((state) => show.board(state, ".outlook, .meter, .message-line")).join("\n"),
    "a long Round": [14, 29].map((count) =>
      drawPart(battlePage.Board, battleScreen, classic(long, "a".repeat(count))).all(".track i")
        .map(({ className }) => className)
    ).join("\n"),
    "three quarters of the limit": [9_000_000, 9_000_001].map((tenths) => ({
      ...deal("ssaaaaaa"),
      tenths,
    }))
      .map((state) => `${show.board(state, ".meter")}\n${show.frame(state).split("\n")[5]}`).join(
        "\n",
      ),
    "the three plays": show.board(won),
    "briefing and help": [
      show.briefing(middle),
      show.part("Help", middle),
      show.part("Help", classic("F1")),
    ].join("\n"),
    "the least room": JSON.stringify(battleTerminal.smallest),
    "actions": [middle, spent, classic("F1", "a")].map(show.actions).join("\n\n"),
    "endings": [
      won,
      lost,
      after(deal(""), bestPlay(won.round).actions.map(([letter]) => letter).join("")),
      deal("assassaaaaat"),
      classic("F11", "a"),
    ].map(show.ending).join("\n"),
    "posters": show.posters("deal", "battle"),
    ...Object.fromEntries(
      ["s", "ssaaa", "ssss", "ssaaaaaa", "sssssaaaaaa", "sssssaaaaaat"].map((
        moves,
      ) => [`terminal: ${moves}`, show.frame(deal(moves))]),
    ),
    "terminal: pages": [
      show.page("briefing", middle),
      show.page("help", middle),
      show.page("summary", won),
      show.page("summary", lost),
    ].join("\n"),
  };
}
