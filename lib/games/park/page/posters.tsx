import egg from "@iconify-icons/game-icons/dinosaur-egg.js";
import rex from "@iconify-icons/game-icons/dinosaur-rex.js";
import sauropod from "@iconify-icons/game-icons/diplodocus.js";
import palm from "@iconify-icons/game-icons/palm-tree.js";
import plesiosaur from "@iconify-icons/game-icons/plesiosaurus.js";
import pteranodon from "@iconify-icons/game-icons/pterodactylus.js";
import boat from "@iconify-icons/game-icons/sailboat.js";
import protoceratops from "@iconify-icons/game-icons/triceratops-head.js";
import raptor from "@iconify-icons/game-icons/velociraptor.js";
import fence from "@iconify-icons/game-icons/wooden-fence.js";
import type { JSX } from "preact";
import { Icon, type IconData } from "../../../widgets/icon.tsx";
import { Poster } from "../../../widgets/poster.tsx";

interface Scene {
  readonly colours: readonly [sky: string, sun: string, far: string, near: string];
  readonly horizon: keyof typeof HORIZONS;
  readonly figures: readonly (readonly [IconData, x: number, y: number, size: number])[];
}

/** The far ground, then the near. */
const HORIZONS = {
  hills: ["M0 170Q80 130 170 172T400 156", "M0 196Q200 172 400 200"],
  mesas: ["M0 170H24L40 132H96L112 176H290L304 146H356L370 172H400", "M0 190Q200 180 400 192"],
  peaks: ["M0 170 70 104 130 166 170 144 240 176 320 92 400 166", "M0 204Q120 176 400 206"],
  sea: ["M0 168H30Q76 132 130 168H400", `M0 180${"q20 14 40 0".repeat(10)}`],
};

const BROKEN_FENCE = [[52, 168], [100, 165], [312, 168], [360, 171]];
const PADDOCK = [[304, 170], [346, 173]];

function fences(places: readonly number[][], size: number): Scene["figures"] {
  return places.map(([x, y]) => [fence, x, y, size]);
}

const SCENES: Readonly<Record<string, Scene>> = {
  contract: {
    colours: ["#2f9c95", "#fff1c1", "#1f7775", "#0c3638"],
    horizon: "sea",
    figures: [[egg, 200, 138, 92], [protoceratops, 82, 134, 52], [boat, 318, 156, 58]],
  },
  drought: {
    colours: ["#eda23b", "#fff3c4", "#cf7a26", "#66300f"],
    horizon: "mesas",
    figures: [[protoceratops, 204, 138, 100]],
  },
  breakout: {
    colours: ["#c8402f", "#ffd2a0", "#992a26", "#3d1013"],
    horizon: "hills",
    figures: [[raptor, 196, 128, 122], ...fences(BROKEN_FENCE, 62)],
  },
  islands: {
    colours: ["#45b3c4", "#f0fbe4", "#1f869e", "#0b3e57"],
    horizon: "sea",
    figures: [[plesiosaur, 196, 146, 136], [palm, 80, 124, 58], [boat, 322, 158, 54]],
  },
  keeper: {
    colours: ["#33427f", "#dfe6ff", "#26315f", "#121833"],
    horizon: "peaks",
    figures: [[rex, 198, 138, 104], [egg, 290, 180, 40]],
  },
  ark: {
    colours: ["#d9728f", "#ffe9c9", "#a94d79", "#421b42"],
    horizon: "hills",
    figures: [
      [raptor, 200, 148, 80],
      [protoceratops, 112, 164, 54],
      [rex, 296, 162, 64],
      [pteranodon, 262, 76, 54],
    ],
  },
  frontier: {
    colours: ["#6f9fd8", "#fdf6dc", "#4a73b0", "#1c3159"],
    horizon: "peaks",
    figures: [[pteranodon, 200, 114, 116]],
  },
  wild: {
    colours: ["#1f7f62", "#dff5a8", "#156049", "#08301f"],
    horizon: "hills",
    figures: [
      [palm, 84, 132, 128],
      [palm, 326, 148, 100],
      [raptor, 196, 150, 76],
      [pteranodon, 226, 86, 48],
    ],
  },
  park: {
    colours: ["#7fbf6a", "#fbf8cf", "#4f9a52", "#17452a"],
    horizon: "hills",
    figures: [[sauropod, 200, 130, 112], [palm, 88, 142, 100], ...fences(PADDOCK, 54)],
  },
};

/** The picture of a built-in scenario. Any other park has the classic game's. */
export function ParkPoster({ id }: { readonly id: string }): JSX.Element {
  const { colours: [sky, sun, far, near], horizon, figures } =
    SCENES[Object.hasOwn(SCENES, id) ? id : "park"];
  const [farEdge, nearEdge] = HORIZONS[horizon];
  return (
    <Poster sky={sky} glow={sun}>
      <path d={`${farEdge}V240H0z`} fill={far} />
      {figures.map(([icon, ...at], index) => <Icon key={index} of={icon} at={at} colour={near} />)}
      <path d={`${nearEdge}V240H0z`} fill={near} />
    </Poster>
  );
}
