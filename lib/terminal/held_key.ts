// A terminal never says that a key is held, or let go. A held key comes once, again after a delay,
// and then in quick succession, so it is known by its timing.
import type { Key } from "./keys.ts";
import type { Terminal } from "./model.ts";
import { mayRepeat } from "./press.ts";

/** The longest usual delay before a held key's first repeat. */
const MAX_DELAY_MS = 1100;
/** A held key's later repeats are closer together than this, and a finger's taps are not. */
export const MAX_REPEAT_MS = 120;

/**
 * Sorts what one read brought into the keys to press now, and a key in `doubt`: one that is a
 * second tap, unless another follows within {@link MAX_REPEAT_MS}.
 */
export function withoutHeld(
  model: Terminal,
  keys: readonly Key[],
  msSinceKey: number,
): { readonly pressed: readonly Key[]; readonly doubt?: Key } {
  const [key] = keys;
  const earlier = model.doubt === undefined ? [] : [model.doubt];
  if (keys.some((other) => other !== key) || mayRepeat(model, key)) {
    return { pressed: [...earlier, ...keys] };
  }
  if (key !== model.lastKey || msSinceKey > MAX_DELAY_MS) return { pressed: [...earlier, key] };
  const isHeld = keys.length > 1 || msSinceKey < MAX_REPEAT_MS;
  return isHeld ? { pressed: [] } : { pressed: earlier, doubt: key };
}
