/** Knows whether a value is half typed, so that nothing turns red before it is finished. */
import type { Key } from "../generated.js";

/** An error that appeared at once would move the button that the finger is coming down on. */
const BLUR_DELAY_MS = 200;

export class Typing {
  /** The field that is being typed in. */
  key?: Key;
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Call it with each `input` event. The value is finished on Enter, or on leaving the box. */
  notice(event: Event, key: Key): void {
    const box = event.target as HTMLElement;
    const { inputType = "" } = event as InputEvent;
    const isByKey = /^(insert(Composition)?Text|delete)/.test(inputType);
    this.key = isByKey ? key : undefined;
    box.addEventListener("blur", this.#onBlur);
    box.addEventListener("keydown", this.#onKey);
  }

  stop(): void {
    if (this.key === undefined) return;
    this.key = undefined;
    this.#changed();
  }

  #onBlur = (): void => {
    const { key } = this;
    setTimeout(() => this.key === key && this.stop(), BLUR_DELAY_MS);
  };

  #onKey = ({ key, isComposing }: KeyboardEvent): void => {
    if (key === "Enter" && !isComposing) this.stop();
  };
}
