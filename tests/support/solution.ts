// A student's solution to the battle, right or with named faults. It shares no code with lib/.

export function solveAs(faults: readonly string[], file: string) {
  const has = (fault: string) => faults.includes(fault);
  const attacks = file.split("\n").map((line) => line.split(", "))
    .map(([type, damage, speed]) => ({ type, damage: +damage, speed: +speed }));
  if (!has("unsorted")) attacks.sort((a, b) => a.speed - b.speed);
  const lastHeavy = attacks.findLastIndex((a) => a.damage > (has("inclusive") ? 499_999 : 5e5));
  const lastLightning = attacks.findLastIndex((a) => a.type === "Lightning");
  let [shields, taken, beforeArmor] = [5, 0, 0];
  for (const [at, { type, damage }] of attacks.entries()) {
    const remains = (last: number, array: string) =>
      last >= (has("stale") || has(`stale${array}`) ? 0 : has("excluded") ? at + 1 : at);
    const [noHeavy, noLightning] = [!remains(lastHeavy, "A2"), !remains(lastLightning, "A3")];
    const isSpare = has("both") ? noHeavy && noLightning : noHeavy || noLightning;
    const load = has("rawPast")
      ? beforeArmor + damage
      : taken + (has("pastAlone") ? 0 : has("rawAttack") ? damage : 0.7 * damage);
    if (type === "Lightning" || load >= 1_200_000) {
      if (shields-- <= 0) return "Logic had to Teleport away";
    } else if (isSpare && shields > 0) shields -= has("free") ? 0 : 1;
    else if (isSpare && has("flees")) return "Logic had to Teleport away";
    else if (has("eachWhole")) taken += Math.trunc(0.7 * damage + 1e-6);
    else [taken, beforeArmor] = [taken + 0.7 * damage, beforeArmor + damage];
  }
  if (has("whole")) return `Logic took ${Math.trunc(taken + 1e-6)} Damage`;
  return `Logic took ${has("noisy") ? taken : taken.toFixed(1)} Damage`;
}
