/** Keeps the element's bet and the address bar's fragment the same. */
import type { ShuffleVerifierElement } from "../../web/src/element.js";

/** The build's setting: where the page is published. */
declare const PUBLIC_URL: string;

const BLANK = "game=dice";
const RETRY_MS = 1000;

/** The address for shared links. A `file:` address opens for nobody else, so prefer PUBLIC_URL. */
export function linkBase(): string {
  return location.protocol === "file:" && PUBLIC_URL
    ? PUBLIC_URL
    : (location.href.split("#")[0] ?? "");
}

export function followAddress(element: ShuffleVerifierElement, onNavigate: () => void): void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  const write = () => {
    const { link } = element;
    clearTimeout(retry);
    if (link === location.hash.slice(1) || (link === BLANK && !location.hash)) return;
    try {
      history.replaceState(null, "", `#${link}`);
    } catch {
      // Safari refuses more than a hundred changes in a short time.
      retry = setTimeout(write, RETRY_MS);
    }
  };
  element.link = location.hash;
  element.addEventListener("report", write);
  addEventListener("hashchange", () => {
    element.link = location.hash;
    onNavigate();
  });
}
