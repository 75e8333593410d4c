// Runs a play reducer: carries out its effects, and feeds it what comes of them.
import type { Effect, Program, Step } from "../../engine/play/program.ts";
import type { Task } from "../effect.ts";

/** How a front end meets the user. */
export interface Port<Model, Heard> {
  /** The next input, or a tick after `ms`. */
  readonly listen: (model: Model, ms: number | undefined) => Task<Heard>;
  readonly carryOut: (effect: Effect) => Task<Heard | undefined>;
}

export function* run<Model, Heard>(
  { update, awaiting }: Program<Model, Heard>,
  first: Step<Model>,
  { listen, carryOut }: Port<Model, Heard>,
): Task<Model> {
  let [model, effects] = first;
  while (true) {
    const inputs: Heard[] = [];
    for (const effect of effects) {
      const reply = yield* carryOut(effect);
      if (reply !== undefined) inputs.push(reply);
    }
    if (inputs.length === 0) {
      const wait = awaiting(model);
      if (wait.kind === "nothing") return model;
      inputs.push(yield* listen(model, wait.ms));
    }
    effects = [];
    for (const input of inputs) {
      const [next, more] = update(model, input);
      [model, effects] = [next, [...effects, ...more]];
    }
  }
}
