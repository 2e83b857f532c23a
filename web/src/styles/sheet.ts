/** The one style sheet that all elements share. Adopting it needs no `style-src` of the host. */
import boards from "./boards.css";
import controls from "./controls.css";
import result from "./result.css";
import theme from "./theme.css";

let sheet: CSSStyleSheet | undefined;

export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + controls + result + boards);
  }
  return sheet;
}
