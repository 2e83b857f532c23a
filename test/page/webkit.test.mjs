// The built page in WebKit, the engine of every browser on an iPhone.
import { findWebKit } from "../../scripts/lib/browsers.mjs";
import { testBrowser } from "./webdriver.mjs";

testBrowser((port) => {
  const { xvfb, driver, browser } = findWebKit();
  return {
    command: [xvfb, "--auto-servernum", driver, `--port=${port}`],
    capabilities: { "webkitgtk:browserOptions": { binary: browser, args: ["--automation"] } },
  };
});
