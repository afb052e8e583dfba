// A shadow root cannot declare a font, so the page holds it, under a name of our own, while a game is there.
import base64 from "@fontsource/oxanium/files/oxanium-latin-600-normal.woff2";
import { fromBase64 } from "../base64.ts";
import { windowOf } from "../page.ts";

const uses = new WeakMap<Document, { face: FontFace; games: number }>();

export function useTypeface(host: Element, signal: AbortSignal): void {
  const page = host.ownerDocument;
  const use = uses.get(page) ?? {
    face: new (windowOf(host).FontFace)("Shardwake Oxanium", fromBase64(base64), { weight: "600" }),
    games: 0,
  };
  uses.set(page, use);
  use.face.loaded.catch(() => {}); // The fallback font will do.
  if (use.games++ === 0) page.fonts.add(use.face);
  signal.addEventListener("abort", () => --use.games === 0 && page.fonts.delete(use.face));
}
