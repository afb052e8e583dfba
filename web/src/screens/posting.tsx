// Asks before a run is posted, and says why one is not on its board yet.

import type { VNode } from "preact";
import { Button, Primary } from "../widgets/buttons.tsx";
import { Dialog } from "../widgets/frames.tsx";
import { useMenus } from "../widgets/menus.tsx";
import { NameField, type NameFieldProps } from "../widgets/name-field.tsx";
import { useWords } from "../widgets/words.ts";

interface PostProps {
  host: string;
  nameField: NameFieldProps;
  /** Once it has been sent. */
  status: string | undefined;
  onPost(): void;
}

export function PostDialog({ host, nameField, status, onPost }: PostProps): VNode {
  const t = useWords();
  const { pop } = useMenus();
  return (
    <Dialog label={t("post.heading")}>
      <p class="dim" aria-live="polite">
        {status ?? t("post.about", { host })}
      </p>
      {!status && <NameField eager {...nameField} />}
      <div class="row">
        <Primary onClick={status ? pop : onPost}>{t(status ? "common.close" : "post.button")}</Primary>
        {!status && <Button onClick={pop}>{t("common.cancel")}</Button>}
      </div>
    </Dialog>
  );
}
