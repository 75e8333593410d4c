// Stands in for jsr:@std/cli: the part of parseArgs that this project calls. Values stay strings.

interface ParseOptions {
  readonly string?: readonly string[];
  readonly boolean?: readonly string[];
  readonly alias?: Readonly<Record<string, string>>;
  readonly unknown?: (arg: string, key?: string, value?: unknown) => unknown;
}

interface Args {
  _: (string | number)[];
  [flag: string]: unknown;
}

interface Token {
  readonly arg: string;
  /** Absent from a positional argument. */
  readonly name?: string;
  readonly value?: string;
}

/** node:util could do this, but loading it would add a quarter to the bundle's start-up. */
function tokenise(arg: string): readonly Token[] {
  const [, name, value] = /^--(.+?)(?:=(.*))?$/s.exec(arg) ?? [];
  if (name !== undefined) return [{ arg, name, value }];
  return /^-./s.test(arg) ? [...arg.slice(1)].map((name) => ({ arg, name })) : [{ arg }];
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

  for (const name of booleans.flatMap(namesOf)) parsed[name] = false;
  for (let at = 0; at < tokens.length; at++) {
    const { arg, name, value: attached } = tokens[at];
    if (name === undefined) {
      if (unknown?.(arg) !== false) parsed._.push(arg);
      continue;
    }
    const [isBoolean, isString] = [isAmong(booleans, name), isAmong(strings, name)];
    const takesNext = attached === undefined &&
      (isBoolean ? /^(true|false)$/ : /^[^-]/).test(tokens[at + 1]?.arg ?? "");
    const text = takesNext ? tokens[++at].arg : attached;
    const value = isBoolean ? text !== "false" : text ?? (isString ? "" : true);
    if (!isBoolean && !isString && unknown?.(arg, name, value) === false) continue;
    for (const each of namesOf(name)) parsed[each] = value;
  }
  parsed._.push(...args.slice(divide + 1));
  return parsed;
}
