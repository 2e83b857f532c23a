/** The classic script: it defines the element, and the functions of `ShuffleVerifier`. */
import "./element.js";

export { load } from "./index.js";
export { addLanguage, describe, toSvg } from "./render.js";
