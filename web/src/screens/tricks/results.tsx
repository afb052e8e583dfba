// A bar under a level, which stays in view: after a try, or as an invitation to one.

import type { ComponentChild, VNode } from "preact";
import { Button, PlayerName, Primary } from "../../widgets/buttons.tsx";
import { type Answer, Screen } from "../../widgets/frames.tsx";
import { useMenuInput } from "../../widgets/menus.tsx";
import { Stars } from "./parts.tsx";

interface BarProps {
  label: string;
  headline: string;
  stars: number | undefined;
  remarks: (string | false | undefined)[];
  /** The first is the default. */
  actions: (Answer | false)[];
  corner?: ComponentChild;
  onBack?(): void;
}

export function LevelBar({ label, headline, stars, remarks, actions, corner, onBack }: BarProps): VNode {
  const [first, ...others] = actions.filter((action) => action !== false);
  useMenuInput({ back: onBack });
  return (
    <Screen kind="under-level" label={label}>
      <div class="outcome scroll">
        <div class="verdict">
          {stars !== undefined && <Stars count={stars} />}
          <div>
            <h2>
              <PlayerName name={headline} />
            </h2>
            <p class="dim">{remarks.filter(Boolean).join(" · ")}</p>
          </div>
        </div>
        <div class="row">
          {first && <Primary onClick={first[1]}>{first[0]}</Primary>}
          {others.map(([text, act]) => (
            <Button key={text} onClick={act}>
              {text}
            </Button>
          ))}
        </div>
      </div>
      {corner}
    </Screen>
  );
}
