// The battle as a plain script would do it: split, parseFloat, an object an attack, three built-in
// sorts. Removal is a flag and two cursors, since splicing the arrays would be quadratic.
const RANK: Record<string, number> = { Lightning: 0, Ice: 1, Fire: 2 };

const attacks = Deno.readTextFileSync(Deno.args[0]).split("\n").filter((line) => line !== "")
  .map((line) => {
    const [type, damage, speed] = line.split(",");
    return { type: type.trim(), damage: parseInt(damage), speed: parseFloat(speed), done: false };
  });
const a1 = attacks.toSorted((a, b) => a.speed - b.speed);
const a2 = a1.toSorted((a, b) => b.damage - a.damage);
const a3 = a1.toSorted((a, b) => RANK[a.type] - RANK[b.type]);

function fight() {
  let [shields, tenths, heaviest, first] = [5, 0, 0, 0];
  for (const attack of a1) {
    while (a2[heaviest].done) heaviest++;
    while (a3[first].done) first++;
    const forced = attack.type === "Lightning" || tenths + 7 * attack.damage >= 12_000_000;
    const spare = a2[heaviest].damage <= 500_000 || a3[first].type !== "Lightning";
    if (forced && shields === 0) return "Logic had to Teleport away";
    if (shields > 0 && (forced || spare)) shields--;
    else tenths += 7 * attack.damage;
    attack.done = true;
  }
  return `Logic took ${tenths / 10} Damage`;
}

console.log(fight());
