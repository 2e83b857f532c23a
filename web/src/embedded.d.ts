// Modules that the build makes (scripts/lib/bundle.mjs).

/** The wasm module of that name in wasm-pack.toml, gzipped and in base64. */
declare module "embedded:*" {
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
