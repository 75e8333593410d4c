import { assert, assertEquals } from "@std/assert";
import { Samples } from "../../lib/park/experiments/samples.ts";
import { parkOf } from "../park/support.ts";
import { range } from "../support/values.ts";

Deno.test("a chart's point is the least, the median and the most of the runs", () => {
  const samples = new Samples(0, []);
  for (const herd of [9, 1, 4, 2]) samples.offer(parkOf("P".repeat(herd).padEnd(9, ".")));
  const { points } = samples.series().find(({ name }) => name === "protoceratops")!;
  assertEquals(points, [{ turn: 0, least: 1, median: 3, most: 9 }]);
});

Deno.test("a chart's points do not grow in number with the turns", () => {
  const [samples, world] = [new Samples(99_999, [7]), parkOf("..")];
  for (const turn of range(100_000)) samples.offer({ ...world, turn });
  const turns = samples.series()[0].points.map(({ turn }) => turn);
  assert(turns.length < 260 && [0, 6, 7, 99_999].every((turn) => turns.includes(turn)));
});
