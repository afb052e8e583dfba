// Rebinding keys and pads.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { actions, type Control, controlsOf, type Scheme } from "../../engine/bindings.ts";
import { standardPad } from "../../engine/labels.ts";
import { holderOf, rebind } from "../../engine/rebind.ts";
import { bindableKeys, defaultEngineSettings } from "../../engine/settings.ts";
import type { Action, Bindings as AllBindings, Pad } from "../../engine/types.ts";
import type { Translator } from "../../messages.ts";
import { Bindings, Capture } from "../../screens/controls.tsx";
import { useMenuInput } from "../../widgets/menus.tsx";
import type { App } from "../app/app.ts";

/** One table of bindings as it is now. Whichever kind of pad is chosen has the standard one's place in them. */
interface Layout {
  scheme: Scheme;
  kind: string;
  bindings: AllBindings;
  nameOf(control: Control): string;
  /** With none, it goes back to its defaults. */
  store(bindings?: AllBindings): void;
}

function layoutOf({ saves, labels }: App, scheme: Scheme, pad: Pad): Layout {
  const { bindings, padBindings } = saves.settings;
  const ownMap = scheme === "pad" && pad.kind !== "standard";
  return {
    scheme,
    kind: pad.kind,
    bindings: ownMap ? { ...bindings, pad: pad.bindings } : bindings,
    nameOf: (control) => (typeof control === "number" ? labels.onPad(pad, control) : labels.name(control)),
    store(changed) {
      const group = typeof scheme === "number" ? "split" : scheme;
      const { [pad.kind]: _, ...others } = padBindings;
      const usual = { ...bindings, [group]: defaultEngineSettings().bindings[group] };
      if (ownMap)
        saves.changeSettings({ padBindings: changed ? { ...others, [pad.kind]: changed.pad } : others });
      else saves.changeSettings({ bindings: changed ?? usual });
    },
  };
}

/** What else a change did, or why it was refused. */
function remark(
  t: Translator,
  { scheme, bindings, nameOf }: Layout,
  after: AllBindings | undefined,
  bound: Control,
) {
  const holder = holderOf(bindings, scheme, bound);
  if (!holder) return undefined;
  const [control, own] = [nameOf(bound), t(`action.${holder.action}`)];
  const action =
    holder.seat === undefined ? own : t("controls.seatAction", { seat: holder.seat + 1, action: own });
  if (!after) return t("controls.refused", { control, action });
  if (after === bindings) return t("controls.already", { control, action: own });
  const held = (within: AllBindings) => controlsOf(within, holder.seat ?? scheme)[holder.action];
  const given = held(after).find((each) => !held(bindings).includes(each));
  if (given === undefined) return t("controls.taken", { control, action });
  return t("controls.swapped", { control, action, given: nameOf(given) });
}

function CaptureMenu({
  app,
  layout,
  action,
  slot,
}: {
  app: App;
  layout: Layout;
  action: Action;
  slot: number;
}): VNode {
  const { menus, say, t } = app;
  const { scheme, bindings } = layout;
  const pad = scheme === "pad";

  function bind(control: Control | undefined): void {
    const after = rebind(bindings, scheme, action, slot, control);
    const said = control !== undefined && remark(t, layout, after, control);
    if (after) layout.store(after);
    if (said) say(said);
    menus.pop();
  }

  function onKey({ code, target }: KeyboardEvent): boolean {
    // After a Tab to one of the buttons, keys press it.
    if ((target as Element).localName === "button" || (code === "Escape" && action !== "pause")) return false;
    if (bindableKeys.has(code)) bind(code);
    return bindableKeys.has(code);
  }

  function onPadControl(kind: string, control: number): void {
    if (kind === layout.kind) bind(control);
    else {
      say(t("controls.otherPad"));
      menus.pop();
    }
  }

  useMenuInput(pad ? { onPadControl } : { onKey });
  return (
    <Capture
      action={action}
      pad={pad}
      onKeyDown={({ code, key, repeat }) => {
        if (!pad && !repeat && code !== "Tab" && !bindableKeys.has(code))
          say(t("controls.unbindable", { key }));
      }}
      onClear={controlsOf(bindings, scheme)[action].length > 1 ? () => bind(undefined) : undefined}
    />
  );
}

export function BindingsPage({ app }: { app: App }): VNode {
  const { engine, menus, saves } = app;
  const [scheme, setScheme] = useState<Scheme>(engine.device === "gamepad" ? "pad" : "solo");
  // Until one is chosen, it is that of the pad last used.
  const [kind, setKind] = useState<string>();
  const standard = standardPad(saves.settings.bindings);
  const pads = new Map([standard, ...engine.pads].map((each) => [each.kind, each]));
  const layout = layoutOf(app, scheme, pads.get(kind ?? (engine.lastPad ?? standard).kind) ?? standard);
  return (
    <Bindings
      scheme={scheme}
      kind={layout.kind}
      kinds={[...pads.keys()]}
      rows={actions.map((action) => [action, controlsOf(layout.bindings, scheme)[action].map(layout.nameOf)])}
      onScheme={setScheme}
      onKind={setKind}
      onSlot={(action, slot) => menus.push(<CaptureMenu {...{ app, layout, action, slot }} />)}
      onRestore={() => layout.store()}
    />
  );
}
