import { type Mode, register, type Registration } from "../../launcher/registration.ts";
import { onScreen } from "../../screen/game_screen.ts";
import { mapParsed } from "../../text/problem.ts";
import { capitalised } from "../../text/text.ts";
import { checker } from "./check.ts";
import { CONTRACT } from "./formats/contract.ts";
import { parseMap } from "./formats/map_file.ts";
import { parseRules } from "./formats/rules_file.ts";
import { parseScenario, resemblesScenario } from "./formats/scenario_file.ts";
import { parkGame } from "./game.ts";
import type { Scenario } from "./scenario.ts";
import { listScenarios, startScenario } from "./scenarios.ts";
import { parkScreen } from "./screen/game_screen.ts";
import type { ParkUiTypes } from "./screen/ui_state.ts";
import { planGame, plannedCommands } from "./solver/planner.ts";
import { start } from "./start.ts";
import type { State } from "./state.ts";

export const registration: Registration = register<ParkUiTypes>({
  game: onScreen(parkGame),
  gameScreen: parkScreen,
  modes: [
    scenarioMode(CONTRACT, "n", "New every time"),
    ...listScenarios().map((each, at) => scenarioMode(each, `${at + 1}`, "Park lessons")),
    {
      id: "park",
      key: "p",
      group: "Classic games",
      title: "Park",
      about: "Sell dinosaurs until you can breed a T. rex.",
      command: (seed) => `threefold park --seed ${seed}`,
      start: (seed) => start(seed),
    },
  ],
  modeOf: ({ scenario }) => scenario?.name ?? "park",
  titleOf: ({ scenario }) => scenario?.title,
  files: [{
    name: "map",
    read: (source) =>
      mapParsed(parseMap(source), (map) => ({
        start: (seed) => start(seed, { map }),
        notes: map.notes,
      })),
    resembles: (head) => /^\W*(north|south)\W*$|[.,~#]{8}/im.test(head),
  }, {
    name: "scenario",
    read: (source) =>
      mapParsed(parseScenario(source), (own) => ({ start: (seed) => startScenario(seed, own) })),
    isJson: true,
    resembles: resemblesScenario,
    alsoIn: "lab",
  }, {
    name: "rules",
    read: (source) =>
      mapParsed(parseRules(source), (rules) => ({ start: (seed) => start(seed, { rules }) })),
    isJson: true,
    resembles: () => true,
    alsoIn: "lab",
  }],
  bots: {
    idle: () => ({ kind: "wait", turns: 100 }),
    planner: plannedCommands,
    isPlannerSlow: true,
    errands: (start) => start.scenario?.goals.length === 0 ? undefined : planGame(start),
    checker,
    isHint: ({ kind }) => kind === "hint",
    // With no medals, the score is the turn.
    isLowerBetter: ({ scenario }) =>
      !scenario?.medals || scenario.medals.gold < scenario.medals.silver,
    turnOf: ({ turn }) => turn,
  },
  terminal: () => import("./terminal/drawing.ts"),
});

type Named = Pick<Scenario, "name" | "problem">;

function scenarioMode(scenario: Named, key: string, group: Mode<State>["group"]): Mode<State> {
  const { name: id, problem: about } = scenario;
  const command = (seed: number): string => `threefold park --seed ${seed} --scenario ${id}`;
  const start = (seed: number): State => startScenario(seed, id);
  return { id, key, group, title: capitalised(id), about, command, start };
}
