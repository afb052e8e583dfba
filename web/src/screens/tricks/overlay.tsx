// What lies over a try: the level's name, Retry, and the pictures of the pads.

import type { VNode } from "preact";
import { leaveFocus, PlayerName } from "../../widgets/buttons.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { useWords } from "../../widgets/words.ts";
import { Glyph, GlyphTool } from "./parts.tsx";

interface OverlayProps {
  name: string;
  detail: string | undefined;
  pads: boolean;
  held: string[];
  onRetry(): void;
}

export function LevelOverlay({ name, detail, pads, held, onRetry }: OverlayProps): VNode {
  const pad = (role: string, region: string, picture: VNode) => (
    <div
      class={`pad ${role === "fire" ? role : ""} ${held.includes(role) ? "held" : ""}`}
      data-role={role}
      data-region={region}
    >
      {picture}
    </div>
  );
  return (
    <div class="over-level">
      <p class="level-name" data-region="name">
        <PlayerName name={name} />
        {detail && <small>{detail}</small>}
      </p>
      <GlyphTool
        class="tool pause-button"
        data-region="retry"
        name="right"
        label={useWords()("tricks.retry")}
        tabIndex={-1}
        onMouseDown={leaveFocus}
        onClick={onRetry}
      />
      {pads && (
        <div aria-hidden="true">
          {pad("left", "stick", <Glyph name="nudgeLeft" />)}
          {pad("right", "turn", <Glyph name="nudgeRight" />)}
          {pad("thrust", "ability", <Glyph name="slide" />)}
          {pad("fire", "fire", <Icon name="fire" />)}
        </div>
      )}
    </div>
  );
}
