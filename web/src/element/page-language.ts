/** The language of the part of the host page that an element is in. */

/** The document, and each shadow root between it and the element. */
function rootsOf(element: Element): Node[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [root, ...rootsOf(root.host)] : [root];
}

export function nearestLang(element: Element): string | null {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? nearestLang(root.host) : null);
}

/** Calls `changed` when any `lang` around the element changes. Gives a function that ends the watch. */
export function watchLang(element: Element, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  for (const root of rootsOf(element))
    observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
  return () => observer.disconnect();
}
