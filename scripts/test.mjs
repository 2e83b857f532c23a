// Every check, from a fresh clone.
import {
  findChromedriver,
  findChromium,
  findFirefox,
  findWebKit,
  wasmTestSettings,
} from "./lib/browsers.mjs";
import { run } from "./lib/run.mjs";
import { clippy, quickCheck, runNodeTests, stage } from "./lib/stages.mjs";
import { asShipped, WASM_TARGET } from "./lib/wasm.mjs";

// Asked for first, so that a missing browser stops the run before minutes of building.
findChromium();
findWebKit();
const drivers = { CHROMEDRIVER: findChromedriver(), GECKODRIVER: findFirefox().geckodriver };

await quickCheck();

stage("Lint, for wasm");
clippy("--target", WASM_TARGET);

for (const [variable, driver] of Object.entries(drivers)) {
  stage(`Rust as the shipped wasm, through ${variable.toLowerCase()}`);
  // The runner takes the first driver that a variable names, so only one may be set.
  const env = { CHROMEDRIVER: undefined, GECKODRIVER: undefined, [variable]: driver };
  run("cargo", ["test", ...asShipped(), "--workspace", "--lib", "--tests"], {
    ...wasmTestSettings(),
    ...env,
  });
}

stage("The page, the installed package and the stock commands");
runNodeTests(["page", "package"], 1);
