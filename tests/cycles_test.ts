// No two files or folders of lib/ import each other, directly or through others.
import { assertEquals } from "@std/assert";

type Edge = readonly [string, string];

const ROOT = new URL("../", import.meta.url);

function* sourceFiles(folder: string): Generator<string> {
  for (const { name, isDirectory } of Deno.readDirSync(new URL(folder, ROOT))) {
    if (isDirectory) yield* sourceFiles(`${folder}${name}/`);
    else if (/\.tsx?$/.test(name)) yield folder + name;
  }
}

/** Imports of types count, and so do those on demand. */
function imports(): Edge[] {
  return [...sourceFiles("lib/")].flatMap((file) => {
    const code = Deno.readTextFileSync(new URL(file, ROOT)).replace(/^ \*.*/gm, "");
    return [...code.matchAll(/(?:from |import\(|import )"(\.[^"]+\.tsx?)"/g)]
      .map(([, path]): Edge => [file, new URL(path, `file:///${file}`).pathname.slice(1)]);
  });
}

/** The edges that lie on a cycle, or between two. */
function cyclic(edges: Edge[]): Edge[] {
  const [sources, targets] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
  const rest = edges.filter(([from, to]) => targets.has(from) && sources.has(to));
  return rest.length === edges.length ? rest : cyclic(rest);
}

/** Imports between sibling folders. A folder's own files may both use its folders and serve them. */
function betweenFolders(edges: Edge[]): Edge[] {
  const pairs = edges.flatMap((edge) => {
    const [from, to] = edge.map((file) => file.split("/").slice(0, -1));
    const depth = from.findIndex((name, at) => name !== to[at]) + 1;
    if (depth === 0 || to.length < depth) return [];
    return [[from, to].map((parts) => parts.slice(0, depth).join("/")).join(" ")];
  });
  return [...new Set(pairs)].map((pair) => pair.split(" ") as [string, string]);
}

Deno.test("a cycle through a third file or folder is found", () => {
  const edges: Edge[] = [["a/1", "b/1"], ["b/2", "c/1"], ["c/1", "a/2"], ["d/1", "a/1"]];
  assertEquals([cyclic(edges), cyclic(betweenFolders(edges)).length], [[], 3]);
});

const ignore = Deno.permissions.querySync({ name: "read" }).state !== "granted";

Deno.test("no two files import each other", { ignore }, () => {
  assertEquals(cyclic(imports()), []);
});

Deno.test("no two folders import each other", { ignore }, () => {
  assertEquals(cyclic(betweenFolders(imports())), []);
});
