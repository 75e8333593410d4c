import { distance } from "fastest-levenshtein";

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 40);
  let best: string | undefined;
  let fewest = word.length < 3 ? 1 : word.length < 7 ? 2 : 3;
  for (const candidate of known) {
    const slips = slipsBetween(word, candidate.toLowerCase());
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}

/** ` Did you mean "x"?`, or nothing where no known word is close. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const word = nearest(typed, known);
  return word === undefined ? "" : ` Did you mean "${word}"?`;
}

/** Two letters swapped are one slip, and so is a word cut short. */
function slipsBetween(typed: string, known: string): number {
  if (typed === known) return 0;
  const at = typed.split("").findIndex((letter, index) => letter !== known[index]);
  if (at < 0) return 1;
  if (typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2) === known) return 1;
  // A short word with another first letter is another word: "talk" is no slip for "walk".
  return distance(typed, known) + Number(at === 0 && typed.length < 5);
}
