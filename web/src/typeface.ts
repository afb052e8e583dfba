// A shadow root cannot declare a font, so the page holds it, under a name of our own, while a game needs it.
import { fromBase64 } from "./base64.ts";
import { windowOf } from "./page.ts";

const uses = new WeakMap<Document, Record<string, { face: FontFace; games: number }>>();

/** Resolves once it can be drawn, or has failed and left that to the fallback. */
export function useTypeface(
  host: Element,
  family: string,
  base64: string,
  signal: AbortSignal,
): Promise<unknown> {
  const page = host.ownerDocument;
  const faces = uses.get(page) ?? {};
  uses.set(page, faces);
  faces[family] ??= {
    face: new (windowOf(host).FontFace)(family, fromBase64(base64), { weight: "600" }),
    games: 0,
  };
  const use = faces[family];
  if (use.games++ === 0) page.fonts.add(use.face);
  signal.addEventListener("abort", () => --use.games === 0 && page.fonts.delete(use.face));
  return use.face.loaded.catch(() => {});
}
