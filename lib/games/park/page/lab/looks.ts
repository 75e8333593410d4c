import dimetrodon from "@iconify-icons/game-icons/dimetrodon.js";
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
import type { Change } from "../../rules/world/changes.ts";

export interface Look {
  readonly icon: IconData;
  readonly color: string;
  readonly dashes: string;
}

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

/** A species from a rules file takes its colour and dashes from its name. */
function spareLook(name: string): readonly [IconData, string, number] {
  const sum = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return [name ? dimetrodon : sliders, ["ochre", "violet", "blue"][sum % 3], 1 + sum % 5];
}

export function lookOf(name: string): Look {
  const [icon, hue, place] = LOOKS[name] ?? spareLook(name);
  return { icon, color: `var(--${hue})`, dashes: dashesOf(place) };
}

/** A change looks like the first thing that it names. */
export function lookOfChange(change: Change): Look {
  if (change.kind === "release") return lookOf(change.species);
  const text = change.key.toLowerCase();
  if (text.startsWith("species.")) return lookOf(text.split(".")[1]);
  return lookOf(Object.keys(LOOKS).find((name) => text.includes(name.replace(/s$/, ""))) ?? "");
}
