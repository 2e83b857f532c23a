/** The page: the element that other sites embed, and the tools around it. */
import "../../web/src/element.js";
import { html, nothing, render } from "lit-html";
import { bringIntoView, languageButton } from "../../web/src/element/layout.js";
import { load } from "../../web/src/index.js";
import { MESSAGES } from "../../web/src/messages/index.js";
import { styleSheet } from "../../web/src/styles/sheet.js";
import type { Verifier } from "../../web/src/types.js";
import { followAddress, linkBase } from "./address.js";
import { ChainTool } from "./chain/tool.js";
import { HistoryTool } from "./history/tool.js";
import { PAGE, type PageMessages } from "./messages.js";
import pageStyle from "./page.css";
import { darkScheme, isDark, language, prefer } from "./preferences.js";
import { ScanTool } from "./scan/tool.js";
import type { Page } from "./tool.js";

type Tab = keyof PageMessages["tools"];

const THEME_ICON = html`<svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
  <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
  <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
</svg>`;

const app = document.getElementById("app") as HTMLElement;
const bet = document.createElement("shuffle-verifier");
let tab: Tab = "bet";
let verifier: Verifier | undefined;
let tools: { history: HistoryTool; chain: ChainTool; scan: ScanTool } | undefined;

function createTools(verifier: Verifier) {
  const page: Page = {
    get t() {
      return MESSAGES[language()];
    },
    get p() {
      return PAGE[language()];
    },
    verifier,
    games: verifier.games(),
    redraw: draw,
    currentBet: () => verifier.toForm(bet.request),
    openBet(form) {
      bet.request = verifier.toRequest(form);
      turnTo("bet");
      showBet(true);
    },
    showResult() {
      draw();
      bringIntoView(app.querySelector(".result"));
    },
  };
  return { history: new HistoryTool(page), chain: new ChainTool(page), scan: new ScanTool(page) };
}

/** Scrolls to the bet's next report. With `takesFocus`, the keyboard focus moves there too. */
function showBet(takesFocus = false): void {
  const show = () => {
    const result = bet.shadowRoot?.querySelector<HTMLElement>(".result") ?? null;
    if (takesFocus) result?.focus({ preventScroll: true });
    if (bet.report) bringIntoView(result);
  };
  bet.addEventListener("report", show, { once: true });
}

function turnTo(next: Tab): void {
  tab = next;
  if (next !== "bet" && verifier) {
    tools ??= createTools(verifier);
    tools[next].enter();
  }
  draw();
}

function choose(name: "language" | "theme", value: string): void {
  prefer(name, value);
  draw();
}

function draw(): void {
  const [t, p, dark] = [MESSAGES[language()], PAGE[language()], isDark()];
  document.title = p.title;
  document.documentElement.lang = bet.lang = t.tag;
  document.documentElement.classList.toggle("dark", dark);
  bet.theme = dark ? "dark" : "light";
  const tabButton = (name: Tab) => html`<button
    type="button"
    aria-current=${name === tab ? "page" : nothing}
    ?disabled=${!verifier && name !== "bet"}
    @click=${() => turnTo(name)}
  >${p.tools[name]}</button>`;
  render(
    html`<div class=${dark ? "themed dark" : "themed"}>
      <header>
        <h1>${p.title}</h1>
        ${languageButton(t, (other) => choose("language", other))}
        <button
          type="button"
          class="quiet"
          aria-label=${p.theme}
          title=${p.theme}
          aria-pressed=${dark}
          @click=${() => choose("theme", dark ? "light" : "dark")}
        >${THEME_ICON}</button>
      </header>
      <main>
        <p class="tagline">${p.tagline}</p>
        <nav aria-label=${p.toolsLabel}>${(Object.keys(p.tools) as Tab[]).map(tabButton)}</nav>
        <div ?hidden=${tab !== "bet"}>${bet}</div>
        ${tab === "bet" ? nothing : tools?.[tab].view()}
      </main>
      <footer>
        <h2>${p.provesTitle}</h2>
        <p>${p.proves} ${p.provesNot}</p>
        <p>${verifier ? p.version(verifier.version) : nothing}</p>
      </footer>
    </div>`,
    app,
  );
}

function acceptDroppedFiles(): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    turnTo("history");
    tools?.history.addFiles(event.dataTransfer?.files);
  });
}

// If the wasm cannot start, the element says why.
load().then(
  (loaded) => {
    verifier = loaded;
    draw();
  },
  () => {},
);
// A copy made with the browser's "Save page" holds the markup of that moment, so clear it.
app.replaceChildren();
const sheet = new CSSStyleSheet();
sheet.replaceSync(pageStyle);
document.adoptedStyleSheets = [styleSheet(), sheet];
bet.linkBase = linkBase();
followAddress(bet, () => {
  turnTo("bet");
  showBet();
});
showBet();
acceptDroppedFiles();
darkScheme.addEventListener("change", draw);
draw();
