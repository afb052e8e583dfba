// The style sheets, adopted rather than inlined so that a strict content security policy allows them.

import base from "./base.css";
import common from "./common.css";
import overlays from "./overlays.css";
import panels from "./panels.css";
import sheets from "./sheets.css";
import side from "./side.css";
import sizes from "./sizes.css";
import widgets from "./widgets.css";

export function adoptStyles(root: ShadowRoot, signal: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  // The loader and the inspector share this shadow root, so plain names such as `table` must not reach them.
  sheet.replaceSync(`${base}:where(.ui){${common + widgets + side + sheets + panels + sizes + overlays}}`);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  signal.addEventListener("abort", () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
