/** What every `update` returns: the next model, and the effects to carry out. */
export type Step<Model, Effect> = readonly [Model, readonly Effect[]];

/** Runs `next` on a step's model, and keeps the effects of both. */
export function andThen<From, To, Effect>(
  [model, effects]: Step<From, Effect>,
  next: (model: From) => Step<To, Effect>,
): Step<To, Effect> {
  const [later, more] = next(model);
  return [later, [...effects, ...more]];
}

/** Changes a step's model, as a parent does to hold its child's. */
export function mapModel<From, To, Effect>(
  [model, effects]: Step<From, Effect>,
  change: (model: From) => To,
): Step<To, Effect> {
  return [change(model), effects];
}
