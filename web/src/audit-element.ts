import type { AuditReport, Form } from "./generated.js";
import { defineAuditElement } from "./history/host.js";

interface AuditEvents extends Omit<HTMLElementEventMap, "report"> {
  /** Fired whenever the report or `given` changes. */
  report: CustomEvent<AuditReport | null>;
}

export interface ShuffleAuditElement extends HTMLElement {
  /** The address of a verifier's page. With it, each finding links to its bet. */
  linkBase: string;
  /** `light` or `dark`; otherwise the browser's choice. */
  theme: string;
  /** Values for every row that lacks its own, and a chain's known hash. The user sees and edits them. */
  given: Form;
  /** The report on the present files; `null` while there is none. */
  readonly report: AuditReport | null;
  /** Adds files, as if the user had chosen or dropped them. */
  add(files: Iterable<File> | DataTransfer): Promise<void>;
  addEventListener<Name extends keyof AuditEvents>(
    type: Name,
    listener: (event: AuditEvents[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "shuffle-audit": ShuffleAuditElement;
  }
}

// A server has no registry, and a second copy of this file finds the name taken.
if (typeof customElements !== "undefined" && !customElements.get("shuffle-audit")) {
  defineAuditElement("shuffle-audit");
}
