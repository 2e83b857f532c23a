// The built page in Firefox.
import { findFirefox } from "../../scripts/lib/browsers.mjs";
import { testBrowser } from "./webdriver.mjs";

testBrowser((port) => {
  const { firefox, geckodriver } = findFirefox();
  return {
    command: [geckodriver, "--port", String(port), "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
  };
});
