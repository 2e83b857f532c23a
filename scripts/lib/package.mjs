// Writes dist/, the npm package's files.
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { AS_ASCII, FOR_BUNDLERS, ON_SMALL_MODULE } from "./bundle.mjs";
import { root, run } from "./run.mjs";

const ENTRIES = ["index", "slim", "element", "audit-element", "render", "react", "results"];
/**
 * The entries that import another one beside them, and so do not hold a copy of it.
 * @type {Record<string, string>}
 */
const SHARED = { index: "whole", element: "index", "audit-element": "index", react: "element" };

/**
 * The declarations of the entries, and all that those import, by their names.
 * @param {string} folder where the compiler wrote them
 */
function declarationsIn(folder) {
  const found = new Map(ENTRIES.map((name) => [name, ""]));
  for (const name of found.keys()) {
    const emitted = readFileSync(join(folder, `${name}.d.ts`), "utf8");
    const text = emitted.replace(/^import ".*";\n/gm, "");
    found.set(name, text);
    for (const [, path = ""] of text.matchAll(/(?:from |import\()["'](\.[^"']+)\.js["']/g)) {
      const imported = posix.join(posix.dirname(name), path);
      if (!found.has(imported)) found.set(imported, "");
    }
  }
  return found;
}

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
    for (const name of [...ENTRIES, "whole"]) {
      const code = await bundle(`web/src/${name}.ts`, {
        ...FOR_BUNDLERS,
        format,
        shares: SHARED[name],
        swaps: name === "index" ? ON_SMALL_MODULE : {},
        // Test runners that load CommonJS may have no `import()`.
        supported: { "dynamic-import": format === "esm" },
      });
      writeFileSync(join(folder, `${name}.js`), code);
    }
    for (const [name, text] of declarationsIn(emitted)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, `${name}.d.ts`), text);
    }
  }
  writeFileSync(join(dist, "cjs/package.json"), '{ "type": "commonjs" }\n');

  // A host page may be in any encoding, so the classic script is ASCII.
  const classic = await bundle("web/src/global.ts", {
    format: "iife",
    globalName: "ShuffleVerifier",
    // One file gains nothing from a second module.
    swaps: { "web/src/index.js": "web/src/whole.ts" },
    ...AS_ASCII,
  });
  writeFileSync(join(dist, "shuffle-verifier.global.js"), classic);
  const banner = { js: "#!/usr/bin/env node" };
  writeFileSync(
    join(dist, "cli.js"),
    await bundle("web/src/cli/main.ts", { format: "esm", shares: "whole", banner }),
  );
  chmodSync(join(dist, "cli.js"), 0o755);
  copyFileSync(wasmPath, join(dist, "shuffle-verifier.wasm"));
}
