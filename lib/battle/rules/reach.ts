import { ARMOR_TENTHS, SHIELDS, type State } from "../state.ts";
import { LIGHTNING, MAX_DAMAGE } from "../attack.ts";

/** Whether some play of the resolved attacks spends just these Shields, and takes just this Damage. */
export function isReachable(
  { round: { a1, a2 }, resolved, shields, tenths, teleported }: State,
): boolean {
  const met = resolved - Number(teleported);
  const others = a2.order.filter((at) => at < met && a1.types[at] !== LIGHTNING);
  const rising = others.reverse().map((at) => a1.damages[at]);
  const chosen = SHIELDS - shields - (met - rising.length);
  const blocked = rising.reduce((sum, damage) => sum + damage, 0) - tenths / ARMOR_TENTHS;
  return Number.isInteger(blocked) && chosen >= 0 && blocked >= 0 &&
    blocked <= chosen * MAX_DAMAGE && hasSum(rising, chosen, blocked);
}

/**
 * Whether `count` of the rising Damages add up to `sum`. Bit `n` of `sums[k]` says that `k` of
 * them make `n`. The work grows with their total, which the limit on Damage keeps small.
 */
function hasSum(rising: Uint32Array, count: number, sum: number): boolean {
  const sums = Array.from({ length: count + 1 }, (_, k): bigint => k === 0 ? 1n : 0n);
  for (let at = 0; at < rising.length; at++) {
    // More than `count` of one Damage add nothing.
    if (at >= count && rising[at] === rising[at - count]) continue;
    for (let k = count; k > 0; k--) sums[k] |= sums[k - 1] << BigInt(rising[at]);
  }
  return (sums[count] >> BigInt(sum) & 1n) === 1n;
}
