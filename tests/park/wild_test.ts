import { assertEquals } from "@std/assert";
import { park } from "../../mod.ts";
import { counts, play, SPECIES } from "./support.ts";

Deno.test("in the wild, one who stays behind the gate is never bitten, and all five breed", () => {
  const end = play(park.startScenario(1, "wild"), "wait 400");
  const born = Object.values(end.areas).flatMap(({ dinosaurs }) => dinosaurs)
    .filter(({ isCaptiveBred }) => isCaptiveBred).map(({ species }) => species.name);
  assertEquals([end.turn, park.status(end)], [400, "playing"]);
  assertEquals(SPECIES.filter((name) => born.includes(name)), SPECIES);
  assertEquals(counts(end).tyrannosaurus, 3);
});
