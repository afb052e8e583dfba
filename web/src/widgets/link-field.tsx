// A link to hand on. It is always shown, since a frame or a page without TLS may be denied the clipboard.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useWords } from "./words.ts";

export function useLinkField(
  link: string,
  label: string,
  say: (text: string) => void,
): [VNode, copy: () => void] {
  const t = useWords();
  const input = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      say(t("link.copied"));
    } catch {
      input.current?.focus({ preventScroll: true });
      say(t("link.copyRefused"));
    }
  }
  const select = () => input.current?.select();
  const field = (
    <input ref={input} class="field" type="text" readOnly aria-label={label} value={link} onFocus={select} />
  );
  return [field, copy];
}
