import egg from "@iconify-icons/game-icons/dinosaur-egg.js";
import bones from "@iconify-icons/lucide/bone";
import rex from "@iconify-icons/game-icons/dinosaur-rex.js";
import grass from "@iconify-icons/game-icons/grass.js";
import plesiosaur from "@iconify-icons/game-icons/plesiosaurus.js";
import pteranodon from "@iconify-icons/game-icons/pterodactylus.js";
import reed from "@iconify-icons/game-icons/reed.js";
import protoceratops from "@iconify-icons/game-icons/triceratops-head.js";
import raptor from "@iconify-icons/game-icons/velociraptor.js";
import fish from "@iconify-icons/lucide/fish";
import sliders from "@iconify-icons/lucide/sliders-horizontal";
import tree from "@iconify-icons/lucide/tree-deciduous";
import type { IconData } from "../../../../widgets/icon.tsx";
import { dashesOf } from "../../experiments/axes.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Change } from "../../rules/world/changes.ts";
import { lookOf as lookOnMap } from "../sprites.ts";

export type Look = Readonly<{ icon: IconData; color: string; dashes: string }>;

/** Each count of the census: its icon, its colour in lab.css, and its place in its chart. */
const LOOKS: Readonly<Record<string, readonly [IconData, string, number]>> = {
  protoceratops: [protoceratops, "green", 0],
  velociraptor: [raptor, "orange", 1],
  plesiosaur: [plesiosaur, "blue", 2],
  pteranodon: [pteranodon, "violet", 3],
  tyrannosaurus: [rex, "red", 4],
  trees: [tree, "green", 0],
  grass: [grass, "ochre", 1],
  fish: [fish, "blue", 2],
  reeds: [reed, "violet", 3],
  corpses: [bones, "red", 4],
  eggs: [egg, "orange", 5],
};

export function lookOf(name: string, { species }: Rules): Look {
  const added = LOOKS[name] ? undefined : species.find((each) => each.name === name);
  if (added === undefined) {
    const [icon, hue, place] = LOOKS[name] ?? [sliders, "ochre", 5];
    return { icon, color: `var(--${hue})`, dashes: dashesOf(place) };
  }
  const { icon, colour } = lookOnMap(added);
  const color = `light-dark(${colour}, color-mix(in srgb, ${colour} 45%, white))`;
  return { icon, color, dashes: dashesOf(added.index) };
}

/** A change looks like the first thing that it names. */
export function lookOfChange(change: Change, rules: Rules): Look {
  const text = change.kind === "set" ? change.key.toLowerCase() : `species.${change.species}`;
  const named = Object.keys(LOOKS).find((name) => text.includes(name.replace(/s$/, "")));
  return lookOf(text.startsWith("species.") ? text.split(".")[1] : named ?? "", rules);
}
