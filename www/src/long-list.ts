/** A scrolling list of any length. Only the rows near the visible ones are in the DOM. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { inputValue } from "../../web/src/element/field.js";
import { range } from "../../web/src/pictures/shapes.js";

/** The list's greatest height, as in page.css. */
const HEIGHT_PX = 420;
/** Rows drawn beyond each edge, so that a flick does not outrun them. */
const SPARE_ROWS = 8;
/**
 * Browsers cap an element's height, and scaling a million rows into it would make a finger's
 * smallest move skip several. So the list scrolls through a stretch of this many rows at their true
 * height, and the stretch moves on when its end comes near.
 */
const STRETCH_ROWS = 20_000;
const NEAR_END_ROWS = 200;

export class LongList {
  #rowPx: number;
  #redraw: () => void;
  #count = 0;
  /** The row at the top edge, with the fraction of it that is scrolled away. */
  #top = 0;
  /** The first row of the stretch. */
  #base = 0;
  /** The element whose scroll position is known to agree with `#top`. */
  #settled?: Element;

  constructor(rowPx: number, redraw: () => void) {
    this.#rowPx = rowPx;
    this.#redraw = redraw;
  }

  goTo(index: number): void {
    this.#top = Math.max(0, index);
    this.#settled = undefined;
    this.#redraw();
  }

  #onScroll = ({ target }: Event): void => {
    if (target !== this.#settled) return;
    const before = Math.floor(this.#top);
    this.#top = this.#base + (target as Element).scrollTop / this.#rowPx;
    const [above, below] = [this.#top - this.#base, this.#base + STRETCH_ROWS - this.#top];
    const hasMoreBelow = this.#base + STRETCH_ROWS < this.#count;
    if ((this.#base > 0 && above < NEAR_END_ROWS) || (hasMoreBelow && below < NEAR_END_ROWS))
      this.goTo(this.#top);
    else if (Math.floor(this.#top) !== before) this.#redraw();
  };

  /** A list that was drawn anew, as after a visit to another tab, returns to where it was. */
  #settle(scroller: Element | undefined): void {
    if (!scroller || scroller === this.#settled) return;
    queueMicrotask(() => {
      scroller.scrollTop = (this.#top - this.#base) * this.#rowPx;
      this.#settled = scroller;
    });
  }

  view(name: string, count: number, row: (index: number) => unknown): TemplateResult {
    const visible = Math.ceil(HEIGHT_PX / this.#rowPx);
    this.#count = count;
    this.#top = Math.min(this.#top, Math.max(0, count - HEIGHT_PX / this.#rowPx));
    if (!this.#settled) {
      const centred = Math.floor(this.#top) - STRETCH_ROWS / 2;
      this.#base = Math.max(0, Math.min(centred, count - STRETCH_ROWS));
    }
    const first = Math.max(this.#base, Math.floor(this.#top) - SPARE_ROWS);
    const end = Math.min(count, this.#base + STRETCH_ROWS);
    const indexes = range(Math.min(visible + 2 * SPARE_ROWS, end - first), first);
    const item = (index: number) =>
      html`<li aria-posinset=${index + 1} aria-setsize=${count}>${row(index)}</li>`;
    // The page's Content Security Policy forbids a `style` attribute, but allows the property.
    const size =
      `height:${(end - this.#base) * this.#rowPx}px;grid-auto-rows:${this.#rowPx}px;` +
      `padding-top:${(first - this.#base) * this.#rowPx}px`;
    const slider = html`<input
      type="range"
      class="slider"
      aria-label=${name}
      max=${count - 1}
      .value=${live(String(Math.floor(this.#top)))}
      @input=${(event: Event) => this.goTo(Number(inputValue(event)))}
    />`;
    return html`
      <div
        class="scroller"
        role="region"
        aria-label=${name}
        tabindex="0"
        ${ref((scroller) => this.#settle(scroller))}
        @scroll=${this.#onScroll}
      >
        <ul .style=${size}>${repeat(indexes, (index) => index, item)}</ul>
      </div>
      ${count > 10 * visible ? slider : nothing}`;
  }
}
