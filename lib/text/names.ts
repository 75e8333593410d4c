const LINKS = ["the", "a", "an", "of", "s"];

/** Whether a player means this name: each typed word is one of its words, or begins one. */
export function matchesName(typed: string, name: string): boolean {
  if (typed.toLowerCase() === name.toLowerCase()) return true;
  const own = plainWords(name);
  const words = plainWords(typed).filter((word) => !LINKS.includes(word));
  return words.length > 0 &&
    words.every((word) =>
      own.some((each) => each === word || word.length >= 3 && each.startsWith(word))
    );
}

/** Letters and digits only, so that "epee" is "Épée". */
function plainWords(text: string): readonly string[] {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];
}
