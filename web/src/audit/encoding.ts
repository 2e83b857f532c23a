/*! @license chardetng, encoding_rs: Copyright Mozilla Foundation. Apache-2.0 OR MIT. Their tables: Copyright WHATWG (Apple, Google, Mozilla, Microsoft). BSD-3-Clause */
import * as wasm from "../../wasm/whole/glue.js";
import { callWasm } from "../instance.js";
import type { DecodedText } from "../internal.js";

/** The text of a small file, in whatever encoding it was saved. An audit decodes its own files. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const [text, isGuessed] = callWasm(() => wasm.decodeFile(bytes));
  return { text, isGuessed };
}
