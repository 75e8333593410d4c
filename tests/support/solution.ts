// A student's solution to the battle, right or with named faults. It shares no code with lib/.
// As a program: deno run -R solution.ts [FAULT...] FILE

export function solveAs(faults: readonly string[], file: string) {
  const has = (fault: string) => faults.includes(fault);
  const attacks = file.split("\n").map((line) => line.split(", "))
    .map(([type, damage, speed]) => ({ type, damage: +damage, speed: +speed }));
  if (!has("unsorted")) attacks.sort((a, b) => a.speed - b.speed);
  let [shields, taken, beforeArmor] = [5, 0, 0];
  for (const [at, { type, damage }] of attacks.entries()) {
    const remaining = attacks.slice(has("stale") ? 0 : has("excluded") ? at + 1 : at);
    const noHeavy = remaining.every((a) => has("inclusive") ? a.damage < 5e5 : a.damage <= 5e5);
    const noLightning = remaining.every((a) => a.type !== "Lightning");
    const isSpare = has("both") ? noHeavy && noLightning : noHeavy || noLightning;
    const load = has("rawPast")
      ? beforeArmor + damage
      : taken + (has("pastAlone") ? 0 : has("rawAttack") ? damage : 0.7 * damage);
    if (type === "Lightning" || load >= 1_200_000) {
      if (shields-- <= 0) return "Logic had to Teleport away";
    } else if (isSpare && shields > 0) shields -= has("free") ? 0 : 1;
    else if (isSpare && has("flees")) return "Logic had to Teleport away";
    else [taken, beforeArmor] = [taken + 0.7 * damage, beforeArmor + damage];
  }
  return `Logic took ${has("noisy") ? taken : taken.toFixed(1)} Damage`;
}

if (import.meta.main) console.log(solveAs(Deno.args, Deno.readTextFileSync(Deno.args.at(-1)!)));
