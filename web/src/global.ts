/** The classic script: it defines the element, and `ShuffleVerifier.load`. */
import "./element.js";

export { load } from "./index.js";
