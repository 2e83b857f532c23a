// Modules that the build makes (scripts/lib/bundle.mjs).

declare module "embedded:wasm" {
  /** The wasm module, gzipped and in base64. */
  const packed: string;
  export default packed;
}

declare module "embedded:worker" {
  /** workers/worker.ts, bundled as a classic script. */
  const source: string;
  export default source;
}

declare module "*.css" {
  const text: string;
  export default text;
}
