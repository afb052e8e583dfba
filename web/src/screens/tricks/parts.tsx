// What several of the trick shots' screens show.

import type { ButtonHTMLAttributes, VNode } from "preact";
import { Button } from "../../widgets/buttons.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { useWords } from "../../widgets/words.ts";

export const Stars = ({ count }: { count: number }): VNode => (
  <span class="stars" role="img" aria-label={useWords()("tricks.stars", { count })}>
    {[1, 2, 3].map((star) => (
      <span key={star} class={star <= count ? "lit" : ""}>
        <Icon name="star" />
      </span>
    ))}
  </span>
);

/** On the grid of widgets/icon.tsx. */
const glyphs = {
  left: "M4 12a8 8 0 1 0 3-6.2M7 2v4.5h4.5",
  right: "M20 12a8 8 0 1 1-3-6.2M17 2v4.5h-4.5",
  nudgeLeft: "M19 18a12 12 0 0 0-13-10M10 3L5 8l5 5",
  nudgeRight: "M5 18a12 12 0 0 1 13-10M14 3l5 5-5 5",
  slide: "M4 12h16M4 9v6M12 9v6M20 9v6",
  undo: "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 4l5 5-5 5M20 9H10a6 6 0 0 0 0 12h3",
  mirror: "M12 2v20M8 7l-5 5 5 5zM16 7l5 5-5 5z",
  flip: "M2 12h20M7 8l5-5 5 5zM7 16l5 5 5-5z",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  size: "M3 17a4 4 0 1 0 8 0 4 4 0 1 0-8 0M8 9a7 7 0 1 1 7 7",
  motion: "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
  paint: "M12 3l6 9a7 7 0 1 1-12 0z",
  remove: "M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15",
  options: "M3 7h18M3 17h18M9 4v6M16 14v6",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  earlier: "M15 5l-7 7 7 7",
  later: "M9 5l7 7-7 7",
};

export type GlyphName = keyof typeof glyphs;

export const Glyph = ({ name }: { name: GlyphName }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={glyphs[name]} />
  </svg>
);

export const GlyphTool = ({
  name,
  label,
  ...rest
}: ButtonHTMLAttributes & { name: GlyphName; label: string }): VNode => (
  <Button class="tool" aria-label={label} title={label} {...rest}>
    <Glyph name={name} />
  </Button>
);
