import { assert } from "@std/assert";
import * as fc from "fast-check";
import type { Parsed } from "../../lib/text/problem.ts";

/** The value of a parse that must succeed. */
export function valueOf<Value>(parsed: Parsed<Value>): Value {
  assert(parsed._tag === "Right", parsed._tag === "Left" ? JSON.stringify(parsed.left) : "");
  return parsed.right;
}

/** The problems of a parse that must fail, each as `line: message`. */
export function problemsOf(parsed: Parsed<unknown>): string[] {
  assert(parsed._tag === "Left", "Expected a refusal");
  return parsed.left.map(({ line, message }) => line ? `${line}: ${message}` : message);
}

/** Checks a property on the same examples every run. A check fails by throwing or returning false. */
export function forAll<Value>(
  values: fc.Arbitrary<Value>,
  check: (value: Value) => boolean | void,
  numRuns = 200,
) {
  const holds = (value: Value) => {
    const verdict: unknown = check(value);
    assert(!(verdict instanceof Promise), "Nothing waits for an async check: use forAllAsync");
    return verdict !== false;
  };
  // fast-check reports through a promise, which would fail no test by name. A plugin hears at once.
  const runs: fc.RunDetails<[Value]>[] = [];
  const plugins = [() => ({ onAllRunsComplete: (run: (typeof runs)[0]) => void runs.push(run) })];
  fc.assert(fc.property(values, holds), { seed: 3, numRuns, plugins, noDefaultPlugins: true });
  const [{ failed, counterexample, errorInstance: cause }] = runs;
  if (failed) throw new Error(`Failed for ${fc.stringify(counterexample?.[0])}`, { cause });
}

export function forAllAsync<Value>(
  values: fc.Arbitrary<Value>,
  check: (value: Value) => Promise<boolean | void>,
  numRuns = 50,
) {
  return fc.assert(fc.asyncProperty(values, check), { seed: 3, numRuns });
}

export const anySeed = fc.integer({ min: 0, max: 0xffff_ffff });

export const range = (length: number, from = 0) => Array.from({ length }, (_, at) => from + at);

/** The same text as editors and spreadsheets save it. */
export function spellings(text: string): Record<string, Uint8Array> {
  const utf8 = (each: string) => new TextEncoder().encode(each);
  const units = Array.from(`\ufeff${text}`, (letter) => letter.charCodeAt(0));
  return {
    "CRLF": utf8(text.replaceAll("\n", "\r\n")),
    "CR": utf8(text.replaceAll("\n", "\r")),
    "no last newline": utf8(text.trimEnd()),
    "BOM": utf8(`\ufeff${text}`),
    "UTF-16 LE": Uint8Array.from(units.flatMap((unit) => [unit & 255, unit >> 8])),
    "UTF-16 BE": Uint8Array.from(units.flatMap((unit) => [unit >> 8, unit & 255])),
    "Windows-1252": Uint8Array.from(text.replaceAll("\n", "\u00a0\n"), (c) => c.charCodeAt(0)),
    "blank lines": utf8(`\n${text.replaceAll("\n", "\n\n")}`),
    "stray spaces": utf8(text.replaceAll("\n", " \u00a0\n")),
  };
}
