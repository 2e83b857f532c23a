// Bundles the TypeScript, with the wasm modules and the worker's script inside.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { build, transform } from "esbuild";
import { root } from "./run.mjs";

/** @typedef {import("esbuild").BuildOptions} Options */

const BROWSERS = ["chrome105", "firefox113", "safari16.4"];

/** @type {Options} */
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  target: BROWSERS,
  platform: "neutral",
  // lit-html's Node build is its browser build, made safe to import without a document.
  conditions: ["node"],
  external: ["node:*"],
  legalComments: "eof",
  logLevel: "warning",
};

/**
 * esbuild escapes only strings, so this has it turn templates and Unicode patterns into those.
 * @type {Options}
 */
export const AS_ASCII = {
  charset: "ascii",
  supported: { "template-literal": false, "regexp-sticky-and-unicode-flags": false },
};

/**
 * zip.js tells bundlers, in a comment, to pass over its import of a codec's URL. Such comments last
 * only where whitespace does, and the consumer's bundler removes both.
 * @type {Options}
 */
export const FOR_BUNDLERS = { minify: false, minifyIdentifiers: true, minifySyntax: true };

/** For a bundle that holds web/src/index.ts. The two modules' glues have the same names for single bets. */
export const ON_SMALL_MODULE = { "web/wasm/whole/glue.js": "web/wasm/small/glue.js" };

/** @param {string} css */
export async function minifyCss(css) {
  return (await transform(css, { loader: "css", minify: true, target: BROWSERS })).code;
}

/** @param {Options} options */
async function bundleText(options) {
  const { outputFiles = [] } = await build({ ...COMMON, ...options });
  const text = outputFiles.map((file) => file.text).join("");
  const stray = options.charset === "ascii" && text.match(/\P{ASCII}.{0,60}/u)?.[0];
  if (stray) throw new Error(`Write this with escapes, since the script must be ASCII: ${stray}`);
  return text;
}

/**
 * Gives a function that bundles one entry point to text.
 * @param {Record<string, string>} modules the path of each wasm module, by its name
 */
export async function createBundler(modules) {
  /** @type {Record<string, string>} */
  const embedded = {
    worker: await bundleText({ entryPoints: ["web/src/workers/worker.ts"], format: "iife" }),
  };
  for (const [name, path] of Object.entries(modules)) {
    // Zopfli writes ordinary gzip, and the lock file fixes its version. Node's zlib is not fixed, so
    // its bytes could differ between machines.
    const gzipped = await gzipAsync(readFileSync(path), { numiterations: 1 });
    embedded[name] = Buffer.from(gzipped).toString("base64");
  }
  /**
   * @param {string} entry
   * @param {Options & { shares?: string, swaps?: Record<string, string> }} options `shares` names an
   *   entry that the bundle imports from beside it, and so shares a wasm instance with. `swaps` gives
   *   the files to take in place of others.
   */
  return (entry, { shares, swaps = {}, ...options }) => {
    /** @type {import("esbuild").Plugin} */
    const plugin = {
      name: "embed",
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^embedded:/ }, ({ path }) => ({
          path: path.slice(9),
          namespace: "embedded",
        }));
        onLoad({ filter: /./, namespace: "embedded" }, ({ path }) => ({
          contents: embedded[path],
          loader: "text",
        }));
        onLoad({ filter: /\.css$/ }, async ({ path }) => ({
          contents: await minifyCss(readFileSync(path, "utf8")),
          loader: "text",
        }));
        onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
          const name = relative(root, join(resolveDir, path)).replaceAll("\\", "/");
          if (name === `web/src/${shares}.js`) return { path: `./${shares}.js`, external: true };
          return swaps[name] ? { path: join(root, swaps[name]) } : undefined;
        });
      },
    };
    return bundleText({ entryPoints: [entry], plugins: [plugin], ...options });
  };
}

/** @typedef {Awaited<ReturnType<typeof createBundler>>} Bundler */
