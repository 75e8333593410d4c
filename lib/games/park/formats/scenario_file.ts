import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { sortedBy } from "../../../engine/collections.ts";
import { decodeWith, describeValue, isRecord } from "../../../text/schema.ts";
import { parseJson, repeatedKey } from "../../../text/json.ts";
import type { Check, Parsed, Problem } from "../../../text/problem.ts";
import { failedChecks, failure, mapParsed, prefixProblems } from "../../../text/problem.ts";
import { problemsOf, unlessProblems, validate } from "../../../text/problem.ts";
import { decodeText, type Source } from "../../../text/text.ts";
import { isOnMap } from "../rules/grid.ts";
import { matchingKey, overridden, withSettings } from "../rules/overrides.ts";
import type { Rules } from "../rules/rules.ts";
import type { Scenario, TimedChange } from "../scenario.ts";
import { applyDue, type Change } from "../rules/world/changes.ts";
import type { World } from "../rules/world/world.ts";
import { defaultMap, entranceOf, type ParkMap, readMap, startWorld } from "./map_file.ts";
import { defaultRules, readRules } from "./rules_file.ts";
import type { Herd, ScenarioFile } from "./scenario_schema.ts";
import { SCENARIO_VERSION, scenarioSchema } from "./scenario_schema.ts";

const LATER_RULE = "a rule that matters after the start";
const MAX_RULES_SET = 20;
/** Each is tried when the file is read, which on the largest map takes a moment. */
const MAX_RELEASES = 50;
/** The places in a file where null could only be a mistake. */
const HAS_DEFAULT = /^(?:(?:.*\]\.)?map|start(?:\.money|\.bag\..+)?|changes\[\d+\]\.warning)$/i;
/** None of them lies within a place whose name is longer. */
const MAX_PLACE_LENGTH = 40;

/**
 * Reads a scenario file. Each problem names its key.
 *
 * ```ts
 * import { assert, assertStringIncludes } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const parsed = park.parseScenario('{ "version": 1, "title": "Rush", "deadline": "soon" }');
 * assert(parsed._tag === "Left");
 * assertStringIncludes(parsed.left[0].message, "deadline");
 * ```
 */
export function parseScenario(source: Source): Parsed<Scenario> {
  return E.flatMap(parseJson(source, "a scenario"), (json) => {
    const repeated = repeatedKey(decodeText(source)) ?? [];
    return compileScenario(json, [repeated, nullDefaults(json, "")].flat());
  });
}

/** Tells a scenario from a rules file, even if it has mistakes. */
export function resemblesScenario(text: string): boolean {
  return /"(title|version)"\s*:/i.test(text);
}

/** A scenario with a rules file laid over its own rules. Its file then holds them, for a save. */
export function withRulesFile({ file, rules, money }: Scenario, source: Source): Parsed<Scenario> {
  const start = (file as Readonly<Record<string, object>>)[keyIn(file, "start")] ?? {};
  const own = withSettings(rules, [{ key: "player.money", value: money }]);
  const merged = E.flatMap(own, (base) => readRules(source, base.file));
  if (E.isLeft(merged)) return merged;
  const funded = { ...start, [keyIn(start, "money")]: merged.right.player.money };
  const changed = { [keyIn(file, "rules")]: merged.right.file, [keyIn(file, "start")]: funded };
  return compileScenario({ ...file, ...changed });
}

/** A key as the file spells it, in whatever letter case. */
function keyIn(block: object, key: string): string {
  return matchingKey(key, Object.keys(block)) ?? key;
}

/** Null may say "none", as for a deadline, but must not stand for a default. An old save's may. */
function nullDefaults(value: unknown, place: string): readonly Problem[] {
  if (value === null && HAS_DEFAULT.test(place)) {
    const wanted = "a value, or the key left out for its default";
    return [{ message: `${place}: found null, wanted ${wanted}` }];
  }
  if (typeof value !== "object" || value === null || place.length > MAX_PLACE_LENGTH) return [];
  return Object.entries(value).flatMap(([key, each]) =>
    nullDefaults(each, Array.isArray(value) ? `${place}[${key}]` : place ? `${place}.${key}` : key)
  );
}

