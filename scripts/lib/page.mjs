// Writes www/dist: the page as one file, its hash, and the tools that made it.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { version as esbuildVersion } from "esbuild";
import { AS_ASCII, minifyCss, ON_SMALL_MODULE } from "./bundle.mjs";
import { fail, output, root } from "./run.mjs";
import { WASM_BINDGEN } from "./versions.mjs";

/**
 * For what must arrive before a bet's verdict, in gzipped bytes. It catches an accident, and is no
 * reason to bend the code.
 */
const BUDGET = 700_000;

/** @param {string} text */
const sha256 = (text) => createHash("sha256").update(text);

/** @param {import("./bundle.mjs").Bundler} bundle */
export async function writePage(bundle) {
  const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");
  const publicUrl = process.env.PUBLIC_URL ?? "";
  if (publicUrl && !/^https?:\/\/[^#\s]+$/.test(publicUrl))
    fail(`PUBLIC_URL must be a web address without #, not ${publicUrl}`);
  const define = { PUBLIC_URL: JSON.stringify(publicUrl) };
  // Browsers keep ASCII in one byte a character, and so get through the page sooner.
  const asScript = { format: /** @type {const} */ ("iife"), ...AS_ASCII };
  const swaps = { ...ON_SMALL_MODULE, "web/src/whole.js": "www/src/whole.ts" };
  const app = await bundle("www/src/main.ts", { ...asScript, define, swaps });
  const whole = await bundle("web/src/whole.ts", {
    ...asScript,
    globalName: "ShuffleVerifierWhole",
  });
  // An opening or closing script tag would change where the HTML parser ends the script.
  if (/<\/script|<script/i.test(app + whole))
    fail("The page's script holds a script tag, and cannot be inlined.");
  const style = await minifyCss(read("www/src/base.css"));
  const guard = (await bundle("www/src/guard.ts", { format: "iife", target: "es2015" })).trim();
  // In the order of need. Each runs as soon as it has arrived.
  const scripts = [guard, app, whole];
  const allowed = (/** @type {string} */ text) => `'sha256-${sha256(text).digest("base64")}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${scripts.map(allowed).join(" ")} 'wasm-unsafe-eval'`,
    `style-src ${allowed(style)}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  /** @type {Record<string, string>} */
  const parts = {
    policy,
    style: `<style>${style}</style>`,
    scripts: scripts.map((script) => `<script>${script}</script>`).join(""),
  };
  const entity = (/** @type {string} */ character) => `&#${character.codePointAt(0)};`;
  const page = read("www/index.html")
    .replace(/\P{ASCII}/gu, entity)
    .replace(/<!-- (style|scripts) -->|\{(policy)\}/g, (_, tag, name) => parts[tag ?? name] ?? "");

  const folder = join(root, "www/dist");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), page);
  const hash = sha256(page).digest("hex");
  writeFileSync(join(folder, "index.html.sha256"), `${hash}  index.html\n`);
  const tools = {
    rustc: output("rustc", ["--version"]),
    "wasm-bindgen": WASM_BINDGEN,
    esbuild: esbuildVersion,
    node: process.versions.node,
    host: `${process.platform}-${process.arch}`,
  };
  const info = {
    version: JSON.parse(read("package.json")).version,
    sha256: hash,
    publicUrl,
    tools,
  };
  writeFileSync(join(folder, "build-info.json"), `${JSON.stringify(info, null, 2)}\n`);

  const sizeOf = (/** @type {string} */ text) => gzipSync(text, { level: 9 }).length;
  const size = sizeOf(page.slice(0, page.lastIndexOf("<script>")));
  console.error(`www/dist/index.html: ${sizeOf(page)} bytes gzipped, and ${size} before a verdict`);
  return { size, budget: BUDGET };
}
