import type { JSX } from "preact";

/** An icon from one of the `@iconify-icons` packages. */
export type IconData = Readonly<{ body: string; width?: number; height?: number }>;

interface Props {
  readonly of: IconData;
  readonly class?: string;
  /** As in CSS, such as `var(--fire)`. Without it, the icon has the colour of the text. */
  readonly colour?: string;
  /** Inside another SVG: its centre and its width, in that drawing's units. */
  readonly at?: readonly [x: number, y: number, size: number];
}

/** Decoration, which a screen reader passes over. */
export function Icon({ of, class: name = "", colour, at }: Props): JSX.Element {
  const box = at && { x: at[0] - at[2] / 2, y: at[1] - at[2] / 2, width: at[2], height: at[2] };
  return (
    <svg
      class={at ? name : `icon ${name}`}
      viewBox={`0 0 ${of.width} ${of.height}`}
      style={colour && { color: colour }}
      aria-hidden="true"
      {...box}
      // deno-lint-ignore react-no-danger -- the markup is a bundled icon's, never a user's
      dangerouslySetInnerHTML={{ __html: of.body }}
    />
  );
}
