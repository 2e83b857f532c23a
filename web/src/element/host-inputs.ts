/** Keeps a session in step with the link, request and fields that the host page sets. */
import { attempt } from "../errors.js";
import type { Key } from "../generated.js";
import type { BetRequest } from "../types.js";
import type { Session } from "./session.js";

export class HostInputs {
  #session: Session;
  /**
   * What the host last gave as the request, or as a field that is a list. Frameworks give such an
   * object anew with each rendering, and that must neither undo the user's typing nor fire an event.
   */
  #lastGiven = new Map<Key | "request", string>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** @param name `link`, `request` or a field's key */
  set(name: string, value: unknown): void {
    if (name === "link") this.#setLink(String(value ?? ""));
    else if (name === "request") this.#setRequest((value ?? {}) as Partial<BetRequest>);
    else this.#setField(name as Key, value);
  }

  #setLink(link: string): void {
    this.#lastGiven.clear();
    const fragment = link.slice(link.indexOf("#") + 1);
    const { value: read, error } = attempt(() => this.#session.verifier.read(`#${fragment}`));
    const problem = error ?? read?.problem;
    // A link without a game must not be checked as whichever game is showing.
    const form = fragment ? { game: "", ...read?.form } : {};
    this.#session.replace(form, problem ? { error: problem, link: fragment } : undefined);
  }

  #setRequest(request: Partial<BetRequest>): void {
    const session = this.#session;
    const { value: form = {}, error } = attempt(() => session.verifier.toForm(request));
    const text = error?.message ?? JSON.stringify(form);
    const shown = attempt(() => JSON.stringify(session.verifier.toForm(session.request()))).value;
    const isSame = text === this.#lastGiven.get("request") || (text === shown && !session.fault);
    if (!isSame) this.#lastGiven.clear();
    this.#lastGiven.set("request", text);
    if (isSame) return;
    session.replace(form, error && { error });
    session.offer.followHostGame(form.game && session.form.game);
  }

  #setField(key: Key, value: unknown): void {
    const session = this.#session;
    const request = session.verifier.toRequest({ [key]: value ?? "" });
    const { value: form, error } =
      typeof value === "string"
        ? { value: { [key]: value }, error: undefined }
        : attempt(() => session.verifier.toForm(request));
    if (typeof value === "object" && value !== null) {
      const text = error?.message ?? form?.[key] ?? "";
      if (text === this.#lastGiven.get(key)) return;
      this.#lastGiven.set(key, text);
    } else {
      this.#lastGiven.delete(key);
      this.#lastGiven.delete("request");
    }
    session.setField(key, form?.[key] ?? "", error && { error });
    if (key === "game") session.offer.followHostGame(session.form.game);
  }
}
