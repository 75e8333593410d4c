import { distance } from "fastest-levenshtein";

/** The known word that `typed` is most likely a typo of, if any is close. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 40);
  let best: string | undefined;
  let fewest = word.length < 3 ? 1 : word.length < 7 ? 2 : 3;
  for (const candidate of known) {
    const typos = typosBetween(word, candidate.toLowerCase());
    if (typos < fewest) [best, fewest] = [candidate, typos];
  }
  return best;
}

/** ` Did you mean "x"?`, or nothing where no known word is close. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const word = nearest(typed, known);
  return word === undefined ? "" : ` Did you mean "${word}"?`;
}

/** Edit distance, except that two swapped letters count as one typo, and so does a prefix. */
function typosBetween(typed: string, known: string): number {
  if (typed === known) return 0;
  const at = typed.split("").findIndex((letter, index) => letter !== known[index]);
  if (at < 0) return 1;
  if (typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2) === known) return 1;
  // A wrong first letter costs double in a short word, so that "talk" does not suggest "walk".
  return distance(typed, known) + Number(at === 0 && typed.length < 5);
}
