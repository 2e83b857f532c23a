/** The audit element: its attributes, properties and events. */
import { onlyImage } from "../audit/problems.js";
import { hasFiles, watchImages } from "../element/images.js";
import { reflect, Shell, takeEarlyProperties } from "../element/shell.js";
import { entries } from "../form.js";
import type { AuditReport, Form } from "../generated.js";
import { answerOf } from "../messages/describe-answer.js";
import { MESSAGES } from "../messages/index.js";
import { DEFAULT_OPERATOR } from "../operators.js";
import auditStyle from "../styles/audit.css";
import { styleSheet } from "../styles/sheet.js";
import { droppedInputs, pickedInputs } from "./folders.js";
import { auditLayout } from "./layout.js";
import { AuditState } from "./state.js";

const TEXTS = ["linkBase", "theme"];

const filled = (form: Form): Form => Object.fromEntries(entries(form).filter(([, text]) => text));

export function defineAuditElement(tag: string): void {
  const ownSheet = new CSSStyleSheet();
  ownSheet.replaceSync(auditStyle);

  class ShuffleAudit extends HTMLElement {
    static observedAttributes = ["link-base", "theme", "lang"];

    #shell = new Shell(this, [styleSheet(), ownSheet], {
      start: (verifier) => {
        const state = new AuditState(verifier, this.#shell.schedule);
        this.#state = state;
        state.give(this.#earlyGiven);
        this.#markStarted(state);
      },
      draw: () => this.#state && this.#draw(this.#state),
    });
    #state?: AuditState;
    #markStarted: (state: AuditState) => void = () => {};
    #started = new Promise<AuditState>((resolve) => {
      this.#markStarted = resolve;
    });
    #earlyGiven: Form = {};
    #announced?: { report: AuditReport | null; given: Form };

    constructor() {
      super();
      watchImages(this, async () => {
        const state = await this.#started;
        state.refusal = onlyImage();
        state.changed();
      });
      this.addEventListener("drop", (event) => {
        if (event.defaultPrevented || !hasFiles(event) || !event.dataTransfer) return;
        event.preventDefault();
        this.add(event.dataTransfer);
      });
    }

    static {
      reflect(ShuffleAudit.prototype, [], TEXTS);
    }

    get report(): AuditReport | null {
      return (!this.#state?.isStale && this.#state?.report) || null;
    }

    get given(): Form {
      return filled(this.#state?.given ?? this.#earlyGiven);
    }

    set given(form: Form) {
      this.#earlyGiven = filled(form ?? {});
      const state = this.#state;
      if (!state || JSON.stringify(this.#earlyGiven) === JSON.stringify(this.given)) return;
      [state.given, state.operator] = [{}, DEFAULT_OPERATOR];
      state.give(this.#earlyGiven);
    }

    async add(files: Iterable<File> | DataTransfer): Promise<void> {
      const inputs = await (files instanceof DataTransfer
        ? droppedInputs(files)
        : pickedInputs(files));
      (await this.#started).changeFiles((chosen) => chosen.add(inputs));
    }

    connectedCallback(): void {
      takeEarlyProperties(this, [...TEXTS, "given"]);
      addEventListener("beforeunload", this.#askIfUnsaved);
      this.#shell.connect();
    }

    disconnectedCallback(): void {
      removeEventListener("beforeunload", this.#askIfUnsaved);
      this.#shell.disconnect();
    }

    attributeChangedCallback(): void {
      this.#shell.schedule();
    }

    #askIfUnsaved = (event: BeforeUnloadEvent): void => {
      const { report, isSaved, texts } = this.#state ?? {};
      const isCase =
        report && (texts?.note.trim() || answerOf(MESSAGES.en, report).wants === "case");
      if (isCase && !isSaved) event.preventDefault();
    };

    #showAnswer = (): void => this.#shell.root.querySelector(".result")?.scrollIntoView();

    #draw(state: AuditState): void {
      const shell = this.#shell;
      state.runIfDue();
      const base = this.getAttribute("link-base")?.split("#")[0] ?? "";
      const linkTo = (bet: Form) =>
        `${base}#${state.verifier.toLink(state.verifier.toRequest(bet))}`;
      // The answer changes its height above the option that the user is changing.
      const inHand = shell.root.activeElement?.closest(".options") && shell.root.activeElement;
      const top = inHand?.getBoundingClientRect().top ?? 0;
      const t = shell.messages(DEFAULT_OPERATOR);
      shell.show(t, auditLayout(t, state, linkTo, this.#showAnswer));
      if (state.takeRequestToShowAnswer()) this.#showAnswer();
      else if (inHand?.isConnected)
        scrollBy({ top: inHand.getBoundingClientRect().top - top, behavior: "instant" });
      const now = { report: this.report, given: state.given };
      if (now.report === this.#announced?.report && now.given === this.#announced.given) return;
      this.#announced = now;
      shell.announce("report", now.report);
    }
  }

  customElements.define(tag, ShuffleAudit);
}
