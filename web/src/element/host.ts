/** The custom element: its attributes, properties and events. */
import { render } from "lit-html";
import { type ErrorDetails, isVerifierError, verifierError } from "../errors.js";
import { kebabCase } from "../form.js";
import { BET_KEYS, type Key, type Report } from "../generated.js";
import { load } from "../index.js";
import { PAGE_HOOKS, type PageHooks } from "../internal.js";
import type { Language } from "../messages/index.js";
import { messagesIn, watchLanguages } from "../messages/languages.js";
import { DEFAULT_OPERATOR } from "../operators.js";
import { styleSheet } from "../styles/sheet.js";
import type { Verifier } from "../types.js";
import { answerIn, bringIntoView } from "./answer-bar.js";
import { HostInputs } from "./host-inputs.js";
import { REFUSE_IMAGE, watchImages } from "./images.js";
import { layout, placeholder } from "./layout.js";
import { nearestLang, watchLang } from "./page-language.js";
import { Session } from "./session.js";

const FLAGS = ["lockGame", "resultOnly", "boardOnly"];
const TEXTS = ["linkBase", "theme", "operators"];
const KEY_OF_ATTRIBUTE = new Map<string, Key>(BET_KEYS.map((key) => [kebabCase(key), key]));

export function defineElement(tag: string): void {
  const darkScheme = matchMedia("(prefers-color-scheme: dark)");
  /**
   * Every HTML element has a built-in `nonce` for Content Security Policy. Under a policy, browsers
   * empty the attribute and keep its value there, so the bet's nonce is read through this getter.
   */
  const nativeNonce = Object.getOwnPropertyDescriptor(HTMLElement.prototype, "nonce")?.get;

  class ShuffleVerifier extends HTMLElement {
    static observedAttributes = [
      ...KEY_OF_ATTRIBUTE.keys(),
      ...[...FLAGS, ...TEXTS].map(kebabCase),
      "link",
      "lang",
    ];

    #root = this.attachShadow({ mode: "open" });
    #session?: Session;
    #inputs?: HostInputs;
    #failure?: ErrorDetails;
    /** Changes made before the wasm started. They are applied once there is a session. */
    #earlyChanges: ((session: Session) => void)[] = [];
    /** What the property getters return until then. */
    #earlyValues = new Map<string, unknown>();
    #language?: Language;
    /** Each ends a watch on something that the language depends on. */
    #watches: (() => void)[] = [];
    #isLoading = false;
    #isScheduled = false;
    #announcedRevision = -1;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [styleSheet()];
      const hasForm = () => !this.hasAttribute("result-only") && !this.hasAttribute("board-only");
      watchImages(this, () => this[REFUSE_IMAGE](), hasForm);
    }

    static {
      const define = (
        name: string,
        get: (self: ShuffleVerifier) => unknown,
        set: (self: ShuffleVerifier, value: unknown) => void,
      ) =>
        Object.defineProperty(ShuffleVerifier.prototype, name, {
          configurable: true,
          get() {
            return get(this);
          },
          set(value) {
            set(this, value);
          },
        });
      const input = (name: string, get: (session: Session) => unknown) =>
        define(
          name,
          (self) => (self.#session ? get(self.#session) : self.#earlyValues.get(name)),
          (self, value) => self.#set(name, value),
        );
      for (const key of BET_KEYS) input(key, (session) => session.form[key]);
      input("request", (session) => session.request());
      input("link", (session) => session.link());
      for (const name of FLAGS) {
        define(
          name,
          (self) => self.hasAttribute(kebabCase(name)),
          (self, value) => self.toggleAttribute(kebabCase(name), Boolean(value)),
        );
      }
      for (const name of TEXTS) {
        define(
          name,
          (self) => self.getAttribute(kebabCase(name)) ?? "",
          (self, value) => self.setAttribute(kebabCase(name), String(value ?? "")),
        );
      }
    }

    get report(): Report | null {
      return this.#session?.evaluation.report ?? null;
    }

    connectedCallback(): void {
      darkScheme.addEventListener("change", this.#schedule);
      this.#watches = [watchLang(this, this.#schedule), watchLanguages(this.#schedule)];
      if (!this.#isLoading) {
        this.#isLoading = true;
        this.#takeEarlyProperties();
        load().then(this.#start, (error) => {
          if (!isVerifierError(error)) throw error;
          this.#failure = error;
          this.#schedule();
        });
      }
      this.#schedule();
    }

    disconnectedCallback(): void {
      darkScheme.removeEventListener("change", this.#schedule);
      for (const end of this.#watches.splice(0)) end();
      // An element that is only being moved is reconnected before this runs, and keeps its walk.
      queueMicrotask(() => this.isConnected || this.#session?.suspend());
    }

    attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
      const key = name === "link" ? name : KEY_OF_ATTRIBUTE.get(name);
      const isHiddenNonce = key === "nonce" && value === "" && nativeNonce?.call(this);
      if (key && !(isHiddenNonce && this.#earlyValues.has(key)))
        this.#set(key, isHiddenNonce || value);
      if (name === "operators") this.#whenStarted((session) => session.setOperators(value ?? ""));
      this.#schedule();
    }

    /** Links our own page to the element, and gives it a way to scroll to the answer. */
    [PAGE_HOOKS](hooks: PageHooks): () => void {
      this.#whenStarted((session) => {
        session.hooks = hooks;
      });
      return () => this.#showAnswer();
    }

    [REFUSE_IMAGE](): void {
      this.#whenStarted((session) => {
        session.paster.refuseImage();
        // This comes after the drawing that the refusal has asked for.
        queueMicrotask(() => this.#showAnswer());
      });
    }

    #showAnswer(): void {
      if (this.#session) bringIntoView(answerIn(this.#root, this.#session));
    }

    #whenStarted(change: (session: Session) => void): void {
      if (this.#session) change(this.#session);
      else this.#earlyChanges.push(change);
    }

    /** A property set before the element was defined hides its accessor, so it is set again. */
    #takeEarlyProperties(): void {
      const own = this as unknown as Record<string, unknown>;
      const known = new Set<string>([...BET_KEYS, ...FLAGS, ...TEXTS, "request", "link"]);
      for (const name of Object.keys(this).filter((name) => known.has(name))) {
        const value = own[name];
        delete own[name];
        own[name] = value;
      }
      const nonce = nativeNonce?.call(this);
      if (nonce && !this.hasAttribute("nonce")) this.#set("nonce", nonce);
    }

    #set(name: string, value: unknown): void {
      this.#earlyValues.set(name, value);
      this.#whenStarted(() => this.#inputs?.set(name, value));
    }

    #start = (verifier: Verifier): void => {
      const session = new Session(verifier, this.#schedule);
      this.#inputs = new HostInputs(session);
      for (const change of this.#earlyChanges.splice(0)) change(session);
      this.#session = session;
      this.#schedule();
    };

    /** Draws in a microtask, so that several changes give one report, before the next paint. */
    #schedule = (): void => {
      if (this.#isScheduled) return;
      this.#isScheduled = true;
      queueMicrotask(() => {
        this.#isScheduled = false;
        if (this.isConnected) this.#draw();
      });
    };

    #draw(): void {
      const session = this.#session;
      const theme = this.getAttribute("theme");
      const wanted = [this.getAttribute("lang"), this.#language, nearestLang(this)];
      const frame = {
        t: messagesIn([...wanted, ...navigator.languages], session?.operator ?? DEFAULT_OPERATOR),
        isDark: theme === "dark" || (theme !== "light" && darkScheme.matches),
      };
      if (!session) return void render(placeholder(frame, this.#failure), this.#root);
      session.isGameLocked = this.hasAttribute("lock-game");
      session.walkIfDue();
      const switchLanguage = (language: Language) => {
        this.#language = language;
        this.#schedule();
      };
      const settings = {
        root: this.#root,
        isResultOnly: this.hasAttribute("result-only"),
        isBoardOnly: this.hasAttribute("board-only"),
        linkBase: this.getAttribute("link-base") ?? "",
        switchLanguage: this.hasAttribute("lang") ? undefined : switchLanguage,
      };
      render(layout(frame, session, settings), this.#root);
      if (session.takeRequestToShowAnswer()) this.#showAnswer();
      if (this.#announcedRevision === session.revision) return;
      this.#announcedRevision = session.revision;
      const { badInput } = session;
      this.#announce("report", this.report);
      if (badInput) this.#announce("badinput", verifierError(badInput));
    }

    #announce(name: string, detail: unknown): void {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }
  }

  customElements.define(tag, ShuffleVerifier);
}
