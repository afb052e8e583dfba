// What is handed on is always shown, since a frame or a page without TLS may be denied the clipboard.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useWords } from "./words.ts";

/** The props of a field that shows `text`, and a way to copy it, which selects the field if it is refused. */
export function useCopying<Field extends HTMLInputElement | HTMLTextAreaElement>(
  text: string,
  say: (text: string) => void,
  copied: string,
  refused: string,
) {
  const ref = useRef<Field>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      say(copied);
    } catch {
      ref.current?.focus({ preventScroll: true });
      say(refused);
    }
  }
  return [
    { ref, class: "field", readOnly: true, value: text, onFocus: () => ref.current?.select() },
    copy,
  ] as const;
}

export function useLinkField(
  link: string,
  label: string,
  say: (text: string) => void,
): [VNode, copy: () => void] {
  const t = useWords();
  const [props, copy] = useCopying<HTMLInputElement>(link, say, t("link.copied"), t("link.copyRefused"));
  const field = <input {...props} type="text" aria-label={label} />;
  return [field, copy];
}
