// A student's solution to the battle, right or with named faults. It shares no code with lib/.

export function solveAs(faults: readonly string[], file: string) {
  const has = (fault: string) => faults.includes(fault);
  /** A fault such as `shields=6` changes a constant. */
  const constant = (name: string, right: number) =>
    Number(faults.find((fault) => fault.startsWith(`${name}=`))?.split("=")[1] ?? right);
  const share = constant("armor", 0.7);
  const attacks = file.split("\n").slice(has("header") ? 1 : 0).map((line) => line.split(", "))
    .map(([type, damage, speed]) => ({ type, damage: +damage, speed: +speed }));
  if (!has("unsorted")) attacks.sort((a, b) => a.speed - b.speed);
  if (has("descending")) attacks.reverse();
  if (has("byDamage")) attacks.sort((a, b) => b.damage - a.damage);
  const heavy = constant("heavy", has("inclusive") ? 499_999 : 5e5);
  const lastHeavy = attacks.findLastIndex((a) => a.damage > heavy);
  const lastLightning = attacks.findLastIndex((a) => a.type === "Lightning");
  let [shields, taken, beforeArmor] = [constant("shields", 5), 0, 0];
  for (const [at, { type, damage }] of attacks.entries()) {
    const remains = (last: number, array: string) =>
      last >= (has("stale") || has(`stale${array}`) ? 0 : has("excluded") ? at + 1 : at);
    const [noHeavy, noLightning] = [!remains(lastHeavy, "A2"), !remains(lastLightning, "A3")];
    const isSpare = has("both") ? noHeavy && noLightning : noHeavy || noLightning;
    const load = has("rawPast")
      ? beforeArmor + damage
      : taken + (has("pastAlone") ? 0 : has("rawAttack") ? damage : share * damage);
    if (type === "Lightning" || load >= constant("limit", 1_200_000)) {
      if (shields-- <= 0) return "Logic had to Teleport away";
    } else if (isSpare && shields > 0) shields -= has("free") ? 0 : 1;
    else if (isSpare && has("flees")) return "Logic had to Teleport away";
    else if (has("eachWhole")) taken += Math.trunc(share * damage + 1e-6);
    else [taken, beforeArmor] = [taken + share * damage, beforeArmor + damage];
  }
  if (has("whole")) return `Logic took ${Math.trunc(taken + 1e-6)} Damage`;
  return `Logic took ${has("noisy") ? taken : taken.toFixed(share === 0.7 ? 1 : 2)} Damage`;
}
