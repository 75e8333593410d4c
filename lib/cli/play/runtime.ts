// Runs a front end's reducer: carries out its effects, and feeds it their results and the input.
import type { FrontEffect, FrontStep, Stop } from "../../play/program.ts";
import { andThen } from "../../play/step.ts";
import type { Task } from "../effect.ts";

/** A model ends its program by setting `stop`. */
interface Program<Model, Input> {
  readonly update: (model: Model, input: Input) => FrontStep<Model>;
  /** How many milliseconds to wait for input before a tick: 0 when busy, undefined for no limit. */
  readonly timeout?: (model: Model) => number | undefined;
}

/** A front end's connection to the user. */
export interface Port<Model, Input> {
  /** The next input, or a tick after `ms`. Undefined hands the model back to the caller. */
  readonly listen: (model: Model, ms: number | undefined) => Task<Input | undefined>;
  readonly perform: (effect: FrontEffect) => Task<Input | undefined>;
}

export function* run<Model extends { readonly stop?: Stop }, Input>(
  { update, timeout }: Program<Model, Input>,
  first: FrontStep<Model>,
  { listen, perform }: Port<Model, Input>,
): Task<Model> {
  let [model, effects] = first;
  while (true) {
    const inputs: Input[] = [];
    for (const effect of effects) {
      const result = yield* perform(effect);
      if (result !== undefined) inputs.push(result);
    }
    if (inputs.length === 0) {
      const input = model.stop ? undefined : yield* listen(model, timeout?.(model));
      if (input === undefined) return model;
      inputs.push(input);
    }
    let step: FrontStep<Model> = [model, []];
    for (const input of inputs) step = andThen(step, (each) => update(each, input));
    [model, effects] = step;
  }
}
