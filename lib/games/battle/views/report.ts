import { capitalised } from "../../../text/text.ts";
import { type Attack, attackAt, type Attacks, formatAttack } from "../attack.ts";
import { bestPlay } from "../solver/best.ts";
import { type Decision, explain, fight, type RoundResult } from "../solver/fight.ts";
import type { Round } from "../round.ts";
import { ARMOR_TENTHS, HEAVY_DAMAGE, LIMIT_TENTHS, startRound } from "../state.ts";

type Grounds = Pick<Decision, "rule" | "attack" | "damage">;

/** What a report holds beside the result. */
export type Extras = Readonly<{ arrays: boolean; explain: boolean; best: boolean }>;

/** A report comes in small pieces, as a large Round's would not fit in one string. */
type Pieces = Generator<string, void, void>;

/** How a Damage is written: in plain digits line by line, and grouped on a screen. */
export type FormatDamage = (damage: number) => string;

/** Why a rule fits an attack. Where Armor is ruled out, `damage` is the total before that attack. */
export function reasonFor({ rule, attack, damage }: Grounds, format: FormatDamage): string {
  switch (rule) {
    case "lightning":
      return "it is Lightning";
    case "limit": {
      const total = format((Math.round(10 * damage) + ARMOR_TENTHS * attack.damage) / 10);
      const limit = format(LIMIT_TENTHS / 10);
      return `Armor would bring the total to ${total}, and it must stay under ${limit}`;
    }
    case "no-heavy-left":
      return `no attack above ${format(HEAVY_DAMAGE)} remains`;
    case "no-lightning-left":
      return "no Lightning remains";
    case "saving-shields":
      return `Lightning and an attack above ${format(HEAVY_DAMAGE)} remain`;
    case "no-shields":
      return "no Shield is left";
  }
}

/** The result as the assignment words it. Damage prints with one decimal at most. */
export function resultLine(result: RoundResult, format: FormatDamage = String): string {
  if (result.outcome !== "survived") return "Logic had to Teleport away";
  return `Logic took ${format(result.damage)} Damage`;
}

/** Attacks as the lines of a battle file. */
export function* attackLines(attacks: Attacks, order?: ArrayLike<number>): Pieces {
  for (let place = 0; place < attacks.speeds.length; place++) {
    yield `${formatAttack(attackAt(attacks, order?.[place] ?? place))}\n`;
  }
}

export function* textReport(round: Round, extras: Extras): Pieces {
  if (extras.arrays) {
    for (const [name, order] of arraysOf(round)) {
      yield `${name.toUpperCase()}\n`;
      yield* attackLines(round.a1, order);
    }
  }
  if (extras.explain) yield* explanation(round);
  yield `${resultLine(fight(startRound(round)))}\n`;
  if (extras.best) yield* bestLines(round);
}

/** `moreFields` is JSON text that starts with a comma. */
export function* jsonReport(round: Round, extras: Extras, moreFields = ""): Pieces {
  const { outcome, damage } = fight(startRound(round));
  yield `{"outcome":"${outcome}","damage":${damage}`;
  if (extras.arrays) {
    for (const [name, order] of arraysOf(round)) {
      yield `${name === "a1" ? ',"arrays":{' : ","}"${name}":`;
      yield* jsonArray(attacksIn(round, order));
    }
    yield "}";
  }
  if (extras.explain) {
    yield ',"explain":';
    yield* jsonArray(explain(startRound(round)));
  }
  if (extras.best) yield `,"best":${JSON.stringify(bestPlay(round))}`;
  yield `${moreFields}}\n`;
}

function arraysOf(round: Round): readonly (readonly [string, ArrayLike<number> | undefined])[] {
  return [["a1", undefined], ["a2", round.a2.order], ["a3", round.a3.order]];
}

function* attacksIn({ size, a1 }: Round, order?: ArrayLike<number>): Generator<Attack, void, void> {
  for (let place = 0; place < size; place++) yield attackAt(a1, order?.[place] ?? place);
}

function* jsonArray(items: Iterable<object>): Pieces {
  let before = "";
  yield "[";
  for (const item of items) {
    yield before + JSON.stringify(item);
    before = ",";
  }
  yield "]";
}

export function* explanation(round: Round): Pieces {
  let width = "Attack".length;
  for (const { attack } of explain(startRound(round))) {
    width = Math.max(width, Math.min(42, formatAttack(attack).length));
  }
  const row = (attack: string, action: string, left: string, total: string, why: string): string =>
    `${attack.padEnd(width)}  ${action.padEnd(8)}  ${left.padStart(7)}  ` +
    `${total.padStart(9)}  ${why}\n`;
  yield row("Attack", "Action", "Shields", "Damage", "Rule");
  for (const step of explain(startRound(round))) {
    const { attack, action, shields, damage } = step;
    const why = reasonFor(step, String);
    yield row(formatAttack(attack), capitalised(action), `${shields}`, `${damage}`, why);
  }
}

function* bestLines(round: Round): Pieces {
  const { outcome, damage, actions } = bestPlay(round);
  if (outcome === "teleported") return yield "Best play: no play avoids a Teleport\n";
  yield `Best play: ${damage} Damage, by `;
  for (const [at, action] of actions.entries()) yield `${at > 0 ? ", " : ""}${capitalised(action)}`;
  yield "\n";
}
