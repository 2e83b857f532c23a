/** The classic script: it defines the elements, and the functions of `ShuffleVerifier`. */
import "./audit-element.js";
import "./element.js";

export { load } from "./index.js";
export { addLanguage, describe, toSvg } from "./render.js";
