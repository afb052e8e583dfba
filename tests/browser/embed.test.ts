import { embeddingCases } from "../embed/cases.ts";
import { playCases } from "../embed/play-cases.ts";
import { browser } from "./harness.ts";

const size = { width: 500, height: 440 };

const visit = embeddingCases(async () => {
  const context = await browser.newContext({ viewport: size, reducedMotion: "reduce" });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  return {
    page,
    close: () => context.close(),
    wheel: (deltaY) => page.mouse.wheel(0, deltaY),
    zoom: (deviceScaleFactor) =>
      devtools.send("Emulation.setDeviceMetricsOverride", {
        width: size.width - deviceScaleFactor, // A real zoom changes the viewport too.
        height: size.height,
        deviceScaleFactor,
        mobile: false,
      }),
    collectGarbage: () => page.requestGC(),
  };
});
playCases(visit);
