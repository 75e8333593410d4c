// What the project holds, for looking up the names that the manual gives.
import { ROOT } from "../support/process.ts";

/** Nothing is read until a test asks, so that this loads with no permission. */
function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => value ??= make();
}

function pathsUnder(folder: string): string[] {
  return Array.from(Deno.readDirSync(ROOT + folder)).flatMap(({ name, isDirectory }) => {
    if ([".git", ".build", "node_modules"].includes(name)) return [];
    return isDirectory ? [`${folder}${name}/`, ...pathsUnder(`${folder}${name}/`)] : folder + name;
  });
}

/** A folder's path ends in a slash. */
export const paths = once(() => pathsUnder(""));

export function read(path: string) {
  return Deno.readTextFileSync(ROOT + path);
}

const filesMatching = (pattern: RegExp) =>
  Object.fromEntries(
    paths().filter((path) => pattern.test(path)).map((path) => [path, read(path)]),
  );

export const dataFiles = once(() => filesMatching(/^data\/.*[^/]$/));

/** Without its comments, which may be as stale as the manual. */
export const source = once(() =>
  Object.values(filesMatching(/^(deno\.json|(cli|mod)\.ts|(lib|data|tests\/tools)\/.*[^/])$/))
    .join("\n").replace(/^ *(\/\/|\/\*|\*).*/gm, "")
);

export const words = once(() =>
  new Set(source().match(/\w+(-\w+)+/g)).union(new Set(source().match(/\w+/g)))
);
