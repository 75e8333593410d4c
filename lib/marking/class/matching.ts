// Pairs a gradebook's rows with submissions, and fills in their marks. Nobody is matched by likeness.
import * as E from "fp-ts/lib/Either.js";
import { counted } from "../../text/text.ts";
import { type Gradebook, type GradebookRow, gradebookText, numberIn } from "./gradebook.ts";
import { SITE_NAMES } from "./layout.ts";
import type { Mark } from "./mark.ts";
import { listing } from "./sheet.ts";
import type { Layout, Site, Student, Submission } from "./submission.ts";

export interface Matching {
  readonly book: Gradebook;
  readonly pairs: ReadonlyMap<GradebookRow, Submission>;
  /** Who gets no mark, on either side, and why. */
  readonly omissions: string;
}

const fold = (text: string): string => text.normalize().toLowerCase().trim();
/** Both sites drop punctuation from the names of files. */
const letters = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, "");

function isSame(site: Site, student: Student, row: GradebookRow): boolean {
  const isAmong = (ids: readonly string[], ...own: string[]): boolean =>
    own.some((id) => id !== "" && ids.some((other) => fold(other) === fold(id)));
  switch (site) {
    case "Canvas":
      return student.id === row.id;
    case "Moodle":
      if (row.group === undefined) return student.id !== "" && student.id === row.id;
      // A group's folder may bear the group's id, which can equal some other student's.
      return letters(student.name) !== "" && letters(student.name) === letters(row.group) ||
        student.id === row.id && letters(student.name).endsWith(letters(row.name));
    case "Gradescope":
      return isAmong(row.otherIds, student.id, student.email ?? "");
    case "folders":
      if (student.id === "") return isAmong([row.name, ...row.otherIds], student.name);
      // This id is from a file named as Canvas's are, which hw_101_2_final.zip is by chance.
      return student.id === row.id && letters(student.name) === letters(row.name);
  }
}

/** Left is why this gradebook cannot be this class's. */
export function matchClass(
  { site, submissions }: Layout,
  book: Gradebook,
): E.Either<string, Matching> {
  if ((site === "Canvas" || site === "Moodle") && site !== book.site) {
    return E.left(
      `found a gradebook of ${book.site}'s, whose ids are not those of ${SITE_NAMES[site]}`,
    );
  }
  const claims = submissions.flatMap((submission) =>
    (submission.students.length > 0 ? submission.students : [{ name: "", id: "" }]).map(
      (student) => {
        const rows = book.rows.filter((row) => isSame(site, student, row));
        const isGroup = site === "Moodle" &&
          rows.every(({ group }) => group && group === rows[0].group);
        return { submission, student, rows, isClear: rows.length === 1 || isGroup };
      },
    )
  );
  if (claims.every(({ rows }) => rows.length === 0)) {
    return E.left("found none of the download's students, wanted this assignment's own gradebook");
  }
  const pairs = new Map<GradebookRow, Submission>();
  const [absent, unclear, locked]: string[][] = [[], [], []];
  for (const row of book.rows) {
    const own = claims.filter(({ rows }) => rows.includes(row));
    const who = `${row.name} (${row.id})`;
    if (own.length === 0) absent.push(who);
    else if (own.length > 1 || !own[0].isClear) {
      unclear.push(`${who}: ${own.map(({ submission }) => submission.key).join(", ")}`);
    } else if (row.lock) locked.push(`${who}: ${row.lock}`);
    else pairs.set(row, own[0].submission);
  }
  const unknown = claims.filter(({ rows }) => rows.length === 0)
    .map(({ submission: { key }, student: { name } }) =>
      key.includes(name) ? key : `${key} (${name})`
    );
  const omissions = listing("In the gradebook, with no submission", absent) +
    listing("Submitted, but not in the gradebook", unknown) +
    listing("Matched in more than one way, and given no mark", unclear) +
    listing("Left as the gradebook has them", locked);
  return E.right({ book, pairs, omissions });
}

/** The gradebook with each mark scaled to its maximum, and a line that says what changed. */
export function filledGradebook(
  { book, pairs }: Matching,
  marks: ReadonlyMap<Submission, Mark>,
): { readonly text: string; readonly summary: string } {
  const { markColumn, feedbackColumn } = book;
  const cells = book.cells.map((row) => [...row]);
  let [filled, replaced] = [0, 0];
  for (const [{ at, most }, submission] of pairs) {
    const mark = marks.get(submission);
    if (mark?.score === undefined) continue;
    const scaled = Math.round(100 * numberIn(most) * mark.score.points / mark.score.most) / 100;
    // Rounding can pass the maximum, and Moodle ignores such a mark, so cap it.
    const value = Math.min(scaled, numberIn(most));
    const row = cells[at];
    filled++;
    if (row[markColumn].trim() !== "" && numberIn(row[markColumn]) !== value) replaced++;
    row[markColumn] = String(value).replace(".", most.includes(",") ? "," : ".");
    if (feedbackColumn !== undefined) row[feedbackColumn] = feedback(row[feedbackColumn], mark);
  }
  const over = replaced > 0 ? `, ${replaced} in place of another` : "";
  const students = counted(book.rows.length, "student");
  const summary = `Filled in ${counted(filled, "mark")} for ${students}${over}.\n`;
  return { text: gradebookText({ ...book, cells }), summary };
}

/** Keeps what a marker wrote, and replaces an earlier run's. Moodle shows the cell as HTML. */
function feedback(old: string, { score, readings, note }: Mark): string {
  const sentences = [
    `Threefold: ${score!.points} of ${score!.most}`,
    ...score!.points > 0 && score!.lost.length > 0
      ? [`Tests failed: ${score!.lost.join("; ")}`]
      : [],
    ...readings.map(({ name, isOpen }) => `${isOpen ? "Allowed" : "Found"}: ${name}`),
    ...note === "" ? [] : [note],
  ];
  const ours = sentences.join(". ").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replaceAll("[", "(").replaceAll("]", ")");
  const theirs = old.replace(/\s*\[Threefold: [^\]]*\]/, "");
  return `${theirs} [${ours}.]`.trimStart();
}
