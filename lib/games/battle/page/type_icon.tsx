import fire from "@iconify-icons/game-icons/flame.js";
import lightning from "@iconify-icons/game-icons/power-lightning.js";
import ice from "@iconify-icons/lucide/snowflake";
import type { JSX } from "preact";
import { Icon } from "../../../widgets/icon.tsx";

export const TYPE_ICONS = { Fire: fire, Ice: ice, Lightning: lightning };

/** An attack's Type, by shape and by colour. */
export function TypeIcon({ type }: { readonly type: keyof typeof TYPE_ICONS }): JSX.Element {
  return <Icon of={TYPE_ICONS[type]} colour={`var(--${type.toLowerCase()})`} />;
}
