// The whole build: set-up, wasm, package and page.
import { fail } from "./run.mjs";
import { setUp } from "./setup.mjs";
import { buildWasm } from "./wasm.mjs";

/** Gives the gzipped size of what the page needs before a verdict, and its budget. */
export async function build() {
  setUp();
  // These import packages, which a fresh clone has only once set-up has run.
  const { createBundler } = await import("./bundle.mjs");
  const { writePackage } = await import("./package.mjs");
  const { writePage } = await import("./page.mjs");
  const modules = await buildWasm();
  try {
    const bundle = await createBundler(modules);
    await writePackage(bundle, String(modules.whole));
    return await writePage(bundle);
  } catch (error) {
    // Left uncaught, it would pass through a handler of Zopfli's, and Node would print all of
    // Zopfli's source above it.
    return fail(error instanceof Error ? String(error.stack) : String(error));
  }
}
