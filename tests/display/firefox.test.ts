// The play and embedding tests again, in Firefox, which has WebGL only where there is a display.
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { embeddingCases } from "../embed/cases.ts";
import { playCases } from "../embed/play-cases.ts";

const size = { width: 500, height: 440 };

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  headless: false,
  defaultViewport: size,
  extraPrefsFirefox: {
    "webgl.force-enabled": true,
    "ui.prefersReducedMotion": 1,
    "full-screen-api.transition-duration.enter": "0 0",
    "full-screen-api.transition-duration.leave": "0 0",
    "full-screen-api.ignore-widgets": true, // There is no window manager to resize the window.
  },
});
after(() => browser.close());

const visit = embeddingCases(async () => {
  const page = await browser.newPage();
  return {
    page,
    close: () => page.close(),
    wheel: (deltaY) => page.mouse.wheel({ deltaY }),
    zoom: (deviceScaleFactor) => page.setViewport({ ...size, deviceScaleFactor }),
  };
});
playCases(visit);
