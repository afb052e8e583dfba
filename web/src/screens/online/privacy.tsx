// The player's choice to be relayed, so that nobody but the server sees their address.

import type { VNode } from "preact";
import { Setting, Switch } from "../../widgets/fields.tsx";
import { useWords } from "../../widgets/words.ts";

export interface PrivacyProps {
  on: boolean;
  /** The host page has chosen. */
  fixed: boolean;
  /** Someone may have seen the address already. */
  exposed: boolean;
  onChange(on: boolean): void;
}

export function Privacy({ on, fixed, exposed, onChange }: PrivacyProps): VNode {
  const t = useWords();
  const label = t("privacy.label");
  return (
    <div class="privacy">
      <Setting label={label} hint={t(!on ? "privacy.off" : exposed ? "privacy.late" : "privacy.on")}>
        {fixed ? <b>{t("common.on")}</b> : <Switch label={label} value={on} onChange={onChange} />}
      </Setting>
    </div>
  );
}
