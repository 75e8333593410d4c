// A student's sorting.java, right or with named faults. It shares no code with lib/.

const SORTS: Record<string, string> = {
  merge: `if (high - low < 2) return;
      int middle = (low + high) / 2;
      order(a, low, middle);
      order(a, middle, high);
      Attack[] left = Arrays.copyOfRange(a, low, middle);
      for (int i = 0, j = middle, k = low; i < left.length; k++)
        a[k] = j < high && a[j].speed < left[i].speed ? a[j++] : left[i++];`,
  insertion: `for (int i = 1; i < high; i++) {
        Attack held = a[i];
        int j = i;
        for (; j > 0 && a[j - 1].speed > held.speed; j--) a[j] = a[j - 1];
        a[j] = held;
      }`,
  firstPivot: `if (high - low < 2) return;
      int last = low;
      for (int i = low + 1; i < high; i++)
        if (a[i].speed < a[low].speed) { Attack t = a[++last]; a[last] = a[i]; a[i] = t; }
      Attack t = a[last]; a[last] = a[low]; a[low] = t;
      order(a, low, last);
      order(a, last + 1, high);`,
  library: "Arrays.sort(a, (x, y) -> Float.compare(x.speed, y.speed));",
};

export function javaSolution(...faults: string[]) {
  const when = (fault: string, then: string, otherwise = "") =>
    faults.includes(fault) ? then : otherwise;
  const first = when("excluded", "at + 1", "at");
  const out = when("stderr", "System.err", "System.out");
  const source = when("stdin", "new InputStreamReader(System.in)", "new FileReader(args[0])");
  const members = `
  record Attack(boolean isLightning, int damage, float speed) {}

  // Not Arrays.sort(a), which is banned.
  static void order(Attack[] a, int low, int high) {
      ${SORTS[faults.find((fault) => fault in SORTS) ?? "merge"]}
  }

  ${when("bare", "", "public static")} void main(String[] args) throws Exception {
    ${when("hangs", "Thread.sleep(600_000);")}
    ${when("floods", 'while (args.length > 0) System.out.println("debug ".repeat(1000));')}
    ${when("crashes", "Object nothing = null; nothing.hashCode();")}
    List<Attack> read = new ArrayList<>()${when("typo", "", ";")}
    BufferedReader lines = new BufferedReader(${source});
    for (String line; (line = lines.readLine()) != null;) {
      String[] cells = line.split(",");
      int damage = Integer.parseInt(cells[1].trim());
      read.add(new Attack(cells[0].equals("Lightning"), damage, Float.parseFloat(cells[2])));
    }
    Attack[] a = new Attack[read.size()];
    for (int at = 0; at < a.length; at++) a[at] = read.get(at);
    ${when("cap", "System.arraycopy(a, 0, new Attack[1000], 0, a.length);")}
    order(a, 0, a.length);
    int lastHeavy = -1, lastLightning = -1, shields = 5;
    long tenths = 0;
    for (int at = 0; at < a.length; at++) {
      if (a[at].damage ${when("inclusive", ">=", ">")} 500000) lastHeavy = at;
      if (a[at].isLightning) lastLightning = at;
    }
    for (int at = 0; at < a.length; at++) {
      ${
    when("rescan", "for (int i = at; i < a.length; i++) if (a[i].damage > 500000) lastHeavy = i;")
  }
      boolean noHeavy = lastHeavy < ${when("staleA2", "0", first)};
      boolean noLightning = lastLightning < ${when("staleA3", "0", first)};
      boolean isSpare = noHeavy ${when("both", "&&", "||")} noLightning;
      if (a[at].isLightning || tenths ${when("pastAlone", "", "+ 7L * a[at].damage")} >= 12000000) {
        if (shields-- == 0) { ${out}.println("Logic had to Teleport away"); return; }
      } else if (isSpare && shields > 0) shields -= ${when("free", "0", "1")};
      else tenths += 7L * a[at].damage;
    }
    ${
    when(
      "german",
      'System.out.printf(Locale.GERMANY, "Logic took %,.1f Damage%n", tenths / 10.0);',
      `${out}.println("Logic took " + tenths / ${when("truncate", "10", "10.0")} + " Damage");`,
    )
  }
  }`;
  return `${when("package", "package csc.project3;")}
import java.io.*;
import java.util.*;
${when("bare", members, `public class sorting {${members}\n}`)}
`;
}
