// Files that the player chooses.

import type { App } from "../app.ts";
import { h } from "../dom.ts";
import { transfer } from "../words/later.ts";

export function chooseFile(app: App, use: (app: App, file: File) => void): void {
  if (navigator.userActivation?.isActive === false) {
    app.say(transfer.needsGesture);
    return;
  }
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => input.files?.[0] && use(app, input.files[0]));
  // It is no business of the page's, nor a press in a menu.
  input.addEventListener("click", (event) => event.stopPropagation());
  // iOS collects an input that is not in the page while its chooser is open, and then it never reports.
  app.layer.querySelector("input[type=file]")?.remove();
  app.layer.append(input);
  input.click();
}
