import type { JSX } from "preact";
import { Icon } from "../../../widgets/icon.tsx";
import { Poster } from "../../../widgets/poster.tsx";
import { DRAGONS, GEM, TORCH } from "./art.ts";

const ARCHES = ["#4d1c10", "#7c2d12", "#b4470f", "#ea8422", "#ffd98a"];

export function OrdealPoster(): JSX.Element {
  const guard = <Icon of={DRAGONS.red} at={[56, 172, 116]} colour="#2e120c" />;
  return (
    <Poster sky="#2e120c" glow="#2e120c">
      {ARCHES.map((colour, at) => {
        const radius = 174 - 30 * at;
        const arch = `M${200 - radius} 240V112a1 1 0 0 1 ${2 * radius} 0V240z`;
        return <path key={colour} d={arch} fill={colour} />;
      })}
      <path d="M146 186H254L400 226V240H0V226z" fill="#2e120c" />
      <path d="M146 186H254L310 240H90z" fill="#ea8422" opacity=".45" />
      <g transform="rotate(-42 200 126)">
        <Icon of={TORCH} at={[200, 126, 84]} colour="#3a150b" />
      </g>
      {guard}
      <g transform="matrix(-1 0 0 1 400 0)">{guard}</g>
    </Poster>
  );
}

/** Rings of wall around the hoard. The gaps in each ring's dashes are its doors. */
export function LabyrinthPoster(): JSX.Element {
  return (
    <Poster sky="#22102e" glow="#4a1a3a" sun={[200, 116, 30]}>
      {[46, 76, 106, 136, 166, 196, 226].map((radius, at) => (
        <path
          key={radius}
          d={`M200 ${116 - radius}a1 1 0 0 1 0 ${2 * radius}a1 1 0 0 1 0 ${-2 * radius}v-30`}
          transform={`rotate(${137 * at} 200 116)`}
          fill="none"
          stroke={ARCHES[Math.max(1, 4 - Math.ceil(at / 2))]}
          stroke-width="10"
          stroke-dasharray="210 26"
        />
      ))}
      <Icon of={GEM} at={[200, 118, 40]} colour="#ffd98a" />
    </Poster>
  );
}

export function TemplePoster(): JSX.Element {
  const steps = `M76 240V208${"h22v-20".repeat(4)}h14v-26h44v26h14${"v20h22".repeat(4)}V240z`;
  return (
    <Poster sky="#e0732f" glow="#ffe3a1" sun={[200, 108, 64]}>
      <path d="M0 186Q70 150 150 190T400 172V240H0z" fill="#b84d1c" />
      <path d={steps} fill="#5b2110" />
      <path d="M188 132h24l14 108h-52z" fill="#8a3714" />
      <path d="M193 128v-12a7 7 0 0 1 14 0v12z" fill="#ffe3a1" />
      <path d="M0 220Q200 204 400 222V240H0z" fill="#40160a" />
    </Poster>
  );
}
