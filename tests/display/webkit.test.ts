// The embedding tests again, in WebKit. It is a current one on Linux, and says nothing of Metal or of iOS.
import { after } from "node:test";
import { embeddingCases } from "../embed/cases.ts";
import { launchWebKit } from "./webdriver.ts";

const { page, releaseInput, close } = await launchWebKit({ width: 500, height: 440 });
after(close);

// The tests take turns in one window.
embeddingCases(() => ({ page, close: releaseInput, wheel: page.mouse.wheel }));
