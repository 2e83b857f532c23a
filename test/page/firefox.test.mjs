// The built page in Firefox.
import { pathOf } from "../../scripts/lib/browsers.mjs";
import { useFirefox } from "../../scripts/lib/test-setup.mjs";
import { testBrowser } from "./webdriver.mjs";

testBrowser((port) => {
  useFirefox();
  return {
    command: [pathOf("geckodriver"), "--port", String(port), "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { binary: pathOf("firefox"), args: ["-headless"] } },
  };
});
