import type { JSX } from "preact";
import type { Medal } from "../engine/game.ts";

const STAR = "M0-10 2.9-3.6 9.5-3.1 4.6 1.5 5.9 8.1 0 4.8-5.9 8.1-4.6 1.5-9.5-3.1-2.9-3.6z";

/** Where each medal's stars stand, and their size. One, two or three tell the medals apart. */
const STARS = {
  bronze: [[0, 0, 1.15]],
  silver: [[-7, 0, 0.7], [7, 0, 0.7]],
  gold: [[0, -7, 0.62], [-7, 5, 0.62], [7, 5, 0.62]],
};

export function MedalBadge({ medal }: { readonly medal: Medal }): JSX.Element {
  return (
    <svg class={`medal ${medal}`} viewBox="-26 -26 52 64" role="img" aria-label={`${medal} medal`}>
      <path class="ribbon" d="M-15 12-22 34-12 31-6 38 0 20 6 38 12 31 22 34 15 12z" />
      <circle r="23" style={{ fill: `var(--${medal})` }} />
      <circle class="rim" r="18" />
      {STARS[medal].map(([x, y, scale], at) => (
        <path key={at} class="star" d={STAR} transform={`translate(${x} ${y}) scale(${scale})`} />
      ))}
    </svg>
  );
}
