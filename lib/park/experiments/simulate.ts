import * as E from "fp-ts/lib/Either.js";
import type { Parsed } from "../../text/problem.ts";
import { applyDue, type Change } from "../rules/world/changes.ts";
import { ScratchBuffers } from "../rules/tick/scratch_buffers.ts";
import { tick, type Ticked } from "../rules/tick/tick.ts";
import type { World } from "../rules/world/world.ts";

/** Enough for a few turns of the default park. */
const SLAB_BYTES = 65_536;

/**
 * The park with no player and no endings: its start, and then each turn for as long as the caller
 * asks. Only a change that cannot be made ends it.
 */
export function* simulate(
  start: World,
  changes: readonly Change[] = [],
): Generator<Parsed<Ticked>, void, void> {
  const changeTurns = new Set(changes.map(({ turn }) => turn));
  const memory = new ScratchBuffers(SLAB_BYTES);
  for (let step: Ticked = { world: start, news: [] };; step = tick(step.world, undefined, memory)) {
    if (changeTurns.has(step.world.turn)) {
      const changed = applyDue(step.world, changes);
      if (E.isLeft(changed)) return yield changed;
      step = { world: changed.right, news: step.news };
    }
    yield E.right(step);
  }
}
