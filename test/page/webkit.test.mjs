// The built page in WebKit, the engine of every browser on an iPhone.
import { pathOf } from "../../scripts/lib/browsers.mjs";
import { testBrowser } from "./webdriver.mjs";

testBrowser((port) => ({
  // WebKitGTK has no headless mode, so it runs on a virtual display.
  command: [pathOf("xvfb-run"), "--auto-servernum", pathOf("WebKitWebDriver"), `--port=${port}`],
  capabilities: {
    "webkitgtk:browserOptions": { binary: pathOf("MiniBrowser"), args: ["--automation"] },
  },
}));
