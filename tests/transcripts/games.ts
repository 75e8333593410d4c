import parkWinning from "../../data/park_win.txt" with { type: "text" };
import winning from "../../data/temple_win.txt" with { type: "text" };
import { run } from "../support/memory_shell.ts";

const small = "0110\n0011\n1100\n1001\nopal\nthe Last Key";
const lightning = [1, 2, 3, 4, 5].map((n) => `Lightning, 1, .${n}\n`).join("");

/** Only a game at a terminal takes commands after its ending, so these are recorded at one. */
const recorded = async (command: string, stdin: string) =>
  (await run(`${command} --record r`, { stdin, terminal: true, files: { "small.txt": small } }))
    .files.r;

const FILES = {
  "ended.txt": await recorded("battle play", "teleport shield quit\n"),
  "won.txt": await recorded("temple --seed 7", `${winning}n i\n`),
  "left.txt": await recorded(
    "temple small.txt --ordeal --seed 3 --plain",
    "r r f p r e f p; leave; wish home; leave; n\n",
  ),
  "hard.txt": `${lightning}Fire, 1000000, .6\nIce, 800000, .7`,
  "small.txt": small,
  "named.txt": `Title: The Crypt\n${small}\nDragons: Ember, Old Soot`,
};

/** Each transcript is these games, played one after another: a command line and its script. */
export const TRANSCRIPTS: Record<string, [string, string][]> = {
  battle: [
    ["battle play", "help; advise; armor; a; armor; shield; look; undo; sheild; quit"],
    ["battle play hard.txt", "armor; s s s s s; s; advise; a; a; t"],
    ["battle play", "a a s a s a s s a a"],
    ["battle play --replay ended.txt", ""],
    ["battle play --deal --seed 7", "help; s; undo; s a a a s a a a s a s"],
    ["battle play --deal --seed 7", "advise; teleport"],
  ],
  park: [
    [
      "park --seed 1",
      "help; shop; hint; go shop; buy tag 5; wait 150; chase; tag; look; i; census; map; undo; quit",
    ],
    ["park --seed 1", parkWinning],
  ],
  temple: [
    ["temple --seed 7", winning.replace(/^\w\n/gm, (move, at) => at > 170 ? `hint ${move}` : move)],
    [
      "temple --seed 3",
      "help\ni m undo f p\nn e s w f p f f f i m\nnroth\nsave\nsave s\nload s\nq",
    ],
    ["temple small.txt --seed 5", "hint n hint e hint s hint w hint"],
    ["temple --replay won.txt", ""],
    ["temple small.txt --seed 2", "p r r r f p i e p f p i s p w p n look undo quit"],
    ["temple --seed 7", "x dragon; x item; take sword; leave; wish light"],
    [
      "temple --ordeal --seed 7",
      "help; wish light; leave; r r r r f p; wish home; n f p; wish sight; undo; hint; wish might; m; quit",
    ],
    ["temple small.txt --ordeal --seed 3", "r r f p; wish might; f; n s n s n s n s n s n s n s"],
    ["temple --replay left.txt", ""],
    ["temple named.txt --seed 2", "s; x dragon; fight ember; fight old soot"],
  ],
};

export async function transcriptOf(name: string) {
  let transcript = "";
  for (const [command, stdin] of TRANSCRIPTS[name]) {
    const { stdout, stderr } = await run(command, { stdin, files: FILES });
    transcript += `$ threefold ${command}\n${stdout}${stderr}\n`;
  }
  return transcript;
}
