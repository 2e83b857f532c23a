import { defineElement } from "./element/host.js";

export type { ShuffleVerifierElement } from "./element-types.js";

// A server has no registry, and a second copy of this file finds the name taken.
if (typeof customElements !== "undefined" && !customElements.get("shuffle-verifier")) {
  defineElement("shuffle-verifier");
}
