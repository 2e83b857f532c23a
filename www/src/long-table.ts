/** A scrolling table of any length. Only the visible rows are in the DOM. */
import { html, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { range } from "../../web/src/views/parts.js";

/** These two match page.css. */
const ROW_PX = 30;
const VISIBLE_ROWS = 12;
/** Browsers cap an element's height, so beyond this the scroll position is scaled. */
const MAX_PX = 6_000_000;

export class LongTable {
  first = 0;
  #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  visible(count: number): number[] {
    return range(
      Math.min(VISIBLE_ROWS, count),
      Math.max(0, Math.min(this.first, count - VISIBLE_ROWS)),
    );
  }

  view(
    name: string,
    headers: string[],
    count: number,
    cells: (index: number) => unknown[],
  ): TemplateResult {
    const hidden = Math.max(0, count - VISIBLE_ROWS);
    const travel = Math.min(hidden * ROW_PX, MAX_PX);
    const onScroll = ({ target }: Event) => {
      const { scrollTop, scrollHeight, clientHeight } = target as HTMLElement;
      this.first = Math.round((hidden * scrollTop) / (scrollHeight - clientHeight || 1));
      this.#redraw();
    };
    const headerCells = headers.map((header) => html`<th scope="col">${header}</th>`);
    const row = (index: number) => html`<tr aria-rowindex=${index + 2}>
      ${cells(index).map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
    // The page's Content Security Policy forbids a `style` attribute, but allows `setProperty`.
    const setHeight = (element?: Element) =>
      (element as HTMLElement | undefined)?.style.setProperty("height", `${travel}px`);
    return html`<div
      class=${hidden > 0 ? "scroller" : "scroller short"}
      role="region"
      aria-label=${name}
      tabindex="0"
      @scroll=${onScroll}
    >
      <table aria-rowcount=${count + 1}>
        <thead><tr aria-rowindex="1">${headerCells}</tr></thead>
        <tbody>${this.visible(count).map(row)}</tbody>
      </table>
      <div ${ref(setHeight)}></div>
    </div>`;
  }
}
