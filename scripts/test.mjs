// Every check, from a fresh clone.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findChromedriver, findChromium, findFirefox, QUIET_FLAGS } from "./lib/browsers.mjs";
import { build } from "./lib/build.mjs";
import { fail, root, run } from "./lib/run.mjs";
import { WASM_TARGET, wasmEnvironment } from "./lib/wasm.mjs";

/** @param {string} title */
const stage = (title) => console.log(`\n=== ${title}`);

// Asked for first, so that a missing browser stops the run before minutes of building.
const [chromium, chromedriver, { firefox, geckodriver }] = [
  findChromium(),
  findChromedriver(),
  findFirefox(),
];

stage("Build");
const { settings, page } = await build();
if (page.size > page.budget)
  fail(`The page is ${page.size} bytes gzipped, over its budget of ${page.budget}.`);

stage("Format, lint and types");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
const forWasm = ["--locked", "--workspace", "--target", WASM_TARGET];
run(
  "cargo",
  ["clippy", ...forWasm, "--all-targets", "--", "-D", "warnings"],
  wasmEnvironment(settings),
);
run("biome", ["ci", "--error-on-warnings"]);
run("tsc", []);

stage("Rust, natively");
run("cargo", ["test", "--locked", "-p", "shuffle-verifier-core"]);

const capabilities = join(root, "target/webdriver.json");
const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
writeFileSync(
  capabilities,
  JSON.stringify({
    "goog:chromeOptions": { binary: chromium, args: [...QUIET_FLAGS, ...sandbox] },
    "moz:firefoxOptions": { binary: firefox },
  }),
);
for (const [variable, driver] of Object.entries({
  CHROMEDRIVER: chromedriver,
  GECKODRIVER: geckodriver,
})) {
  stage(`Rust as wasm, through ${variable.toLowerCase()}`);
  delete process.env.CHROMEDRIVER;
  run("cargo", ["test", ...forWasm, "--lib", "--tests"], {
    ...wasmEnvironment(settings),
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    WASM_BINDGEN_TEST_TIMEOUT: "300",
    [variable]: driver,
  });
}

stage("The package, the command and the page");
const files = ["node", "released", "page", "package"].flatMap((folder) =>
  readdirSync(join(root, "test", folder))
    .filter((name) => name.endsWith(".test.mjs"))
    .map((name) => join("test", folder, name)),
);
run("node", ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files]);
