import defaultFile from "../../data/park_map.txt" with { type: "text" };
import { Dice, seedRandom } from "../../lib/engine/random.ts";
import { readMap } from "../../lib/park/formats/map_file.ts";
import { defaultRules } from "../../lib/park/formats/rules_file.ts";
import { startWorld } from "../../lib/park/start.ts";
import { census } from "../../lib/park/rules/world/census.ts";
import { tick } from "../../lib/park/rules/world/tick.ts";
import { range, valueOf } from "../support/values.ts";
import { CLI, figure, peakMemory, race, row, target, targetsHeading } from "./measure.ts";

const TURNS = 300;

/** The default maps, tiled, after 1,000 turns; and a job that runs them further. */
function settled(across: number, down: number) {
  const tiled = defaultFile.replace(
    /(?:^[^[\n].*\n)+/gm,
    (rows) => rows.replace(/.+/g, (row) => row.repeat(across)).repeat(down),
  );
  let world = startWorld(1, valueOf(readMap(tiled.replaceAll("@", "."), defaultRules(), false)));
  const run = (turns: number) => range(turns).forEach(() => world = tick(world).world);
  run(1000);
  return { herd: census(world).protoceratops, job: () => run(TURNS) };
}

function floorTurn(squares: Uint8Array, dice: Dice) {
  const next = new Uint8Array(squares.length);
  for (let at = 0; at < squares.length; at++) next[at] = squares[at] ^ (dice.next() & 1);
  return next;
}

export function benchPark() {
  const [small, large] = [settled(1, 1), settled(5, 2)];
  const dice = new Dice(seedRandom(1));
  let squares = new Uint8Array(4000);
  const floor = () => range(TURNS).forEach(() => squares = floorTurn(squares, dice));
  const ms = race({ floor, small: small.job, large: large.job }, 21);
  const micro = (time: number) => 1000 * time / TURNS;
  const memory = (...flags: string[]) =>
    [200_000, 20_000].map((turns) =>
      peakMemory(
        ...flags,
        CLI,
        ..."park simulate --seed 1 --every 1000 --turns".split(" "),
        `${turns}`,
      )
    );

  targetsHeading("Park, one settled turn");
  target("A turn / the floor", [micro(ms.small), micro(ms.floor), "µs"], "at most", 20);
  const scaled = `Ten times the area (herds of ${large.herd} and ${small.herd})`;
  target(scaled, [micro(ms.large), micro(ms.small), "µs"], "at most", 12);
  // V8 enlarges its nursery the longer a program runs, so a leak shows only with that held still.
  const [long, short] = memory("--v8-flags=--max-semi-space-size=2");
  target(
    "Peak memory, 200,000 / 20,000 turns, fixed nursery",
    [long, short, "MiB"],
    "at most",
    1.1,
  );
  const usual = memory();
  row(
    "The same, with V8's defaults",
    `${usual.map(figure).join(" / ")} MiB`,
    figure(usual[0] / usual[1]),
    "",
  );
}
