// The set-up of `npm test`, on made-up machines. Their path holds only stand-ins, which install
// nothing real and print how they were called.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const SCRIPTS = new URL("../../scripts/lib/", import.meta.url).href;
const TOOLS = "WebKitWebDriver xvfb-run xauth openssl cc git firefox geckodriver".split(" ");
const EVERYTHING = [...TOOLS, "chromium", "chromedriver"];
const except = (...names) => EVERYTHING.filter((name) => !names.includes(name));

const SNAP_WRAPPER = "exec /snap/bin/program";
const STAND_INS = {
  sudo: 'echo "ran sudo" >&2; exec "$@"',
  env: 'exec /usr/bin/env "$@"',
  "apt-get": `echo "ran apt-get $*" >&2
    for name; do case $name in
      chromium) /bin/cp "$BIN/../program" "$BIN/chromium" ;;
      chromium-driver) /bin/cp "$BIN/../program" "$BIN/chromedriver" ;;
      xvfb) /bin/cp "$BIN/../program" "$BIN/xvfb-run" ;;
    esac; done`,
  npm: "exit 0",
  npx: `echo "ran npx $3 $4" >&2; name=\${4%@*}
    if [ "$2" = playwright-core ]; then exec /bin/cp "$BIN/../program" "$BIN/google-chrome"; fi
    /bin/mkdir -p "$6/$name/build"; /bin/cp "$BIN/../program" "$6/$name/build/$name"`,
};

/** Gives the machine's folder of programs, and a function that runs the set-up there. */
function machine(t, distribution, programs, standIns = {}) {
  const folder = mkdtempSync(join(tmpdir(), "machine-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const bin = join(folder, "bin");
  mkdirSync(bin);
  const script = (path, body) => writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  script(join(folder, "program"), "echo Browser 140.0.7339.80");
  for (const name of programs) symlinkSync(join(folder, "program"), join(bin, name));
  for (const [name, body] of Object.entries({ ...STAND_INS, ...standIns }))
    if (body) script(join(bin, name), body);
  writeFileSync(join(folder, "os-release"), `VERSION_ID="1"\nID=${distribution}\n`);
  const setUp = (uid = 1000) => {
    const code = `import { setUpTests } from "${SCRIPTS}test-setup.mjs";
      import { pathOf } from "${SCRIPTS}browsers.mjs";
      process.getuid = () => ${uid};
      setUpTests(${JSON.stringify(join(folder, "os-release"))});
      console.log(JSON.stringify(["chromium", "chromedriver", "firefox"].map(pathOf)));`;
    const env = { PATH: bin, BIN: bin, MINIBROWSER: "-", SHUFFLE_VERIFIER_CACHE: folder };
    const args = ["--input-type=module", "-e", code];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
    const paths = JSON.parse(stdout || "[]").map((path) => path.slice(folder.length + 1));
    // The fonts are looked for on the real machine, which may lack them.
    return { status, paths, said: stderr.replaceAll(" fonts-dejavu-core", "") };
  };
  return { bin, setUp };
}

test("Debian installs only what it lacks, and says so before it uses sudo", (t) => {
  const { setUp } = machine(t, "debian", except("chromium", "chromedriver", "xvfb-run"));
  const { status, said } = setUp();
  assert.equal(status, 0, said);
  assert.deepEqual(said.trim().split("\n"), [
    "Using sudo to install the system packages chromium chromium-driver xvfb.",
    "ran sudo",
    "ran apt-get update",
    "ran sudo",
    "ran apt-get install -y chromium chromium-driver xvfb",
  ]);
  assert.equal(setUp().said, "");
});

test("root needs no sudo, and anyone else without it is told what to install", (t) => {
  const { setUp } = machine(t, "debian", except("xvfb-run"), { sudo: "" });
  const refused = setUp();
  assert.equal(refused.status, 1);
  assert.match(refused.said, /As root, install the system packages xvfb\./);
  assert.equal(setUp(0).status, 0);
});

test("a program that apt did not bring is named", (t) => {
  const { status, said } = machine(t, "debian", except("xauth")).setUp();
  assert.equal(status, 1);
  assert.match(said, /Install these.*\n {2}xauth\n/);
});

test("another system is told all that it lacks, and nothing is installed", (t) => {
  const { status, said } = machine(t, "fedora", except("chromium", "xvfb-run")).setUp();
  assert.equal(status, 1);
  assert.match(said, /Chromium.*\n {2}xvfb-run/);
  assert.doesNotMatch(said, /ran |ChromeDriver/);
});

test("Ubuntu passes over its snaps, and takes the makers' own builds", (t) => {
  const { bin, setUp } = machine(t, "ubuntu", except("chromium", "chromedriver", "firefox"), {
    snap: "exit 1",
    "chromium-browser": SNAP_WRAPPER,
    chromedriver: SNAP_WRAPPER,
    firefox: SNAP_WRAPPER,
  });
  symlinkSync(join(bin, "snap"), join(bin, "chromium"));
  const { status, said, paths } = setUp();
  assert.equal(status, 0, said);
  assert.match(said, /^Using sudo to install .* Chrome\.\nran npx install chrome\n/);
  assert.match(said, /ran npx install chromedriver@140\.0\.7339\n/);
  assert.deepEqual(paths, [
    "bin/google-chrome",
    "chromedriver-140.0.7339/chromedriver/build/chromedriver",
    "firefox-stable/firefox/build/firefox",
  ]);
  assert.deepEqual(setUp(), { status: 0, said: "", paths });
});
