// A sandboxed frame drops a download without a word to the script that began it.
import { windowOf } from "../page.ts";

/** What to tell the player after starting a download, if the page may have refused it. */
export function downloadWarning(host: Element): string | undefined {
  let view = windowOf(host);
  for (; view.frameElement; view = windowOf(view.frameElement)) {
    const frame = view.frameElement as HTMLIFrameElement;
    if (frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads"))
      return "The page around the game does not allow downloads.";
  }
  // The frame of another origin cannot be looked at.
  if (view !== view.top) return "If no file arrives, the page around the game does not allow downloads.";
  return undefined;
}
