// Every check, from a fresh clone.
import { pathOf, wasmTestSettings } from "./lib/browsers.mjs";
import { run } from "./lib/run.mjs";
import { clippy, quickCheck, runNodeTests, stage } from "./lib/stages.mjs";
import { setUpTests } from "./lib/test-setup.mjs";
import { asShipped, WASM_TARGET } from "./lib/wasm.mjs";

// First, so that sudo asks for its password now and not after minutes of building.
setUpTests();
const drivers = { CHROMEDRIVER: pathOf("chromedriver"), GECKODRIVER: pathOf("geckodriver") };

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
