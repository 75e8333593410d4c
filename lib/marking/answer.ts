// Finds the result lines in whatever a program printed.
import type { RoundResult } from "../battle/solver/fight.ts";

const RESULT_LINE =
  /logic\s+(?:had\s+to\s+teleport\s+away|took\s+([-+\d.,e'’?\ufffd \u00a0\u202f]{1,40}?)\s+damage)/gi;

// deno-lint-ignore no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;

export function withoutColour(output: string): string {
  return output.replace(COLOUR, "");
}

/** Unicode keeps each script's digits together and in order, so a digit's place is its value. */
function inWesternDigits(text: string): string {
  return text.replaceAll("\u066b", ".").replaceAll("\u066c", "'").replace(
    /(?!\d)\p{Nd}/gu,
    (digit) => {
      const code = digit.codePointAt(0)!;
      let zero = code;
      while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
      return String((code - zero) % 10);
    },
  );
}

/** The results in an output, in any letter case. `expected` settles what `350.000` means. */
export function resultsIn(output: string, expected: RoundResult): readonly RoundResult[] {
  return [...inWesternDigits(withoutColour(output)).matchAll(RESULT_LINE)].flatMap(
    ([, total]): RoundResult[] => {
      if (total === undefined) return [{ outcome: "teleported", damage: 0 }];
      const damage = readTotal(total, expected.damage);
      return Number.isFinite(damage) ? [{ outcome: "survived", damage }] : [];
    },
  );
}

/** A number in any locale. A space that an ASCII stream could not carry arrives as `?`. */
function readTotal(text: string, expected: number): number {
  const plain = text.replace(/(?<=\d)[^-+\d.,e]{1,3}(?=\d{3})/gi, "");
  if (!/\d/.test(plain)) return NaN;
  const [, whole, fraction = ""] = plain.match(/^(.*?)(?:[.,]([^.,]*))?$/s) ?? [];
  const asDecimal = Number(`${whole.replace(/[.,](?=\d\d)/g, "")}.${fraction}`.replace(/\.$/, ""));
  if (!/^[1-9]\d{0,2}([.,])(\d{2,3}\1)*\d{3}$/.test(plain)) return asDecimal;
  const asGrouped = Number(plain.replace(/[.,]/g, ""));
  // A total is in whole tenths, so only one mark before `x00` can be a decimal point.
  const mayBeDecimal = /^\d+[.,]\d00$/.test(plain);
  return mayBeDecimal && expected < Math.sqrt(asDecimal * asGrouped) ? asDecimal : asGrouped;
}
