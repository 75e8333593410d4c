import { row } from "../bench/measure.ts";
import { range } from "../../support/values.ts";

/** The seeds to judge by. None from 1000 up was used in tuning. */
export const seedsOf = (count: number) =>
  range(count, Number(Deno.args.find((arg) => /^\d+$/.test(arg)) ?? 1000));

export function report(situation: string, wanted: string, found: string, holds: boolean) {
  row(situation, wanted, holds ? found : `${found}: FAILS`);
  if (!holds) Deno.exitCode = 1;
}
