// The whole build: set-up, wasm, package and page.
import { setUp } from "./setup.mjs";
import { buildWasm } from "./wasm.mjs";

export async function build() {
  const settings = await setUp();
  // These import packages, which a fresh clone has only once set-up has run.
  const { createBundler } = await import("./bundle.mjs");
  const { writePackage } = await import("./package.mjs");
  const { writePage } = await import("./page.mjs");
  const wasmPath = buildWasm(settings);
  const bundle = await createBundler(wasmPath);
  await writePackage(bundle, wasmPath);
  return { settings, page: await writePage(bundle, settings) };
}
