// The whole build: set-up, wasm, package and page.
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
  const bundle = await createBundler(wasmPath);
  await writePackage(bundle, wasmPath);
  return writePage(bundle);
}
