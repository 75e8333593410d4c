import type { Change } from "../../rules/world/changes.ts";
import { nameOf, release, type Setup, type Stops } from "./setup.ts";

export type LabQuestion = Readonly<{ name: string; text: string; setup: Setup }>;

/** The first change is the one that is swept. */
function sweeping(stops: Stops, turns: number, changes: readonly Change[]): Setup {
  return { seed: 1, runs: 8, turns, changes, sweeps: [{ ...stops, index: 0 }] };
}

const set = (key: string, value: number, turn = 0): Change => ({ kind: "set", key, value, turn });

/** Each opens on a value at which the herd lasts. */
export const QUESTIONS: readonly LabQuestion[] = [{
  name: "Sight",
  text: "How far may a velociraptor see before the herd collapses?",
  setup: sweeping({ from: 2, to: 14, step: 2 }, 1000, [
    set("species.velociraptor.sight", 2),
    release("velociraptor", 8, 200),
  ]),
}, {
  name: "Giants",
  text: "How many tyrannosaurs can one herd feed?",
  setup: sweeping({ from: 0, to: 6, step: 1 }, 800, [release("tyrannosaurus", 1, 200)]),
}, {
  name: "Breeding",
  text: "Can hunters breed too fast for their own good?",
  setup: sweeping({ from: 0, to: 0.03, step: 0.005 }, 1000, [
    set("species.velociraptor.layChance", 0.005),
    release("velociraptor", 4, 200),
  ]),
}, {
  name: "Drought",
  text: "When the trees stop growing, how little grass will do?",
  setup: sweeping({ from: 0, to: 0.0012, step: 0.0002 }, 800, [
    set("terrain.grassChance", 0.0012, 200),
    set("terrain.treeChance", 0, 200),
  ]),
}];

/** The question that a setup still asks: the same changes in the same park, whatever their values. */
export function questionOf(setup: Setup): LabQuestion | undefined {
  const outline = ({ scenario, rules, changes, sweeps }: Setup): string =>
    `${[scenario, rules, ...sweeps.map(({ index }) => index), ...changes.map(nameOf)]}`;
  return QUESTIONS.find((question) => outline(question.setup) === outline(setup));
}
