const UTF_8 = new TextDecoder("utf-8");
const STRICT_UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** A decoder for bytes that start with a UTF-16 byte order mark. */
export function utf16Decoder([first, second]: Uint8Array): TextDecoder | undefined {
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le");
  return first === 0xfe && second === 0xff ? new TextDecoder("utf-16be") : undefined;
}

/** Decodes UTF-8. A line that is not valid UTF-8 is read as Windows-1252. */
export function decodeBytes(bytes: Uint8Array): string {
  try {
    return STRICT_UTF_8.decode(bytes);
  } catch {
    // Windows-1252 has a character for each byte, so an offset in its text is one in the bytes.
    return new TextDecoder("windows-1252").decode(bytes).replace(/[^\r\n]+/g, (line, at) => {
      const utf8 = UTF_8.decode(bytes.subarray(at, at + line.length));
      return utf8.includes("\ufffd") ? line : utf8;
    });
  }
}
