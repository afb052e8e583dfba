// A link to hand on. It is always shown, since a frame or a page without TLS may be denied the clipboard.

import type { App } from "../app.ts";
import { h } from "../dom.ts";

interface LinkWords {
  link: string;
  copied: string;
  copyRefused: string;
}

export function linkField(app: App, link: string, words: LinkWords) {
  const field = h("input", {
    class: "field",
    type: "text",
    readonly: true,
    "aria-label": words.link,
    value: link,
  });
  field.addEventListener("focus", () => field.select());
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      app.say(words.copied);
    } catch {
      field.focus({ preventScroll: true });
      app.say(words.copyRefused);
    }
  }
  return { field, copy };
}
