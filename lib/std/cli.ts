// Stands in for jsr:@std/cli: the part of parseArgs that this project calls.

interface ParseOptions {
  readonly string?: readonly string[];
  readonly boolean?: readonly string[];
  readonly alias?: Readonly<Record<string, string>>;
  readonly unknown?: (arg: string, key?: string, value?: unknown) => unknown;
  readonly "--"?: boolean;
}

interface Args {
  _: (string | number)[];
  "--"?: string[];
  [flag: string]: unknown;
}

type Token =
  | { readonly kind: "positional"; readonly value: string }
  | {
    readonly kind: "option";
    readonly index: number;
    readonly name: string;
    readonly value?: string;
  };

/** node:util could do this, but loading it would add a quarter to the bundle's start-up. */
function tokenise(arg: string, index: number): readonly Token[] {
  const [, name, value] = /^--(.+?)(?:=(.*))?$/s.exec(arg) ?? [];
  if (name !== undefined) return [{ kind: "option", index, name, value }];
  if (!/^-./s.test(arg)) return [{ kind: "positional", value: arg }];
  return [...arg.slice(1)].map((letter) => ({ kind: "option", index, name: letter }));
}

/** Sorts command-line arguments into flags and positionals. */
export function parseArgs(args: readonly string[], options: ParseOptions = {}): Args {
  const { string: strings = [], boolean: booleans = [], alias = {}, unknown } = options;
  const divide = args.includes("--") ? args.indexOf("--") : args.length;
  const tokens = args.slice(0, divide).flatMap(tokenise);
  const parsed: Args = { _: [] };

  const namesOf = (name: string): readonly string[] =>
    Object.entries(alias).find((pair) => pair.includes(name)) ?? [name];
  const isAmong = (declared: readonly string[], name: string): boolean =>
    namesOf(name).some((each) => declared.includes(each));
  const typed = (name: string, text: string): string | number =>
    isAmong(strings, name) || text.trim() === "" || !Number.isFinite(+text) ? text : +text;

  for (const name of booleans.flatMap(namesOf)) parsed[name] = false;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (token.kind === "positional" && unknown?.(token.value) !== false) {
      parsed._.push(typed("_", token.value));
    }
    if (token.kind !== "option") continue;
    const isBoolean = isAmong(booleans, token.name);
    const isString = isAmong(strings, token.name);
    const next = tokens[at + 1];
    const takesNext = token.value === undefined && next?.kind === "positional" &&
      (isBoolean ? /^(true|false)$/ : /^[^-]/).test(next.value);
    if (takesNext) at++;
    const text = takesNext ? next.value : token.value;
    const value = isBoolean ? text !== "false" : text ?? (isString ? "" : true);
    if (!isBoolean && !isString && unknown?.(args[token.index], token.name, value) === false) {
      continue;
    }
    for (const name of namesOf(token.name)) {
      parsed[name] = typeof value === "string" ? typed(name, value) : value;
    }
  }
  if (options["--"]) parsed["--"] = args.slice(divide + 1);
  else parsed._.push(...args.slice(divide + 1));
  return parsed;
}
