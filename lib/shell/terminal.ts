// The raw terminal: it reads keys and switches screens, and knows nothing of what they mean.
import type { Interface, Key } from "node:readline";
import type { KeyInput } from "../app/effect.ts";

// Deno loads whatever built-in modules a bundle imports, even on demand, and every command would
// pay 20 ms for these.
const { EventEmitter } = process.getBuiltinModule("node:events");
const { emitKeypressEvents } = process.getBuiltinModule("node:readline");

/** The alternate screen, with no cursor and no wrapping at the right edge; and the way back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/** How long a lone Escape waits for the rest of a sequence. */
const ESCAPE_MS = 40;

function namesOf(text: string | undefined, { name, ctrl, meta, sequence }: Key): readonly string[] {
  if (ctrl && name?.length === 1) return [`ctrl-${name}`];
  // Escape and a quick next key arrive as that key with Meta held.
  if (meta && sequence?.length === 2 && name !== "escape") {
    return ["escape", ...namesOf(sequence[1], { name })];
  }
  if (name === "return") return ["enter"];
  const isCharacter = text !== undefined && text >= " " && text !== "\x7f";
  return isCharacter ? [text] : name === undefined ? [] : [name];
}

export class Terminal {
  readonly #write: (text: string) => void;
  readonly #bytes = new EventEmitter();
  readonly #keys: string[] = [];
  #isOpen = false;
  #isReading = false;
  #hasEnded = false;
  #wasResized = false;
  #answeredAt = performance.now();
  #wake: () => void = () => {};

  constructor(write: (text: string) => void) {
    this.#write = write;
    const timing = { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface;
    emitKeypressEvents(this.#bytes as NodeJS.ReadableStream, timing);
    this.#bytes.on("keypress", (text: string | undefined, key: Key) => {
      this.#keys.push(...namesOf(text, key));
      this.#wake();
    });
    if (Deno.build.os === "windows") return;
    Deno.addSignalListener("SIGWINCH", () => {
      this.#wasResized = true;
      this.#wake();
    });
  }

  open(): void {
    this.#isOpen = true;
    Deno.stdin.setRaw(true);
    this.#write(ENTER);
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    try {
      Deno.stdin.setRaw(false);
      this.#write(LEAVE);
    } catch {
      // The terminal has hung up, so there is nothing left to restore.
    }
  }

  async readKeys(timeoutMs: number | undefined): Promise<KeyInput> {
    const busyMs = performance.now() - this.#answeredAt;
    let hasTimedOut = false;
    const timer = timeoutMs === undefined ? undefined : setTimeout(() => {
      hasTimedOut = true;
      this.#wake();
    }, timeoutMs);
    while (this.#keys.length === 0 && !this.#hasEnded && !this.#wasResized && !hasTimedOut) {
      const woken = new Promise<void>((resolve) => this.#wake = resolve);
      if (!this.#isReading) void this.#readOnce();
      await woken;
    }
    clearTimeout(timer);
    this.#answeredAt = performance.now();
    if (this.#keys.length > 0) return { kind: "keys", keys: this.#keys.splice(0), busyMs };
    const kind = this.#hasEnded ? "end" : this.#wasResized ? "resized" : "timeout";
    this.#wasResized = false;
    return { kind };
  }

  /** Reads only on demand: a read left waiting would steal the answer to a permission prompt. */
  async #readOnce(): Promise<void> {
    this.#isReading = true;
    const buffer = new Uint8Array(4096);
    const count = await Deno.stdin.read(buffer).catch(() => null);
    this.#isReading = false;
    if (count === null) this.#hasEnded = true;
    else this.#bytes.emit("data", buffer.subarray(0, count));
    this.#wake();
  }
}
