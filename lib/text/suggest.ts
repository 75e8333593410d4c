import { distance } from "fastest-levenshtein";

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 40);
  let best: string | undefined;
  let bestDistance = word.length < 3 ? 1 : word.length < 4 ? 2 : 3;
  for (const candidate of known) {
    const lowered = candidate.toLowerCase();
    const apart = word.length >= 3 && lowered.startsWith(word) ? 1 : distance(word, lowered);
    if (apart < bestDistance && apart < lowered.length) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** ` Did you mean "x"?`, or nothing where no known word is close. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const word = nearest(typed, known);
  return word === undefined ? "" : ` Did you mean "${word}"?`;
}
