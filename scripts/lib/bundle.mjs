// Bundles the TypeScript, with the wasm module and the worker's script inside.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { xz } from "@napi-rs/lzma";
import { build, transform } from "esbuild";
import { root } from "./run.mjs";

/** @typedef {import("esbuild").BuildOptions} Options */

const BROWSERS = ["chrome103", "firefox113", "safari16.4"];

/** @type {Options} */
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  target: BROWSERS,
  platform: "neutral",
  mainFields: ["module", "main"],
  // lit-html's Node build is its browser build, made safe to import without a document.
  conditions: ["node"],
  external: ["node:*"],
  legalComments: "eof",
  logLevel: "warning",
};

/** @param {string} css */
export async function minifyCss(css) {
  return (await transform(css, { loader: "css", minify: true, target: BROWSERS })).code;
}

/** @param {Options} options */
async function bundleText(options) {
  const { outputFiles = [] } = await build({ ...COMMON, ...options });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * Gives a function that bundles one entry point to text.
 * @param {string} wasmPath
 */
export async function createBundler(wasmPath) {
  const wasm = readFileSync(wasmPath);
  const gzipped = gzipSync(wasm, { level: 9, memLevel: 9 });
  // The header's byte for the operating system would differ between machines.
  gzipped[9] = 255;
  const worker = await bundleText({ entryPoints: ["web/src/workers/worker.ts"], format: "iife" });
  /**
   * @param {string} entry
   * @param {Options & { sharesIndex?: boolean, isPage?: boolean }} options with `sharesIndex`, the bundle imports the
   *   default entry beside it, and so shares its wasm instance; with `isPage`, the wasm is packed with xz
   */
  return (entry, { sharesIndex, isPage, ...options }) => {
    /** @type {Record<string, string>} */
    const embedded = {
      worker,
      wasm: (isPage ? xz.compressSync(wasm) : gzipped).toString("base64"),
    };
    /** @type {import("esbuild").Plugin} */
    const plugin = {
      name: "embed",
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^embedded:/ }, ({ path }) => ({
          path: path.slice(9),
          namespace: "embedded",
        }));
        onLoad({ filter: /./, namespace: "embedded" }, ({ path }) => ({
          contents: embedded[path] ?? "",
          loader: "text",
        }));
        onResolve({ filter: /^\.\/unpack\.js$/ }, () =>
          isPage ? { path: join(root, "www/src/unpack.ts") } : undefined,
        );
        // xz-decompress asks for Node's streams, and uses the browser's where they exist.
        onResolve({ filter: /^stream\/web$/ }, () => ({ path: "nothing", namespace: "embedded" }));
        onLoad({ filter: /\.css$/ }, async ({ path }) => ({
          contents: await minifyCss(readFileSync(path, "utf8")),
          loader: "text",
        }));
        // The templates' indentation is a tenth of the script, and HTML ignores it.
        onLoad({ filter: /\.ts$/ }, ({ path }) => {
          const source = readFileSync(path, "utf8");
          return {
            contents: source.includes('"lit-html"') ? source.replace(/\n +/g, "\n") : source,
            loader: "ts",
          };
        });
        onResolve({ filter: /^\.\.?\/index\.js$/ }, ({ path, resolveDir }) => {
          const isEntry = join(resolveDir, path) === join(root, "web/src/index.js");
          return sharesIndex && isEntry ? { path: "./index.js", external: true } : undefined;
        });
      },
    };
    return bundleText({ entryPoints: [entry], plugins: [plugin], ...options });
  };
}

/** @typedef {Awaited<ReturnType<typeof createBundler>>} Bundler */
