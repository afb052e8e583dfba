import type { LabelId, Translator } from "../messages.ts";

/** `id` is one of the engine's `difficultyIds`. The texts have no numbers, which are the rules' to tune. */
export const difficultyWords = (t: Translator, id: string | undefined, part: "name" | "text"): string =>
  t(`difficulty.${id}.${part}` as LabelId);
