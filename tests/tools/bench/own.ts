// What a user's own content costs, beside the same job without it.
import { CLI, figure, heading, race, row, shell } from "./measure.ts";

const threefold = (args: string) => shell(`$0 run -RW "${CLI}" ${args}`).stdout;

function compare(name: string, own: string, plain: string) {
  const ms = race({ own: () => threefold(own), plain: () => threefold(plain) }, 5);
  row(name, `${figure(ms.own)} / ${figure(ms.plain)} ms`, figure(ms.own / ms.plain));
}

export function benchOwn(scratch: string) {
  heading("A user's own content, whole process", "Measure", "Figures", "Ratio");
  for (const size of ["6x6", "200x200"]) {
    const [digits, drawn] = [`${scratch}/digits.txt`, `${scratch}/drawn.txt`];
    threefold(`temple generate --size ${size} --seed 81 > ${digits}`);
    threefold(`temple check ${digits} --runs 1 > ${drawn}`);
    const start = (path: string) => `temple ${path} --seed 1 < /dev/null`;
    compare(`A temple of ${size}, drawn / in digits`, start(drawn), start(digits));
  }
  for (const side of [25, 500]) {
    const [own, plain] = ["GGwS.", ",,~P."].map((tile, at) => {
      Deno.writeTextFileSync(`${scratch}/${at}.txt`, `${tile.repeat(side / 5)}\n`.repeat(side));
      return `park simulate --seed 1 --turns 0 --map ${scratch}/${at}.txt`;
    });
    const legend = '--legend "G=grass w=water S=protoceratops"';
    compare(`A map of ${side} × ${side}, with a legend / without`, `${own} ${legend}`, plain);
  }
  const run = "park simulate --seed 81 --turns 500 --summary --add velociraptor=8@100";
  const sweep = `${run} --runs 4 --vary adultAge=10..50:10 --vary corpseRotsIn=10..50:10`;
  const plot = `--plot ${scratch}/chart.svg`;
  compare("100 runs, with a heat map / without", `${sweep} ${plot} --survival`, sweep);
  compare("One run, with --phase / without", `${run} ${plot} --phase`, run);
}
