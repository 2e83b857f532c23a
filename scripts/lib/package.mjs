// Writes dist/, the npm package's files.
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.mjs";

const ENTRIES = ["index", "slim", "element"];
/** The declarations that the entries reach. */
const DECLARATIONS = [...ENTRIES, "types", "public-types", "element-types", "generated"];

/**
 * @param {import("./bundle.mjs").Bundler} bundle
 * @param {string} wasmPath
 */
export async function writePackage(bundle, wasmPath) {
  const dist = join(root, "dist");
  const emitted = join(root, "target/declarations");
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, "cjs"), { recursive: true });
  run("tsc", ["-p", "web/tsconfig.json", "--outDir", emitted]);

  for (const [format, folder] of /** @type {const} */ ([
    ["esm", dist],
    ["cjs", join(dist, "cjs")],
  ])) {
    for (const name of ENTRIES) {
      const code = await bundle(`web/src/${name}.ts`, { format, sharesIndex: name === "element" });
      writeFileSync(join(folder, `${name}.js`), code);
    }
    for (const name of DECLARATIONS) {
      const declarations = readFileSync(join(emitted, `${name}.d.ts`), "utf8");
      writeFileSync(join(folder, `${name}.d.ts`), declarations.replace(/^import ".*";\n/gm, ""));
    }
  }
  writeFileSync(join(dist, "cjs/package.json"), '{ "type": "commonjs" }\n');

  // A host page may be in any encoding, so the classic script is ASCII.
  const classic = await bundle("web/src/global.ts", {
    format: "iife",
    globalName: "ShuffleVerifier",
    charset: "ascii",
  });
  writeFileSync(join(dist, "shuffle-verifier.global.js"), classic);
  const banner = { js: "#!/usr/bin/env node" };
  writeFileSync(
    join(dist, "cli.js"),
    await bundle("web/src/cli/main.ts", { format: "esm", sharesIndex: true, banner }),
  );
  chmodSync(join(dist, "cli.js"), 0o755);
  copyFileSync(wasmPath, join(dist, "shuffle-verifier.wasm"));
}
