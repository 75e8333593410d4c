// A slider's stops. A rule's whole range is mostly far too wide, so they lie around its usual value.
// @ts-types="@types/d3-scale"
import { scaleLinear } from "d3-scale";
import * as E from "fp-ts/lib/Either.js";
import { valueOf } from "../../experiments/design.ts";
import { describeRule, type NumberRange, type Range } from "../../rules/schema.ts";
import { findSetting } from "../../rules/overrides.ts";
import type { Change } from "../../rules/world/changes.ts";
import type { Park } from "./park.ts";
import { planOf } from "./plan.ts";
import { type Setup, type Stops, withChange, withValue } from "./setup.ts";

const RELEASE_RANGE: Range = { kind: "number", min: 0, max: 999, isWhole: true, isNullable: false };

export function rangeOf(change: Change): Range {
  return change.kind === "release" ? RELEASE_RANGE : describeRule(change.key).range;
}

/** The park's own value for a rule. */
export function usualValue({ rules }: Park, change: Change): unknown {
  if (change.kind === "release") return undefined;
  const found = findSetting(rules, change.key);
  return E.isRight(found) ? found.right.value : undefined;
}

function ticksOf(park: Park, change: Change, count: number, reach = 0): readonly number[] {
  const { min, max, isWhole, isNullable } = rangeOf(change) as NumberRange;
  const usual = Number(usualValue(park, change)) || (isNullable ? 100 : isWhole ? 6 : 0.3);
  const top = Math.min(max ?? Infinity, Math.max(3 * usual, reach, isWhole ? 6 : 0));
  const steps = isWhole ? Math.min(count, top) : count;
  return scaleLinear().domain([0, top]).nice(steps).ticks(steps)
    .filter((tick) => tick >= min && tick <= (max ?? Infinity));
}

function stopsOf(ticks: readonly number[]): Stops {
  const step = Number(((ticks[1] ?? ticks[0] + 1) - ticks[0]).toPrecision(6));
  return { from: ticks[0], to: ticks[ticks.length - 1], step };
}

export function sliderStops(park: Park, change: Change): Stops {
  return stopsOf(ticksOf(park, change, 40));
}

/** The setup with this change swept, beside the last one that was, over values that fit its rules. */
export function withSweep(park: Park, setup: Setup, index: number): Setup {
  const change = setup.changes[index];
  const ticks = ticksOf(park, change, setup.sweeps.length > 0 ? 4 : 8, Number(valueOf(change)));
  const valid = ticks.filter((tick) =>
    E.isRight(planOf(park, withChange(setup, index, withValue(change, tick)), "populations"))
  );
  const sweep = { ...stopsOf(valid.length > 1 ? valid : ticks), index };
  return { ...setup, sweeps: [...setup.sweeps.slice(-1), sweep] };
}
