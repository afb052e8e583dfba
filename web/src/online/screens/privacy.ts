// The player's choice to be relayed, so that nobody but the server sees their address.
import { h } from "../../ui/dom.ts";
import { setting, toggle } from "../../ui/parts/fields.ts";
import { common } from "../../ui/words/first.ts";
import type { Online } from "../online.ts";
import { privacy as words } from "../words.ts";
import { type Live, live } from "./live.ts";

export function privacyChoice(online: Online): Live {
  const { app } = online;
  function choose(relayOnly: boolean): void {
    app.changeSettings({ relayOnly });
    online.updateProfile();
  }
  const read = () => ({ on: online.relayOnly, fixed: app.attributes.relayOnly, late: online.room?.exposed });
  return live(app, "privacy", read, ({ on, fixed, late }) => [
    setting(
      words.label,
      !on ? words.off : late ? words.late : words.on,
      fixed ? h("b", "", common.on) : toggle(words.label, on, choose),
    ),
  ]);
}
