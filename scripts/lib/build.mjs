// The whole build: set-up, wasm, package and page.
import { fail } from "./run.mjs";
import { setUp } from "./setup.mjs";
import { buildWasm } from "./wasm.mjs";

/** Gives the page's gzipped size, and its budget. */
export async function build() {
  setUp();
  // These import packages, which a fresh clone has only once set-up has run.
  const { createBundler } = await import("./bundle.mjs");
  const { writePackage } = await import("./package.mjs");
  const { writePage } = await import("./page.mjs");
  const wasmPath = buildWasm();
  try {
    const bundle = await createBundler(wasmPath);
    await writePackage(bundle, wasmPath);
    return await writePage(bundle);
  } catch (error) {
    // Left uncaught, it would pass through a handler of Zopfli's, and Node would print all of
    // Zopfli's source above it.
    return fail(error instanceof Error ? String(error.stack) : String(error));
  }
}
