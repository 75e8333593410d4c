// How the animals, the items and the keeper look.
import slashes from "@iconify-icons/game-icons/claw-slashes.js";
import skull from "@iconify-icons/game-icons/death-skull.js";
import dimetrodon from "@iconify-icons/game-icons/dimetrodon.js";
import rex from "@iconify-icons/game-icons/dinosaur-rex.js";
import diplodocus from "@iconify-icons/game-icons/diplodocus.js";
import meat from "@iconify-icons/game-icons/meat.js";
import hat from "@iconify-icons/game-icons/outback-hat.js";
import parasaurolophus from "@iconify-icons/game-icons/parasaurolophus.js";
import plesiosaur from "@iconify-icons/game-icons/plesiosaurus.js";
import pteranodon from "@iconify-icons/game-icons/pterodactylus.js";
import boat from "@iconify-icons/game-icons/sailboat.js";
import protoceratops from "@iconify-icons/game-icons/triceratops-head.js";
import raptor from "@iconify-icons/game-icons/velociraptor.js";
import wheat from "@iconify-icons/game-icons/wheat.js";
import fish from "@iconify-icons/game-icons/tropical-fish.js";
import corpse from "@iconify-icons/lucide/bone";
import fence from "@iconify-icons/lucide/fence";
import tag from "@iconify-icons/lucide/tag";
import type { IconData } from "../../../widgets/icon.tsx";
import type { Shape, Sprite } from "../../../widgets/surface.ts";
import type { Species } from "../rules/species.ts";
import type { GroundWare, Ware } from "../rules/wares.ts";

const FEED_ICONS: Readonly<Record<string, IconData>> = {
  "herbivore feed": wheat,
  "carnivore feed": meat,
  "marine feed": fish,
};

const PAPER = "#fffdf4";
const RING = "M16 2a14 14 0 1 0 .01 0z";
const BONE = "M12 17l5-5a3 3 0 1 1 5-2a3 3 0 1 1-2 5l-5 5a3 3 0 1 1-5 2a3 3 0 1 1 2-5z";
const EGG = "M16 8c4 0 6.5 6 6.5 10a6.5 6.5 0 0 1-13 0c0-4 2.5-10 6.5-10z";
const SQUARE = "M0 0h32v32h-32z";

type Look = Readonly<{ icon: IconData; colour: string }>;

const KNOWN_LOOKS: readonly Look[] = [
  { icon: protoceratops, colour: "#7a4612" },
  { icon: raptor, colour: "#d1500c" },
  { icon: plesiosaur, colour: "#173f9c" },
  { icon: pteranodon, colour: "#7a2fb0" },
  { icon: rex, colour: "#b3121b" },
];

const SPARE_ICONS = [parasaurolophus, dimetrodon, diplodocus];

/** A species from a rules file gets a spare shape, and a hue of its own. */
export function lookOf({ index }: Species): Look {
  const added = index - KNOWN_LOOKS.length;
  return KNOWN_LOOKS[index] ??
    { icon: SPARE_ICONS[added % SPARE_ICONS.length], colour: `hsl(${170 + 137 * added} 75% 28%)` };
}

export function iconOf(ware: Ware): IconData {
  if (ware.kind === "egg") return lookOf(ware.species).icon;
  if (ware.kind === "tool") return ware.name === "tag" ? tag : ware.name === "boat" ? boat : fence;
  return ware.kind === "corpse" ? corpse : FEED_ICONS[ware.name];
}

export function icon({ body }: IconData, fill: string, size: number, stroke?: string): Shape {
  return { d: / d="([^"]+)"/.exec(body)![1], fill, stroke, width: 3, box: [16, 16, size] };
}

function sprite(key: string, ...shapes: readonly Shape[]): Sprite {
  return { key, shapes: () => shapes };
}

export function animalSprite(species: Species): Sprite {
  const { icon: art, colour } = lookOf(species);
  return { key: `animal ${species.index}`, shapes: () => [icon(art, colour, 28, PAPER)] };
}

export function itemSprite(ware: GroundWare): Sprite {
  const shapes = (): readonly Shape[] => {
    if (ware.kind === "corpse") return [{ d: BONE, fill: PAPER, stroke: "#6b5d48", width: 2.4 }];
    if (ware.kind === "feed") return [icon(iconOf(ware), "#6b5412", 21, PAPER)];
    // A hunter's egg is solid, as the player may have to find it among the others.
    const { colour } = lookOf(ware.species);
    const [shell, spots] = ware.species.attacks.length > 0 ? [colour, PAPER] : [PAPER, colour];
    return [
      { d: EGG, fill: shell, stroke: spots, width: 2 },
      { d: "M14 15h0M18.5 18h0M14.5 20.5h0", stroke: spots, width: 2.6 },
    ];
  };
  return { key: ware.name, shapes };
}

const DISC: Shape = { d: RING, fill: "#14543a", stroke: PAPER, width: 4 };
export const KEEPER = sprite("keeper", DISC, icon(hat, PAPER, 22));
export const SAILOR = sprite("sailor", DISC, icon(boat, PAPER, 20));
const HALO: Shape = { d: RING, stroke: PAPER, width: 4 };
export const CURSOR = sprite("cursor", HALO, { d: RING, stroke: "#1d241c", width: 1.8 });
const HATCHING: Shape = { d: "M8 24 24 8", stroke: "#b3121b55", width: 1.5 };
export const REACH = sprite("reach", { d: SQUARE, fill: "#e0231c38" }, HATCHING);
export const BORDER = sprite("border", { d: "M6 1h20", stroke: "#1d241c99", width: 2.5 });
export const PENNED = sprite("penned", { d: SQUARE, fill: "#ffffff59" });
const POST: Shape = { d: "M7 7h18v18h-18z", fill: "#c9975a", stroke: PAPER, width: 5 };
export const PLANNED = sprite("planned", POST, { d: POST.d, stroke: "#5f3a17", width: 2 });
const CROSS: Shape = { d: "M10 10 22 22M22 10 10 22", stroke: PAPER, width: 3.5 };
export const LEAK = sprite("leak", { d: RING, fill: "#d92f1f" }, CROSS);

const SPARKLE = "M16 1 19 13 31 16 19 19 16 31 13 19 1 16 13 13z";

/** What shows where something has happened, by the kind of event. */
export const MARKS: Readonly<Record<string, Sprite>> = {
  hatched: sprite("hatched", { d: SPARKLE, fill: "#ffe14d", stroke: PAPER, width: 1.5 }),
  killed: sprite("killed", icon(slashes, "#d92f1f", 29, PAPER)),
  attacked: sprite("killed", icon(slashes, "#d92f1f", 29, PAPER)),
  starved: sprite("starved", icon(skull, "#3c3a36", 20, PAPER)),
  "died-old": sprite("died-old", icon(skull, "#8a857a", 20, PAPER)),
};
