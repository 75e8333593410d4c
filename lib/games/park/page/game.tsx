// The park on the page.
import flag from "@iconify-icons/lucide/flag";
import info from "@iconify-icons/lucide/info";
import tap from "@iconify-icons/lucide/pointer";
import danger from "@iconify-icons/lucide/triangle-alert";
import type { JSX } from "preact";
import { Button } from "../../../widgets/button.tsx";
import type { PageGame } from "../../../widgets/page_game.ts";
import { capitalised, dollars, listed } from "../../../text/text.ts";
import { type State, status } from "../state.ts";
import { placeName } from "../views/describe.ts";
import { shortBriefing, stakeLines, standing } from "../views/goals.ts";
import { briefingFor, tipFor } from "../views/tips.ts";
import { endCard } from "../views/review.ts";
import { Board } from "./board.tsx";
import { motionAfter, unfoldTurnByTurn } from "./motion.ts";
import { menuSheet } from "./wares.tsx";
import { ParkPoster } from "./posters.tsx";
import { type ParkPageTypes, STEP_MS } from "./props.ts";
import { Goals, SpeciesIcon } from "./status.tsx";
import { Timeline } from "./timeline.tsx";
import { anyTool } from "../../../widgets/tool.ts";
import { lab } from "./lab/tool.tsx";

export const drawing: PageGame<ParkPageTypes> = {
  prepare: ({ play, ui, ...screen }) => ({
    ...screen,
    ui: { ...ui, medium: "touch" },
    play: { ...play, game: { ...play.game, unfold: unfoldTurnByTurn } },
  }),
  localFor: (state, before) => ({ motion: motionAfter(state, before?.motion) }),
  tools: { lab: anyTool(lab) },
  stepMs: STEP_MS,
  Poster: ParkPoster,
  Board,
  briefing: (state) => {
    const lines = shortBriefing(state).map((text, at) => [[info, flag, danger][at], text] as const);
    if (lines.length >= 3) return lines;
    return [...lines, [tap, "Tap an animal or a square to see what you can do there."]];
  },
  Help,
  Chart: ({ state }) => (
    <>
      <Goals state={state} />
      {stakeLines(state).map((line) => <p key={line} class="note">{line}</p>)}
      <Timeline state={state} />
    </>
  ),
  menuSheet,
  inMenu: ["review", "chase"],
  ending: (state) => status(state) === "won" ? "You win" : "You lose",
  Result: ({ screen, state, local, setLocal, choose }) => (
    <>
      <p>{endCard(state).cause}</p>
      {endCard(state).details.map((line) => <p key={line}>{line}</p>)}
      {/* A replay's game is not kept, and cannot be undone. */}
      {screen.play.config.isKept && (
        <Button
          label="Timeline"
          detail="look back, and undo to any turn"
          onClick={() => {
            choose({});
            setLocal({ ...local, stepsBack: 0 });
          }}
        />
      )}
      <Timeline state={state} />
    </>
  ),
  ReviewFigure: ({ state }) => <Timeline state={state} />,
  spoken: (state) =>
    `Turn ${state.turn}, at ${placeName(state, state.player.square)}, ` +
    `with ${dollars(state.player.money)}. ` +
    `${standing(state).join("; ")}. ${tipFor(state, "touch") ?? ""}`,
};

function Help({ state }: { readonly state: State }): JSX.Element {
  return (
    <>
      {briefingFor(state, "touch").map((text) => <p key={text}>{text}</p>)}
      <p class="note">
        You are the green disc. Tap an animal, an item or a square, then choose what to do: you walk
        there and do it. Drag to look around, and pinch or tap + and − to zoom. A bar is an animal's
        food, a number is the turns until an egg hatches, and red ground is where something can bite
        you. The north map is above the dashed line, which no animal crosses.
      </p>
      <ul class="legend">
        {state.rules.species.map((species) => (
          <li key={species.name} class="beside">
            <SpeciesIcon species={species} />
            <span>
              <b>{capitalised(species.name)}</b> eats{" "}
              {listed(species.eats, "and")}.{species.attacksPlayer
                ? " It bites you."
                : species.attacks.length > 0 && " It hunts."}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