/** Checks a scenario file, given as parsed JSON, with any problems that its text had. */
export function compileScenario(json: unknown, earlier: readonly Problem[] = []): Parsed<Scenario> {
  const draft = draftScenario(json, earlier);
  if (E.isLeft(draft)) return draft;
  return unlessProblems(draft.right.tryChanges(), () => draft.right.scenario);
}

/** A scenario whose releases and timed changes are not yet tried, which is half of the work. */
type Draft = Readonly<{ scenario: Scenario; tryChanges: () => readonly Problem[] }>;

export function draftScenario(json: unknown, earlier: readonly Problem[] = []): Parsed<Draft> {
  if (!isRecord(json)) return failure(`found ${describeValue(json)}, wanted a scenario's object`);
  const at = (key: string): unknown => json[keyIn(json, key)];
  if (at("game") !== undefined) return failure("found a save, wanted a scenario: use --load");
  const version = at("version");
  if (typeof version === "number" && Number.isInteger(version) && version > SCENARIO_VERSION) {
    const found = `${version}, from a newer Threefold`;
    return failure(`version: found ${found}, wanted ${SCENARIO_VERSION} or older`);
  }
  const overrides = at("rules") ?? {};
  const parsedRules = isRecord(overrides)
    ? prefixProblems("rules.", overridden(defaultRules().file, overrides))
    : failure(`rules: found ${describeValue(overrides)}, wanted an object`);
  // Use the defaults in place of an invalid part, so that the other parts are still checked.
  const rules = pipe(parsedRules, E.getOrElse(defaultRules));
  const file = decodeWith(scenarioSchema(rules), json, "");
  const lines = at("map");
  const isOwn = Array.isArray(lines) && lines.every((line) => typeof line === "string");
  const map = isOwn ? ownMap(lines, rules) : E.right(defaultMap(rules));
  return pipe(
    unlessProblems([...earlier, ...[parsedRules, file, map].flatMap(problemsOf)], () => json),
    E.flatMap(() => file),
    validate(contradictions),
    E.flatMap((checked) => mapParsed(map, (drawn) => assemble(checked, drawn, json))),
  );
}

function ownMap(lines: readonly string[], rules: Rules): Parsed<ParkMap> {
  // A scenario shows no notes, so its author must place both.
  const missing = ({ rows: { north, south } }: ParkMap): readonly Problem[] =>
    ["@", "$"].filter((glyph) => ![...north, ...south].some((row) => row.includes(glyph)))
      .map((glyph) => ({ message: `found no ${glyph}, wanted one` }));
  const map = pipe(readMap(lines.join("\n"), rules, false), validate(missing));
  if (E.isRight(map)) return map;
  const placeOf = (line?: number): string => line === undefined ? "map" : `map[${line - 1}]`;
  return E.left(map.left.map(({ line, message }) => ({ message: `${placeOf(line)}: ${message}` })));
}

function assemble(file: ScenarioFile, map: ParkMap, json: object): Draft {
  const { name, title, problem = title, briefing, goals, deadline, losses, tips, medals } = file;
  const { money = map.rules.player.money, bag = {}, animals = [] } = file.start ?? {};
  const released = (turn: number) => (herd: Herd): Change => ({ ...herd, kind: "release", turn });
  const timedChanges = file.changes.map(({ set = {}, release, ...announcement }): TimedChange => ({
    ...announcement,
    changes: [
      ...Object.entries(set)
        .map(([key, value]): Change => ({ kind: "set", turn: announcement.turn, key, value })),
      ...release.map(released(announcement.turn)),
    ],
  }));
  const scenario: Scenario = {
    ...{ name, title, problem, briefing, goals, deadline, losses, tips, medals, money },
    map: typeof file.map === "string" ? file.map : map.rows,
    rules: map.rules,
    bag: Object.fromEntries(Object.entries(bag).flatMap(([ware, n]) => n ? [[ware, n]] : [])),
    animals: animals.map(released(0)),
    timedChanges: sortedBy(timedChanges, ({ turn }) => turn),
    file: json,
  };
  const firstAnimals = scenario.animals.map((herd) => [herd]);
  const placed = [
    ...firstAnimals.map((changes, at) => ({ place: `start.animals[${at}]`, turn: 0, changes })),
    ...timedChanges.map((each, at) => ({ ...each, place: `changes[${at}]` })),
  ];
  return { scenario, tryChanges: () => failedChanges(map, placed) };
}

