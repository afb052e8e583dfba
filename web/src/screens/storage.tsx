// What takes room in the browser's storage, largest first, each with a way to remove it.

import type { VNode } from "preact";
import { Button, Tool } from "../widgets/buttons.tsx";
import { Sheet } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";
import { dotted } from "./figures.ts";
import { UnsavedBadge } from "./parts.tsx";

export interface Stored {
  key: string;
  name: string;
  detail?: string;
  size: number;
  unsaved?: boolean;
  onRemove?(): void;
}

export const totalSize = (items: Stored[]): number => items.reduce((sum, { size }) => sum + size, 0);

const kilobytes = (size: number) => ({ size: Math.ceil(size / 1000) });

interface StorageProps {
  /** What shares the few megabytes of `localStorage`. Undefined until it has been measured. */
  shared: Stored[] | undefined;
  replays: Stored[];
  onRemoveAll?(): void;
}

export function Storage({ shared, replays, onRemoveAll }: StorageProps): VNode {
  const t = useWords();
  const row = ({ key, name, detail, size, unsaved, onRemove }: Stored) => (
    <div key={key} class="setting run">
      <div>
        {name}
        <UnsavedBadge unsaved={!!unsaved && "run"} />
        <small>{dotted(t("storage.size", kilobytes(size)), detail)}</small>
      </div>
      {onRemove && (
        <div class="slots">
          <Tool icon="bin" label={t("storage.removeOne", { name })} onClick={onRemove} />
        </div>
      )}
    </div>
  );
  const rows = (items: Stored[]) => items.toSorted((a, b) => b.size - a.size).map(row);
  return (
    <Sheet title={t("save.storage")}>
      {!shared && <p class="empty dim">{t("storage.measuring")}</p>}
      {shared && <h3>{t("storage.shared")}</h3>}
      {shared && <small class="dim">{t("storage.aboutShared")}</small>}
      {rows(shared ?? [])}
      {replays.length > 0 && <h3>{t("storage.replays", kilobytes(totalSize(replays)))}</h3>}
      {rows(replays)}
      {onRemoveAll && (
        <div class="row footnote">
          <Button onClick={onRemoveAll}>{t("storage.removeAll")}</Button>
        </div>
      )}
    </Sheet>
  );
}
