/** Keeps the address bar and the browser's history in step with the page, so that Back undoes. */
import type { Form } from "../../web/src/generated.js";
import type { Draft } from "../../web/src/internal.js";

/** The build's setting: where the page is published. */
declare const PUBLIC_URL: string;

const RETRY_MS = 1000;
const PLACE_VERSION = 1;

/** What an entry of the history holds beside its address. */
export interface Place {
  tab: string;
  /** The fields of that tab's tool. */
  form?: Form;
  /** What the first tab holds that its link cannot. */
  draft?: Draft;
}

interface Entry extends Place {
  version: number;
  scrollY: number;
}

/** The address for shared links. A `file:` address opens for nobody else, so prefer PUBLIC_URL. */
export function linkBase(): string {
  return location.protocol === "file:" && PUBLIC_URL
    ? PUBLIC_URL
    : (location.href.split("#")[0] ?? "");
}

export class Navigation {
  #current: () => Place & { fragment: string };
  #written = "";
  #retry?: ReturnType<typeof setTimeout>;

  /**
   * @param current where the page is now
   * @param arrive shows a fragment, and its place unless the user has just followed a link to it
   */
  constructor(
    current: () => Place & { fragment: string },
    arrive: (fragment: string, place?: Place) => Promise<void>,
  ) {
    this.#current = current;
    const show = async () => {
      const entry: Entry | undefined =
        history.state?.version === PLACE_VERSION ? history.state : undefined;
      this.#written = "";
      await arrive(location.hash.slice(1), entry);
      if (entry?.scrollY !== undefined) scrollTo(0, entry.scrollY);
    };
    history.scrollRestoration = "manual";
    addEventListener("popstate", show);
    addEventListener("pagehide", () => this.#write("replaceState"));
    show();
  }

  /** Writes the present state into the present entry. */
  update(): void {
    if (JSON.stringify(this.#current()) !== this.#written) this.#write("replaceState");
  }

  /** Leaves the present state behind, for Back to return to. */
  push(): void {
    this.#write("replaceState");
    this.#write("pushState");
  }

  #write(method: "replaceState" | "pushState"): void {
    const current = this.#current();
    const { fragment, ...place } = current;
    const entry: Entry = { ...place, version: PLACE_VERSION, scrollY };
    clearTimeout(this.#retry);
    try {
      history[method](entry, "", fragment || location.hash ? `#${fragment}` : undefined);
      this.#written = JSON.stringify(current);
    } catch {
      // Safari refuses more than a hundred changes in a short time.
      this.#retry = setTimeout(() => this.update(), RETRY_MS);
    }
  }
}