function contradictions({ goals, deadline, losses, changes }: ScenarioFile): readonly Problem[] {
  const last = deadline ?? Infinity;
  const releases = changes.flatMap(({ release }) => release).length;
  const hasFew = releases <= MAX_RELEASES;
  return failedChecks(
    [hasFew, `changes: found ${releases} releases, wanted at most ${MAX_RELEASES}`],
    [goals.length > 0 || deadline === null, "deadline: found one with no goals, wanted a goal"],
    ...goals.map((goal, at): Check => {
      const soonest = goal.for + (goal.count === "turn" ? goal.atLeast ?? 0 : 0);
      const found = `found one that takes ${soonest} turns`;
      return [soonest <= last, `goals[${at}]: ${found}, wanted it within the deadline (${last})`];
    }),
    ...losses.map(({ when }, at): Check => [
      when.length > 0,
      `losses[${at}].when: found no condition, wanted at least one`,
    ]),
    ...changes.flatMap(({ turn, set = {}, release }, at): readonly Check[] => {
      const [place, keys] = [`changes[${at}]`, Object.keys(set).length];
      const setsMoney = matchingKey("player.money", Object.keys(set)) !== undefined;
      const setsFew = keys <= MAX_RULES_SET;
      return [
        [turn <= last, `${place}.turn: found ${turn}, wanted at most the deadline (${last})`],
        [keys + release.length > 0, `${place}: found no change, wanted "set" or "release"`],
        [!setsMoney, `${place}.set: found "player.money", wanted ${LATER_RULE}`],
        [setsFew, `${place}.set: found ${keys} rules, wanted at most ${MAX_RULES_SET}`],
      ];
    }),
  );
}

/** A turn's changes, with their place in the file. */
type Placed = Pick<TimedChange, "turn" | "changes"> & { readonly place: string };

/** Tries the changes in turn order. Animals released after turn 0 may die, so are not kept. */
function failedChanges(map: ParkMap, placed: readonly Placed[]): readonly Problem[] {
  const problems: Problem[] = [];
  const start = startWorld(0, map);
  let world = { ...start, player: { ...entranceOf(map, start.grid), health: 1 } };
  for (const { place, turn, changes } of sortedBy(placed, ({ turn }) => turn)) {
    const strays = changes.flatMap((change) => offMap(world, change));
    // Drop `near`: only the room matters here, and finding the nearest squares is slow.
    const anywhere = changes.map((change) => ({ ...change, near: undefined }));
    const then = unlessProblems(strays, () => ({ ...world, turn }));
    const after = E.flatMap(then, (park) => applyDue(park, anywhere));
    problems.push(...problemsOf(prefixProblems(`${place}: `, after)));
    if (E.isRight(after)) world = turn === 0 ? after.right : { ...world, rules: after.right.rules };
  }
  return problems;
}

function offMap({ grid }: World, change: Change): readonly Problem[] {
  if (change.kind !== "release" || change.near === undefined) return [];
  const wanted = `"near" on the map of ${grid.width} × ${grid.height}`;
  const message = `found (${change.near.join(", ")}), wanted ${wanted}`;
  return isOnMap(grid, ...change.near) ? [] : [{ message }];
}
