const SMALL = ("zero one two three four five six seven eight nine ten eleven twelve thirteen " +
  "fourteen fifteen sixteen seventeen eighteen nineteen").split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ADDENDS: ReadonlyMap<string, number> = new Map([
  ...SMALL.map((word, at) => [word, at] as const),
  ...TENS.map((word, at) => [word, 20 + 10 * at] as const),
  ...Object.entries({ once: 1, twice: 2, thrice: 3, couple: 2, pair: 2 }),
]);
const FACTORS: ReadonlyMap<string, number> = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1000 }),
);

const WORD = `(?:${[...ADDENDS.keys(), ...FACTORS.keys()].join("|")})`;
const UNIT = "(?:turn|time|step|square|space|move|while|moment|bit)s?";
const NUMBER = String.raw`\d+(?:,\d{3})*|${WORD}(?:[ -](?:and )?${WORD})*|an?(?= ${UNIT})`;
const COUNT = new RegExp(
  `(?<![^ ])(?:x ?)?(${NUMBER})x?(?: of)?(?: more)?(?: (${UNIT}))?(?![^ ])`,
  "g",
);

export interface Count {
  /** NaN for words that make no number, such as "three four". */
  readonly value: number;
  /** "turn" for "3 turns", and "step" for "two steps". */
  readonly unit?: string;
  readonly before: string;
  readonly after: string;
}

/** Finds the count in lower-case text: its only number, or else the first that has a unit. */
export function countIn(text: string): Count | undefined {
  const all = [...text.matchAll(COUNT)];
  const match = all.length === 1 ? all[0] : all.find(([, , unit]) => unit !== undefined);
  return match && {
    value: valueOf(match[1]),
    unit: match[2]?.replace(/s$/, ""),
    before: text.slice(0, match.index),
    after: text.slice(match.index + match[0].length),
  };
}

function valueOf(number: string): number {
  if (/^\d/.test(number)) return Number(number.replaceAll(",", ""));
  return number.split(/[ -](?:and )?/).reduce((sum, word) => {
    const [factor, addend = 1] = [FACTORS.get(word), ADDENDS.get(word)];
    if (factor !== undefined) return sum - sum % 1000 + (sum % 1000 || 1) * factor;
    return sum % (addend < 10 ? 10 : 100) === 0 ? sum + addend : NaN;
  }, 0);
}
