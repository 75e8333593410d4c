/// <reference lib="dom" />
// Turns the browser's key events into the terminal's key names, and drops accidental taps.

const DOUBLE_TAP = { ms: 300, pixels: 24 };

/** The terminal's name for each is this one in lower case, without "Arrow". */
const NAMED_KEY = /^(Arrow(Up|Down|Left|Right)|Page(Up|Down)|Enter|Escape|Backspace|Home|End)$/;

/** Tab and every shortcut are the browser's. Only Shift makes a capital, never Caps Lock. */
function keyName(event: KeyboardEvent): string | undefined {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
  if ((ctrlKey || altKey || metaKey) && !event.getModifierState("AltGraph")) return undefined;
  if (key === " ") return "space";
  if (NAMED_KEY.test(key)) return key.replace("Arrow", "").toLowerCase();
  if ([...key].length > 1) return undefined;
  // In another alphabet, a key means the Latin letter that is printed beside its own.
  const typed = key > "~" ? /^(?:Key|Digit)(.)$/.exec(code)?.[1] : key;
  return shiftKey ? typed?.toUpperCase() : typed?.toLowerCase();
}

/** `press` says whether the page used the key. */
export function listenForKeys(press: (key: string, isHeld: boolean) => boolean): void {
  // A button that was only clicked must not take Space and Enter from the game.
  let isTabbing = false;
  addEventListener("pointerdown", () => isTabbing = false, true);
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") isTabbing = true;
    const key = keyName(event);
    const target = event.target as Element;
    if (key === undefined || event.isComposing) return;
    if (target.matches("textarea, select, input:not([type=range])")) return;
    if (target.matches("input") && key.length > 1 && key !== "space") return;
    const dialog = target.closest("dialog");
    if (key === "enter" || key === "space") {
      if (event.repeat) return event.preventDefault();
      if ((isTabbing || dialog) && target.matches("button, a, summary")) return;
    }
    if (dialog && key === "escape") return;
    const isUsed = press(key, event.repeat) || dialog !== null && moveFocus(dialog, key);
    if (isUsed) event.preventDefault();
  });
}

/** Up and down walk the rows of a menu, as at the terminal. */
function moveFocus(dialog: Element, key: string): boolean {
  const rows = [...dialog.querySelectorAll<HTMLElement>(".as-row")];
  if (rows.length === 0 || key !== "up" && key !== "down") return false;
  const at = rows.indexOf(document.activeElement as HTMLElement);
  rows.at(key === "down" ? (at + 1) % rows.length : Math.max(0, at) - 1)!.focus();
  return true;
}

/** A second tap on one spot would play again, or land on whatever the first one opened. */
export function dropDoubleTaps(): void {
  let last = { timeStamp: -Infinity, x: 0, y: 0, repeats: false };
  addEventListener("click", (event) => {
    const { timeStamp, x, y, detail } = event;
    const control = (event.target as Element).closest("button, a, dialog");
    // A click with no detail is from a key or a screen reader.
    if (detail === 0 || control === null) return;
    const repeats = control.matches("[data-repeats]");
    const isDouble = Math.abs(timeStamp - last.timeStamp) < DOUBLE_TAP.ms &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
    if (isDouble && !(repeats && last.repeats)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { timeStamp, x, y, repeats };
  }, true);
}
