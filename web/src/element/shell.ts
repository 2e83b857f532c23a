/** What both elements do alike: start the wasm, follow the language and theme, and draw. */
import { html, render } from "lit-html";
import { type ErrorDetails, isVerifierError } from "../errors.js";
import { kebabCase } from "../form.js";
import { load } from "../index.js";
import type { Language, Messages } from "../messages/index.js";
import { messagesIn, watchLanguages } from "../messages/languages.js";
import { DEFAULT_OPERATOR, type Operator } from "../operators.js";
import type { Verifier } from "../types.js";
import { errorText } from "./field.js";
import { nearestLang, watchLang } from "./page-language.js";

interface Inside {
  start(verifier: Verifier): void;
  /** It is called only once `start` has been. */
  draw(): void;
}

/** Gives an element a property for each of these attributes. */
export function reflect(prototype: HTMLElement, flags: string[], texts: string[]): void {
  for (const name of [...flags, ...texts]) {
    const [attribute, isFlag] = [kebabCase(name), flags.includes(name)];
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: HTMLElement) {
        return isFlag ? this.hasAttribute(attribute) : (this.getAttribute(attribute) ?? "");
      },
      set(this: HTMLElement, value: unknown) {
        if (isFlag) this.toggleAttribute(attribute, Boolean(value));
        else this.setAttribute(attribute, String(value ?? ""));
      },
    });
  }
}

/** A property that was set before the element was defined hides its accessor, so it is set again. */
export function takeEarlyProperties(element: HTMLElement, known: string[]): void {
  const own = element as unknown as Record<string, unknown>;
  for (const name of Object.keys(element).filter((name) => known.includes(name))) {
    const value = own[name];
    delete own[name];
    own[name] = value;
  }
}

export class Shell {
  readonly root: ShadowRoot;
  #element: HTMLElement;
  #inside: Inside;
  #darkScheme = matchMedia("(prefers-color-scheme: dark)");
  #state: "new" | "loading" | "started" = "new";
  #failure?: ErrorDetails;
  #language?: Language;
  /** Each ends a watch on something that the language depends on. */
  #watches: (() => void)[] = [];
  #isScheduled = false;

  constructor(element: HTMLElement, sheets: CSSStyleSheet[], inside: Inside) {
    [this.#element, this.#inside] = [element, inside];
    this.root = element.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = sheets;
  }

  connect(): void {
    this.#darkScheme.addEventListener("change", this.schedule);
    this.#watches = [watchLang(this.#element, this.schedule), watchLanguages(this.schedule)];
    this.schedule();
    if (this.#state !== "new") return;
    this.#state = "loading";
    const start = (verifier: Verifier) => {
      this.#inside.start(verifier);
      this.#state = "started";
      this.schedule();
    };
    load().then(start, (error) => {
      if (!isVerifierError(error)) throw error;
      this.#failure = error;
      this.schedule();
    });
  }

  disconnect(): void {
    this.#darkScheme.removeEventListener("change", this.schedule);
    for (const end of this.#watches.splice(0)) end();
  }

  /** Draws in a microtask, so that several changes give one report, before the next paint. */
  schedule = (): void => {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      if (!this.#element.isConnected) return;
      if (this.#state === "started") return this.#inside.draw();
      const t = this.messages(DEFAULT_OPERATOR);
      this.show(
        t,
        html`<div class="panel">${this.#failure ? errorText(t, this.#failure) : t.form.loading}</div>`,
      );
    });
  };

  messages(operator: Operator): Messages {
    const wanted = [this.#element.getAttribute("lang"), this.#language, nearestLang(this.#element)];
    return messagesIn([...wanted, ...navigator.languages], operator);
  }

  switchLanguage = (language: Language): void => {
    this.#language = language;
    this.schedule();
  };

  show(t: Messages, content: unknown): void {
    const theme = this.#element.getAttribute("theme");
    const isDark = theme === "dark" || (theme !== "light" && this.#darkScheme.matches);
    render(
      html`<div class=${isDark ? "themed dark" : "themed"} lang=${t.tag}>${content}</div>`,
      this.root,
    );
  }

  announce(name: string, detail: unknown): void {
    this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
