import * as E from "fp-ts/lib/Either.js";
import { quote } from "../../text/problem.ts";
import { ask, type Task } from "../effect.ts";

/** A file name as people type it inside a game, where no shell has read it first. */
export function* typedPath(typed: string): Task<E.Either<string, string>> {
  const path = /^["'“‘](.+)["'”’]$/.exec(typed)?.[1] ?? typed;
  const variable = /(?<=^|[/\\])(\$\{?[A-Za-z_]\w*\}?|%[A-Za-z_]\w*%)(?=[/\\])/.exec(path)?.[0];
  if (variable !== undefined) {
    return E.left(
      `${
        quote(path)
      }: found the variable ${variable}, which only a shell expands, wanted the folder itself, or ~`,
    );
  }
  return yield* withHome(path === "-" ? "./-" : path);
}

/** The path with the home folder in place of a leading `~`. */
function* withHome(path: string): Task<E.Either<string, string>> {
  if (!/^~($|[/\\])/.test(path)) return E.right(path);
  for (const name of ["HOME", "USERPROFILE"]) {
    const home = yield* ask("variable", name, true);
    if (E.isLeft(home)) {
      return E.left(
        `${quote(path)}: cannot find ~ without Deno's permission: add --allow-env=${name}`,
      );
    }
    if (home.right) return E.right(home.right + path.slice(1));
  }
  return E.left(`${quote(path)}: found no home folder for ~, wanted HOME set, or the whole path`);
}
