/** One long job at a time, with its progress bar and its cancel button. */
import { html, nothing } from "lit-html";
import { type ErrorDetails, isVerifierError, verifierError } from "../errors.js";
import type { Messages } from "../messages/index.js";
import type { JobOptions, JobProgress } from "../types.js";

export class JobSlot {
  error?: ErrorDetails;
  #controller?: AbortController;
  #progress?: JobProgress;
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get isRunning(): boolean {
    return this.#controller !== undefined;
  }

  /** Cancels any earlier job. Resolves to `undefined` if this one fails or is cancelled. */
  async run<Result>(job: (options: JobOptions) => Promise<Result>): Promise<Result | undefined> {
    this.cancel();
    const controller = new AbortController();
    this.#controller = controller;
    const onProgress = (progress: JobProgress) => {
      this.#progress = progress;
      this.#changed();
    };
    this.#changed();
    try {
      const result = await job({ signal: controller.signal, onProgress });
      return controller.signal.aborted ? undefined : result;
    } catch (error) {
      if (controller.signal.aborted) return undefined;
      this.error = isVerifierError(error)
        ? error
        : verifierError({ code: "job_failed", got: String(error) });
      return undefined;
    } finally {
      if (this.#controller === controller) this.#controller = undefined;
      this.#changed();
    }
  }

  cancel(): void {
    this.#controller?.abort();
    this.#controller = this.#progress = this.error = undefined;
  }

  view(t: Messages, title = t.form.job.working) {
    if (!this.isRunning) return nothing;
    const { done = 0, total, secondsLeft } = this.#progress ?? {};
    const cancel = () => {
      this.cancel();
      this.#changed();
    };
    const timeLeft = secondsLeft ? t.form.job.left(Math.ceil(secondsLeft)) : nothing;
    const value = total && done < total ? done : nothing;
    return html`<div class="job">
      <label>
        ${title} <span class="muted">${timeLeft}</span>
        <progress max=${total || nothing} value=${value}></progress>
      </label>
      <button type="button" @click=${cancel}>${t.form.job.cancel}</button>
    </div>`;
  }
}
