// What a species takes from the one that it is `like`.
import * as E from "fp-ts/lib/Either.js";
import { failure, type Parsed } from "../../../text/problem.ts";
import { describeValue } from "../../../text/schema.ts";
import { didYouMean } from "../../../text/suggest.ts";
import { listed } from "../../../text/text.ts";
import { type Block, type Rows, withDerivedPrices } from "./rules.ts";

/** The row that a new species starts from. One that sets every key, as in a save, needs no `like`. */
export function modelRow(rows: Rows, name: string, { like, ...own }: Block): Parsed<Block> {
  const names = Object.keys(rows);
  const isWhole = Object.keys(rows.protoceratops).every((key) => key in own || key === "laysBelow");
  const model = nameIn(rows, like ?? (isWhole && "protoceratops"));
  if (model) return E.right({ ...withDerivedPrices(rows)[model], aliases: [] });
  if (like === undefined) {
    const wanted = 'a known one, or "like" to add one';
    return failure(`found an unknown species, wanted ${wanted}.${didYouMean(name, names)}`);
  }
  const wanted = `one from before this file: ${listed(names)}`;
  return failure(`found it like ${describeValue(like)}, wanted it like ${wanted}`);
}

function nameIn(rows: Rows, typed: unknown): string | undefined {
  const word = typeof typed === "string" && typed.toLowerCase();
  return Object.keys(rows).find((name) => [name, rows[name].aliases].flat().includes(word));
}

/** Whatever attacks a model by name attacks the new species too, unless `changes` list its prey. */
export function withPredators(rows: Rows, changes: Block): Rows {
  const changed = Object.entries(changes as Rows).map(([name, row]) => ({
    name: name.toLowerCase(),
    model: nameIn(rows, row?.like),
    listsPrey: Object.keys(row ?? {}).some((key) => key.toLowerCase() === "attacks"),
  }));
  const hunting = (hunter: string, row: Block): Block => {
    if (changed.some(({ name, listsPrey }) => name === hunter && listsPrey)) return row;
    const prey = row.attacks as readonly (string | undefined)[];
    const heirs = changed.filter(({ name, model }) => name in rows && prey.includes(model));
    return { ...row, attacks: [...new Set([...prey, ...heirs.map(({ name }) => name)])] };
  };
  return Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, hunting(name, row)]));
}
