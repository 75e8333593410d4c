import shield from "@iconify-icons/game-icons/checked-shield.js";
import bug from "@iconify-icons/game-icons/gold-scarab.js";
import type { JSX } from "preact";
import { Icon } from "../../../widgets/icon.tsx";
import { Poster, Stars } from "../../../widgets/poster.tsx";
import { TYPE_ICONS } from "./type_icon.tsx";

const COLOURS = { Fire: "#e8552d", Ice: "#2f9bd6", Lightning: "#e9a90b" };
const FAN = [["Fire", -24], ["Ice", 24], ["Lightning", 0]] as const;
const WALL = `M0 240V190${"h16v10h14v-10".repeat(14)}V240z`;
const TOWER = "V126h10v8h8v-8h10v8h8v-8h10v74z";

export function DealPoster(): JSX.Element {
  return (
    <Poster sky="#241d5e" glow="#7667ee" sun={[200, 124, 84]}>
      <Stars />
      {FAN.map(([type, angle]) => (
        <g key={type} transform={`rotate(${angle} 200 262)`} style={{ color: COLOURS[type] }}>
          <rect x="162" y="54" width="76" height="108" rx="9" fill="#fff8ea" stroke="#241d5e55" />
          <rect x="167" y="59" width="66" height="98" rx="6" fill={COLOURS[type]} opacity=".16" />
          <Icon of={TYPE_ICONS[type]} at={[200, 98, 46]} />
        </g>
      ))}
      <path d="M0 214Q200 168 400 214V240H0z" fill="#17123f" />
      <path d="M170 134H230Q233 186 200 204 167 186 170 134z" fill="#17123f" />
      <Icon of={shield} at={[200, 168, 60]} colour="#fff8ea" />
    </Poster>
  );
}

export function BattlePoster(): JSX.Element {
  return (
    <Poster sky="#5a2a78" glow="#ffc9a8" sun={[200, 112, 62]}>
      <Stars />
      <Icon of={bug} at={[200, 112, 92]} colour="#2c1244" />
      <path d="M0 190 60 160 130 192 270 194 340 156 400 184V240H0z" fill="#451d63" />
      <path d={`${WALL}M62 200${TOWER}M292 200${TOWER}`} fill="#2c1244" />
      <path d="M80 168v-12a5 5 0 0 1 10 0v12zM310 168v-12a5 5 0 0 1 10 0v12z" fill="#ffc9a8" />
    </Poster>
  );
}
