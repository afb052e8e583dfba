// A picture or a clip, as it is made and when it is ready.

import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Primary } from "../widgets/buttons.tsx";
import { Dialog } from "../widgets/frames.tsx";
import { useMenus } from "../widgets/menus.tsx";
import { useWords } from "../widgets/words.ts";

interface StudioProps {
  heading: string;
  canvas: RefObject<HTMLCanvasElement | null>;
  /** From 0 to 1, until it is done. */
  progress: number | undefined;
  clip: Blob | undefined;
  trouble: string | undefined;
  still: boolean;
  onSend?(): void;
  onSave?(): void;
}

/** A page's policy may forbid it, and then the clip's last frame shows through. */
function Preview({ clip, still }: { clip: Blob; still: boolean }): VNode {
  const [address] = useState(() => URL.createObjectURL(clip));
  useLayoutEffect(() => () => URL.revokeObjectURL(address), []);
  return <video src={address} autoplay={!still} controls={still} loop muted playsInline />;
}

export function Studio({
  heading,
  canvas,
  progress,
  clip,
  trouble,
  still,
  onSend,
  onSave,
}: StudioProps): VNode {
  const t = useWords();
  const menus = useMenus();
  const Save = onSend ? Button : Primary;
  useLayoutEffect(() => void (onSave && menus.cursor && menus.focus()), [!!onSave]);
  return (
    <Dialog kind="studio" label={heading}>
      <div class="film" hidden={progress === undefined && !onSave}>
        <canvas ref={canvas} width={16} height={9} role="img" aria-label={heading} />
        {clip && <Preview clip={clip} still={still} />}
      </div>
      {trouble && <p class="dim">{trouble}</p>}
      {progress !== undefined && <progress aria-label={t("share.making")} value={progress || undefined} />}
      <div class="row">
        {onSend && <Primary onClick={onSend}>{t("tricks.send")}</Primary>}
        {onSave && <Save onClick={onSave}>{t("share.saveFile")}</Save>}
        <Button first={!onSave} onClick={menus.pop}>
          {t(progress === undefined ? "common.close" : "common.cancel")}
        </Button>
      </div>
    </Dialog>
  );
}
