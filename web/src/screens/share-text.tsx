// Hands on a few lines that fit a chat.

import type { VNode } from "preact";
import { Button, Primary } from "../widgets/buttons.tsx";
import { useCopying } from "../widgets/copying.tsx";
import { type Answer, Dialog } from "../widgets/frames.tsx";
import { useMenus } from "../widgets/menus.tsx";
import { useWords } from "../widgets/words.ts";

interface ShareTextProps {
  heading: string;
  about: string;
  /** Empty if there is no address that would be of use. */
  text: string;
  say(text: string): void;
  onSaveFile?(): void;
  /** Other ways to pass it on. */
  others?: (Answer | false)[];
}

export function ShareText({ heading, about, text, say, onSaveFile, others }: ShareTextProps): VNode {
  const t = useWords();
  const [field, copy] = useCopying<HTMLTextAreaElement>(
    text,
    say,
    t("tricks.copied"),
    t("tricks.copyRefused"),
  );
  const send = () =>
    navigator.share({ text }).catch((error: Error) => (error.name === "AbortError" ? undefined : copy()));
  const close = <Button onClick={useMenus().pop}>{t("common.close")}</Button>;
  const Save = text ? Button : Primary;
  return (
    <Dialog label={heading}>
      <p class="dim">{about}</p>
      {text && (
        <textarea {...field} rows={Math.max(others ? 5 : 3, text.split("\n").length)} aria-label={heading} />
      )}
      <div class="row">
        {text && <Primary onClick={copy}>{t("tricks.copy")}</Primary>}
        {text && "share" in navigator && <Button onClick={send}>{t("tricks.send")}</Button>}
        {onSaveFile && <Save onClick={onSaveFile}>{t("share.saveFile")}</Save>}
        {!others && close}
      </div>
      {others && (
        <div class="row">
          {others.map(
            (other) =>
              other && (
                <Button key={other[0]} onClick={other[1]}>
                  {other[0]}
                </Button>
              ),
          )}
          {close}
        </div>
      )}
    </Dialog>
  );
}
