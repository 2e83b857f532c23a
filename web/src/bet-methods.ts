/** The verifier's methods for single bets, which both wasm modules have. */
import * as wasm from "../wasm/whole/glue.js";
import { wrongType } from "./errors.js";
import { toRequest } from "./form.js";
import { callWasm } from "./instance.js";
import { type InternalVerifier, type JobName, SPLIT_LISTS } from "./internal.js";

export function betMethods(): Omit<InternalVerifier, JobName> {
  return {
    version: callWasm(wasm.version),
    operators: () => JSON.parse(callWasm(wasm.operators)),
    games({ operator } = {}) {
      if (operator !== undefined && typeof operator !== "string")
        throw wrongType("operator", "string", operator);
      return JSON.parse(callWasm(() => wasm.games(operator)));
    },
    chains: () => JSON.parse(callWasm(wasm.chains)),
    verify: (request) => JSON.parse(callWasm(() => wasm.verify(request))),
    fitFormula: (request) => JSON.parse(callWasm(() => wasm.fitFormula(request))),
    read(text) {
      if (typeof text !== "string") throw wrongType("", "string", text);
      return JSON.parse(callWasm(() => wasm.readPasted(text)));
    },
    toRequest,
    toForm: (request) => callWasm(() => wasm.toForm(request)),
    toLink: (request) => callWasm(() => wasm.toLink(request)),
    [SPLIT_LISTS]: (text) => JSON.parse(callWasm(() => wasm.splitLists(text))),
  };
}
