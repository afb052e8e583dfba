// A shadow root cannot declare a font, so the page holds it, under a name of our own, while a game is there.
import base64 from "@fontsource/oxanium/files/oxanium-latin-600-normal.woff2";
import { fromBase64 } from "../base64.ts";

let face: FontFace | undefined;
let users = 0;

export function useTypeface(signal: AbortSignal): void {
  face ??= new FontFace("Shardwake Oxanium", fromBase64(base64), { weight: "600" });
  const shared = face;
  shared.loaded.catch(() => {}); // The fallback font will do.
  if (users++ === 0) document.fonts.add(shared);
  signal.addEventListener("abort", () => --users === 0 && document.fonts.delete(shared));
}
