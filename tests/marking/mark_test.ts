import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import * as E from "fp-ts/lib/Either.js";
import { type Behaviour, MISSING, runWith, solving } from "./support.ts";

function mark(students: Record<string, Behaviour>, flags = "") {
  const files = Object.fromEntries(Object.keys(students).map((name) => [`class/${name}/x`, ""]));
  const behaviour: Behaviour = (file, job) =>
    students[job.folder!.slice("class/".length)](file, job);
  return runWith(`battle mark class --rounds 0 ${flags} -- run`, behaviour, { files });
}

Deno.test("every submission gets its row, in order, whatever the others do", async () => {
  const { status, stdout, stderr, files } = await mark({
    a: () => ({ ending: "hung" }),
    b: solving("inclusive"),
    c: () => ({ ending: "flooded" }),
    d: solving("both"),
    e: () => ({ status: 1, stderr: "Traceback:\n  line 1\nValueError: no" }),
    f: solving(),
    g: () => MISSING,
    h: solving("both", "excluded"),
    i: solving("noisy"),
    __MACOSX: () => MISSING,
  }, "--reports out");
  const rows = stdout.trimEnd().split("\n");
  assertEquals(rows.slice(0, 8), [
    "submission,verdict,rounds_right,readings,note",
    "a,failed,0,,1 Round hung",
    'b,failed,28,"Exactly 500,000 counts as above 500,000",',
    "c,failed,0,,28 Rounds flooded the output",
    'd,failed,21,"The third row needs both conditions, not either",',
    "e,failed,0,,28 Rounds crashed: ValueError: no",
    "f,passed,29,,",
    'g,failed,0,,"Cannot run ""run"": there is no such program"',
  ]);
  assertMatch(rows[9], /^i,warned,29,,"Float noise/);
  assertEquals([status, rows.length], [0, 10]);
  assertMatch(stderr, /\[9\/9\].*\nMarked 9 .* 7 failed.*\n.*misreadings:\n {2}2 {2}The third row/);
  assertMatch(
    files["out/d.txt"],
    /^Threefold's report on d\n[^]*no attack can be removed[^]*FAILED/,
  );
});

Deno.test("--jobs run at once, on the same Rounds, but a timed run is alone", async () => {
  const seen: string[][] = [[], [], [], []];
  const slow = (at: number): Behaviour => (file) => {
    seen[at].push(file);
    return { ...solving()(file), ms: 20 + file.split("\n").length ** 2 / 2000 };
  };
  const students = { a: slow(0), b: slow(1), c: slow(2), d: slow(3) };
  const { stdout, crowds } = await mark(students, "--rounds 2 --jobs 3 --scale");
  assertMatch(
    stdout,
    /^submission,verdict,rounds_right,readings,sorting,fight,note\na,warned,31,,quadratic,/,
  );
  assertEquals(new Set(seen.map((files) => files.join())).size, 1);
  assertEquals(Math.max(...crowds.map(({ length }) => length)), 3);
  const timed = crowds.filter((jobs) => jobs.some(({ isTimed }) => isTimed));
  assertEquals(new Set(timed.map(({ length }) => length)), new Set([1]));
});

Deno.test("Ctrl-C leaves the finished rows, even those that waited for an earlier one", async () => {
  const interrupted = () => E.right({ kind: "interrupted", signal: "SIGINT" } as const);
  const { status, stdout } = await mark({ a: interrupted, b: solving(), c: solving() });
  assertEquals([status, stdout.split("\n").slice(1)], [130, [
    "b,passed,29,,",
    "c,passed,29,,",
    "",
  ]]);
});

Deno.test("a folder's name and a program's output stay text in a spreadsheet", async () => {
  const crash = () => ({ status: 1, stderr: '\x1b[2J",=1;=2' });
  const names = ["+1", "-1", "=1+1", "@a", 'a,"b"', "b\n=c"];
  const { stdout } = await mark(Object.fromEntries(names.map((name) => [name, crash])));
  const note = `,failed,0,,"28 Rounds crashed: \ufffd[2J"",=1;'=2"`;
  assertEquals(
    stdout.trimEnd().split("\n").slice(1),
    ["'+1", "'-1", "'=1+1", "'@a", '"a,""b"""', "b\ufffd=c"].map((name) => name + note),
  );
});

Deno.test("with no command, a copy of sorting.java is compiled once, and run by its package", async () => {
  const files = {
    "class/a/p3/src/sorting.java": "\ufeffpackage uni.p3;\nArrays.sort(a);",
    "class/b/sorting.java": "void main() {}",
    "class/c/Main.java": "",
  };
  const commands = new Set<string>();
  const { stdout, scratch } = await runWith("battle mark class --rounds 0", (file, job) => {
    const [program, last] = [job.command[0], job.command.at(-1)];
    commands.add(`${job.folder}: ${program} ${last}`);
    if (last === "-version") return { stdout: "javac 17.0.1" };
    if (program === "java") return solving()(file);
    return last === "./sorting.java" ? { status: 1, stderr: "./sorting.java:1: error: no" } : {};
  }, { files });
  assertEquals(stdout.trimEnd().split("\n").slice(1), [
    "a,passed,29,,Library sort: Arrays.sort at p3/src/sorting.java line 2",
    "b,compile error,0,,JDK 17 is too old for this source: the assignment asks for Java 25 " +
    "(sorting.java:1: error: no)",
    'c,failed,0,,"Found no sorting.java, only Main.java"',
  ]);
  assertEquals([...scratch[0]], [["uni/p3/sorting.java", "package uni.p3;\nArrays.sort(a);"]]);
  assert(commands.has("/scratch1: javac ./uni/p3/sorting.java"));
  assert(commands.has("class/a: java uni.p3.sorting"));
});

Deno.test("of two different sorting.java, the note says which was checked", async () => {
  const files = { "c/bin/sorting.java": "1", "c/old/sorting.java": "2", "c/sorting.java": "1" };
  const java: Behaviour = (file, { command }) =>
    command[0] === "java" ? solving()(file) : { stdout: "javac 25" };
  const { stdout } = await runWith("battle check --rounds 0 --json --java c", java, { files });
  assertEquals(JSON.parse(stdout).notes, [
    "sorting.java was checked, and old/sorting.java was not",
  ]);
});

Deno.test("--java takes the file for its folder, and names a folder that is missing", async () => {
  const folders: string[] = [];
  const handlers = { entries: (folder: string) => (folders.push(folder), MISSING) };
  for (const place of ["sorting.java", "src/sorting.java", "gone"]) {
    const command = `battle check --rounds 0 --java ${place}`;
    const { stdout } = await runWith(command, () => ({ stdout: "javac 25" }), { handlers });
    assertStringIncludes(stdout, `${folders.at(-1)}: there is no such folder`);
  }
  assertEquals(folders, ["./", "src/./", "gone/"]);
});

Deno.test("a wrong call, an empty folder or a missing JDK is refused, and the help warns", async () => {
  const files = { "class/a/sorting.java": "", "flat/sorting.java": "" };
  for (
    const [words, status, message] of [
      ["class python3 x.py", 2, "give one folder"],
      ["-- python3", 2, "give one folder"],
      ["flat", 1, "flat: found no folders"],
      ["class", 1, "no javac"],
      [
        "--help",
        0,
        "your own rights, and can read or delete whatever you can.\nMark them in a container",
      ],
    ] as const
  ) {
    const result = await runWith(`battle mark ${words}`, () => MISSING, { files });
    assertStringIncludes(result.stdout + result.stderr, message);
    assertEquals(result.status, status);
  }
});

Deno.test("a report that cannot be written is named, with status 1, and the row is still printed", async () => {
  const handlers = { write: () => E.left({ cause: "other", detail: "No space left" } as const) };
  const world = { files: { "class/a/x": "" }, handlers };
  const { status, stdout, stderr } = await runWith(
    "battle mark class --rounds 0 --reports r -- x",
    solving(),
    world,
  );
  assertMatch(stdout + stderr, /a,passed[^]*r\/a.txt: cannot write it: No space left/);
  assertEquals(status, 1);
});

Deno.test("a class in a file of another name is found by compiling every file", async () => {
  const files = { "c/sorting.java": "", "c/Helpers.java": "class Attack {}" };
  const java: Behaviour = (file, { command }) =>
    command[0] === "java"
      ? solving()(file)
      : command.at(-1) === "./sorting.java"
      ? { status: 1, stderr: "error: cannot find symbol" }
      : { stdout: "javac 25" };
  assertEquals((await runWith("battle check --rounds 0 --java c", java, { files })).status, 0);
});
