import { assertEquals, assertMatch } from "@std/assert";
import { compileError, javaFile, programIn } from "../../lib/marking/java.ts";
import { librarySorts } from "../../lib/marking/library_sorts.ts";

const sortsIn = (...lines: string[]) =>
  librarySorts([javaFile("a.java", lines.join("\r\n"))]).map((call) =>
    call.replace(" at a.java line", "")
  );

Deno.test("a library sort is found with its line, however it is called", () => {
  assertEquals(
    sortsIn(
      "import static java.util.Arrays.sort;",
      "java.util.Arrays.parallelSort(a); /* one",
      'more */ String url = "http://x"; Collections . sort(b);',
      "char quote = '\"'; list.sort(null);",
      "items.stream()",
      "  .sorted().toList();",
      "sort(a);",
      "Consumer<int[]> c = Arrays::sort;",
      "var heap = new PriorityQueue<Attack>();",
    ),
    [
      "Arrays.parallelSort 2",
      "Collections.sort 3",
      "list.sort 4",
      ".sorted 6",
      "sort 7",
      "Arrays::sort 8",
      "new PriorityQueue 9",
    ],
  );
});

Deno.test("comments, strings and the student's own methods are not library sorts", () => {
  assertEquals(
    sortsIn(
      "// Arrays.sort(a)",
      '/** Collections.sort(a) */ String s = "\\" Arrays.sort(a)", t = """',
      '  list.sort(null) " """;',
      "static void sort(Attack[] a) { MergeSort.sort(a); sorter.sort(a); sort(a); }",
      "record Result(int[] sorted) {} int[] b = result.sorted();",
      "class PriorityQueue {} Object q = new PriorityQueue();",
      "List<Attack> attacks; attacks.sort(bySpeed);",
      "var a2 = new ArrayList<>(attacks); a2.sort(byDamage);",
    ),
    ["attacks.sort 7", "a2.sort 8"],
  );
});

Deno.test("sorting.java is found anywhere, with the helpers beside it before their drafts", () => {
  const chosen = (files: Record<string, string>) => {
    const program = programIn(Object.entries(files).map(([path, text]) => javaFile(path, text)));
    return program &&
      [program.main, ...program.helpers].map(({ path, qualified }) => `${path} ${qualified}`);
  };
  assertEquals(
    chosen({
      "old/Attack.java": "package a.b;",
      "src/Attack.java": "package a.b;",
      "src/SortTest.java": "import org.junit.Test;",
      "src/module-info.java": "",
      "src/sorting.java": "// package wrong;\npackage a.b;",
    }),
    ["src/sorting.java a/b/sorting", "src/Attack.java a/b/Attack"],
  );
  assertEquals(chosen({ "Sorting.java": "" }), ["Sorting.java Sorting"]);
  assertEquals(chosen({ "resorting.java": "" }), undefined);
});

Deno.test("an older JDK is blamed only for what Java 25 would compile", () => {
  const classic = "class sorting { public static void main(String[] args) {} }";
  const cause = (source: string, output: string, jdk: number) =>
    compileError(output, javaFile("sorting.java", source), jdk).name;
  const expected = "./sorting.java:1: error: class, interface, enum, or record expected";
  assertMatch(
    cause("void main() {}", expected, 17),
    /^JDK 17 is too old.*Java 25 \(sorting.java:1/,
  );
  assertMatch(cause(classic, "error: cannot find symbol\n symbol: variable IO", 21), /too old/);
  assertMatch(cause("void main() {}", expected, 25), /^It does not compile/);
  assertMatch(cause(classic, "error: ';' expected", 17), /^It does not compile/);
});
