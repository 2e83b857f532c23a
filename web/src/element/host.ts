/** The custom element: its attributes, properties and events. */
import { verifierError } from "../errors.js";
import { kebabCase } from "../form.js";
import { BET_KEYS, type Key, type Report } from "../generated.js";
import { PAGE_HOOKS, type PageHandle, type PageHooks } from "../internal.js";
import { styleSheet } from "../styles/sheet.js";
import type { Verifier } from "../types.js";
import { bringIntoView, ignoreSecondTaps } from "./attention.js";
import { HostInputs } from "./host-inputs.js";
import { watchImages } from "./images.js";
import { layout, placeOfAnswer } from "./layout.js";
import { Session } from "./session.js";
import { reflect, Shell, takeEarlyProperties } from "./shell.js";

const FLAGS = ["lockGame", "resultOnly", "boardOnly"];
const TEXTS = ["linkBase", "theme", "operators", "games", "omit"];
const KEY_OF_ATTRIBUTE = new Map<string, Key>(BET_KEYS.map((key) => [kebabCase(key), key]));

export function defineElement(tag: string): void {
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

    #shell = new Shell(this, [styleSheet()], {
      start: (verifier) => this.#start(verifier),
      draw: () => this.#session && this.#draw(this.#session),
    });
    #session?: Session;
    #inputs?: HostInputs;
    /** Changes made before the wasm started. They are applied once there is a session. */
    #earlyChanges: ((session: Session) => void)[] = [];
    /** What the property getters return until then. */
    #earlyValues = new Map<string, unknown>();
    #wasConnected = false;
    #announcedRevision = -1;

    constructor() {
      super();
      const hasForm = () => !this.hasAttribute("result-only") && !this.hasAttribute("board-only");
      watchImages(this, () => this.#refuseImage(), hasForm);
      ignoreSecondTaps(this.#shell.root);
    }

    static {
      const input = (name: string, get: (session: Session) => unknown) =>
        Object.defineProperty(ShuffleVerifier.prototype, name, {
          configurable: true,
          get(this: ShuffleVerifier) {
            return this.#session ? get(this.#session) : this.#earlyValues.get(name);
          },
          set(this: ShuffleVerifier, value: unknown) {
            this.#set(name, value);
          },
        });
      for (const key of BET_KEYS) input(key, (session) => session.form[key]);
      input("request", (session) => session.request());
      input("link", (session) => session.link());
      reflect(ShuffleVerifier.prototype, FLAGS, TEXTS);
    }

    get report(): Report | null {
      return this.#session?.evaluation.report ?? null;
    }

    connectedCallback(): void {
      if (!this.#wasConnected) {
        takeEarlyProperties(this, [...BET_KEYS, ...FLAGS, ...TEXTS, "request", "link"]);
        const nonce = nativeNonce?.call(this);
        if (nonce && !this.hasAttribute("nonce")) this.#set("nonce", nonce);
      }
      this.#wasConnected = true;
      this.#shell.connect();
    }

    disconnectedCallback(): void {
      this.#shell.disconnect();
      // An element that is only being moved is reconnected before this runs, and keeps its walk.
      queueMicrotask(() => this.isConnected || this.#session?.suspend());
    }

    attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
      const key = name === "link" ? name : KEY_OF_ATTRIBUTE.get(name);
      const isHiddenNonce = key === "nonce" && value === "" && nativeNonce?.call(this);
      if (key && !(isHiddenNonce && this.#earlyValues.has(key)))
        this.#set(key, isHiddenNonce || value);
      if (name === "operators" || name === "games")
        this.#whenStarted((session) => {
          session.offer[name === "games" ? "limit" : "list"](value ?? "");
          session.followOffer();
        });
      this.#shell.schedule();
    }

    /** Links our own page to the element. */
    [PAGE_HOOKS](hooks: PageHooks): PageHandle {
      this.#whenStarted((session) => {
        session.hooks = hooks;
      });
      return {
        showAnswer: () => this.#showAnswer(),
        draft: () => this.#session?.draft,
        resume: (draft) => this.#whenStarted((session) => session.resume(draft)),
        paste: (text) => this.#whenStarted((session) => session.paster.paste(text)),
        refuseImage: () => this.#refuseImage(),
      };
    }

    #refuseImage(): void {
      this.#whenStarted((session) => {
        session.paster.refuseImage();
        // This comes after the drawing that the refusal has asked for.
        queueMicrotask(() => this.#showAnswer());
      });
    }

    #showAnswer(): void {
      const { root } = this.#shell;
      const place = this.#session && placeOfAnswer(root, this.#session);
      if (!place) return;
      // Enter leads on to the next box. Where the form has folded away, the focus goes to the answer.
      const wasInForm = root.activeElement?.closest("form");
      const next = place.querySelector<HTMLElement>("input, select, textarea");
      if (wasInForm)
        (next ?? root.querySelector<HTMLElement>(".result"))?.focus({ preventScroll: true });
      bringIntoView(place);
    }

    #whenStarted(change: (session: Session) => void): void {
      if (this.#session) change(this.#session);
      else this.#earlyChanges.push(change);
    }

    #set(name: string, value: unknown): void {
      this.#earlyValues.set(name, value);
      this.#whenStarted(() => this.#inputs?.set(name, value));
    }

    #start(verifier: Verifier): void {
      const session = new Session(verifier, this.#shell.schedule);
      this.#inputs = new HostInputs(session);
      for (const change of this.#earlyChanges.splice(0)) change(session);
      this.#session = session;
    }

    #draw(session: Session): void {
      const shell = this.#shell;
      session.isGameLocked = this.hasAttribute("lock-game");
      session.walkIfDue();
      const t = shell.messages(session.operator);
      const settings = {
        isResultOnly: this.hasAttribute("result-only"),
        isBoardOnly: this.hasAttribute("board-only"),
        linkBase: this.getAttribute("link-base") ?? "",
        omitted:
          this.getAttribute("omit")
            ?.toLowerCase()
            .split(/[\s,]+/) ?? [],
        switchLanguage: this.hasAttribute("lang") ? undefined : shell.switchLanguage,
      };
      shell.show(t, layout(t, session, settings));
      if (session.takeRequestToShowAnswer()) this.#showAnswer();
      session.hooks.drawn?.();
      if (this.#announcedRevision === session.revision) return;
      this.#announcedRevision = session.revision;
      const { badInput } = session;
      shell.announce("report", this.report);
      if (badInput) shell.announce("badinput", verifierError(badInput));
    }
  }

  customElements.define(tag, ShuffleVerifier);
}
