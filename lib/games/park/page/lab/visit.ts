// One run as a saved game, so that the page's own park can show it.
import * as E from "fp-ts/lib/Either.js";
import { groupedBy } from "../../../../engine/collections.ts";
import { simulate } from "../../experiments/simulate.ts";
import { compileScenario } from "../../formats/scenario_file.ts";
import { save } from "../../mod.ts";
import { withSettings } from "../../rules/overrides.ts";
import { advanceScenario } from "../../rules/scenario/advance.ts";
import { SHOP } from "../../rules/terrain.ts";
import type { Change } from "../../rules/world/changes.ts";
import { MAP_NAMES, type World } from "../../rules/world/world.ts";
import type { Scenario } from "../../scenario.ts";
import { startScenario } from "../../scenarios.ts";
import type { State } from "../../state.ts";
import { mapParsed, type Parsed } from "../../../../text/problem.ts";
import type { Design } from "../../experiments/design.ts";
import { type Park, startOf } from "./park.ts";
import { describeChange } from "./wording.ts";

/** A visit opens this many turns before the first change, unless that would take long to reach. */
const [LEAD_IN, LATEST_OPENING] = [10, 300];

/**
 * The keeper stands on the shop's square, which no animal enters, and none hunts the keeper. So
 * waiting there gives the very run that was charted.
 */
export function visitOf(park: Park, design: Design, seed: number): Parsed<string> {
  const [combination] = design.combinations;
  const changes = combination.changes.map(sparingKeeper)
    .filter((change) => change.kind === "set" || change.count > 0);
  const later = [...groupedBy(changes.filter(({ turn }) => turn > 0), ({ turn }) => turn)];
  const firstTurn = Math.min(...later.map(([turn]) => turn));
  const opening = firstTurn - LEAD_IN > LATEST_OPENING ? 0 : Math.max(0, firstTurn - LEAD_IN);
  const attacks = combination.rules.species.map(({ name, attacks }) =>
    sparingKeeper({ kind: "set", turn: 0, key: `species.${name}.attacks`, value: attacks })
  );
  const rules = withSettings(combination.rules, attacks);
  if (E.isLeft(rules)) return rules;
  const map = park.scenario?.map ?? "default";
  const compiled = compileScenario({
    version: 1,
    title: `Lab run, seed ${seed}`,
    problem: "Wait in the shop to see the run that the lab charted. No animal hunts you.",
    map: typeof map === "string" ? map : ["[north]", ...map.north, "[south]", ...map.south],
    rules: rules.right.file,
    changes: later.map(([turn, due]) => timedChange(turn, due)),
  });
  return E.flatMap(compiled, (scenario) => {
    const step = simulate(startOf(park, scenario.rules, seed), changes)
      .find((each) => E.isLeft(each) || each.right.world.turn === opening)!;
    return mapParsed(step, ({ world }) => save(withKeeper(world, scenario, seed)));
  });
}

function withKeeper(world: World, scenario: Scenario, seed: number): State {
  const start = startScenario(seed, scenario);
  const shop = MAP_NAMES.map((map) => ({ map, square: world.areas[map].terrain.indexOf(SHOP) }))
    .find(({ square }) => square >= 0);
  const state = { ...start, ...world, player: { ...start.player, ...shop } };
  return advanceScenario(state, { ...start.scenario!, extremes: [] });
}

function sparingKeeper<Own extends Change>(change: Own): Own {
  if (change.kind !== "set" || !Array.isArray(change.value)) return change;
  return { ...change, value: change.value.filter((word) => word !== "player") };
}

/** As a scenario file has it. */
function timedChange(turn: number, due: readonly Change[]): object {
  const sets = due.filter((change) => change.kind === "set");
  return {
    turn,
    text: `${describeChange(due[0])}${due.length > 1 ? ", and more" : ""}.`,
    set: Object.fromEntries(sets.map(({ key, value }) => [key, value])),
    release: due.filter((change) => change.kind === "release")
      .map(({ kind: _, turn: __, ...herd }) => herd),
  };
}
