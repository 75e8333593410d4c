const UTF_8 = new TextDecoder("utf-8");
const STRICT_UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** The bytes that may follow a letter in Windows-1252: …Š‘’“”–—™šž, a hard space and «®°²». */
const AFTER_A_LETTER = "\x85\x8a\x8e\x91\x92\x93\x94\x96\x97\x99\x9a\x9e\xa0\xab\xae\xb0\xb2\xbb";

/** The UTF-16 byte order that a BOM at the start announces, if one does. */
export function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : undefined;
}

export function validUtf8(bytes: Uint8Array): string | undefined {
  try {
    return STRICT_UTF_8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Bytes as UTF-8 or Windows-1252. In UTF-8, a stray byte alone is read as Windows-1252. */
export function decodeBytes(bytes: Uint8Array): string {
  return validUtf8(bytes) ?? (holdsUtf8(bytes) ? UTF_8.decode(mended(bytes)) : windows1252(bytes));
}

function windows1252(bytes: Uint8Array): string {
  return new TextDecoder("windows-1252").decode(bytes);
}

/** Windows-1252 spells valid UTF-8 by chance, as in „Fuß“ or « café », which proves nothing. */
function holdsUtf8(bytes: Uint8Array): boolean {
  return bytes.some((first, at) => {
    const length = characterLength(bytes, at);
    if (length < 2) return false;
    const isPlausible = (byte: number): boolean =>
      AFTER_A_LETTER.includes(String.fromCharCode(byte));
    // Words seldom end in Â, Ã, Ä or Å, which begin most of UTF-8's Latin letters.
    return first <= 0xc5 || !bytes.subarray(at + 1, at + length).every(isPlausible);
  });
}

/** The same UTF-8, with each stray byte spelt as the character that Windows-1252 gives it. */
function mended(bytes: Uint8Array): Uint8Array {
  const encoder = new TextEncoder();
  const spellings = [...windows1252(Uint8Array.from({ length: 128 }, (_, at) => 128 + at))]
    .map((character) => encoder.encode(character));
  const whole = new Uint8Array(3 * bytes.length);
  let filled = 0;
  for (let at = 0; at < bytes.length;) {
    const end = at + characterLength(bytes, at);
    if (end === at) { for (const byte of spellings[bytes[at++] - 128]) whole[filled++] = byte; }
    while (at < end) whole[filled++] = bytes[at++];
  }
  return whole.subarray(0, filled);
}

/** How many bytes the UTF-8 character that starts here has, or 0 if none starts here. */
function characterLength(bytes: Uint8Array, at: number): number {
  const first = bytes[at];
  if (first < 0x80) return 1;
  if (first < 0xc2 || first > 0xf4) return 0;
  const length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  // These bounds shut out overlong spellings, surrogates and whatever lies past U+10FFFF.
  const low = first === 0xe0 ? 0xa0 : first === 0xf0 ? 0x90 : 0x80;
  const high = first === 0xed ? 0x9f : first === 0xf4 ? 0x8f : 0xbf;
  if (!(bytes[at + 1] >= low && bytes[at + 1] <= high)) return 0;
  for (let next = 2; next < length; next++) if (bytes[at + next] >> 6 !== 2) return 0;
  return length;
}
