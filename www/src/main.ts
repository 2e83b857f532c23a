/** The page: the element that other sites embed, and the tools around it. */
import "../../web/src/audit-element.js";
import "../../web/src/element.js";
import { html, nothing, render } from "lit-html";
import { onlyImage } from "../../web/src/audit/problems.js";
import { bringIntoView, ignoreSecondTaps, invalidField } from "../../web/src/element/attention.js";
import { Copier } from "../../web/src/element/copy.js";
import { errorText } from "../../web/src/element/field.js";
import { hasFiles, watchImages } from "../../web/src/element/images.js";
import { languageButton } from "../../web/src/element/layout.js";
import { attempt } from "../../web/src/errors.js";
import type { Form } from "../../web/src/generated.js";
import { load } from "../../web/src/index.js";
import { type InternalElement, PAGE_HOOKS } from "../../web/src/internal.js";
import { MESSAGES, messagesOn } from "../../web/src/messages/index.js";
import { allGames, OPERATORS } from "../../web/src/operators.js";
import { styleSheet } from "../../web/src/styles/sheet.js";
import type { Verifier } from "../../web/src/types.js";
import { button } from "../../web/src/views/parts.js";
import { BetsTool } from "./bets/tool.js";
import { ChainTool } from "./chain/tool.js";

import { isKeptFragment } from "./kept/format.js";
import { Keeper } from "./kept/keeper.js";
import { KeptTool } from "./kept/tool.js";
import { PAGE, type PageMessages } from "./messages.js";
import { linkBase, Navigation, type Place } from "./navigation.js";
import pageStyle from "./page.css";
import { darkScheme, isDark, language, prefer } from "./preferences.js";
import type { Page } from "./tool.js";

type Tab = keyof PageMessages["tools"];

/** The link of a form that nobody has touched. It is left out of the address. */
const BLANK = "game=dice";
const THEME_ICON = html`<svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
  <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
  <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
</svg>`;

const app = document.getElementById("app") as HTMLElement;
const bet = document.createElement("shuffle-verifier");
const audit = document.createElement("shuffle-audit");
let tab: Tab = "bet";
/** All that needs the wasm. If that cannot start, only the element is shown. */
let started: ReturnType<typeof start> | undefined;
let navigation: Navigation | undefined;
/** How many bets the last pasted seed dialog counted, for the pair with this hash. */
let counted: { hash?: string; betsMade: number | null } | undefined;
/** The tab on which an image has just been pasted or dropped. The element tells of its own. */
let tabWithImage: Tab | undefined;

const element = (bet as unknown as InternalElement)[PAGE_HOOKS]({
  caution: (form) => started?.page.keeper.caution(form),
  beforeReplace: () => navigation?.push(),
  drawn: () => navigation?.update(),
  pasted({ form, nextHash, betsMade }) {
    started?.page.keeper.notice(form, nextHash);
    if (betsMade !== null) counted = { hash: form.serverSeedHash, betsMade };
  },
});

/** Resolves once the element has drawn what it was last given. */
const betDrawn = () => new Promise<void>(queueMicrotask);

/** A link's result must not wait for the tabs that nobody has opened. */
function whenFirstUsed<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

function start(verifier: Verifier) {
  const page: Page = {
    get t() {
      return messagesOn(tab === "bet" ? bet.report?.game : currentTool()?.gameId, language());
    },
    get p() {
      return PAGE[language()];
    },
    get keeper() {
      return keeper;
    },
    verifier,
    get games() {
      return allGames(verifier);
    },
    copier: new Copier(draw),
    redraw: draw,
    leave: () => navigation?.push(),
    currentBet: () => attempt(() => verifier.toForm(bet.request)).value ?? {},
    async openBet(form) {
      turnTo("bet");
      bet.link = verifier.toLink(verifier.toRequest(form));
      await betDrawn();
      bet.shadowRoot?.querySelector<HTMLElement>(".result")?.focus({ preventScroll: true });
      element.showAnswer();
    },
    showResult() {
      draw();
      bringIntoView(invalidField(app) ?? app.querySelector(".result"));
    },
  };
  const keeper: Keeper = new Keeper(page);
  const tools = {
    bets: whenFirstUsed(() => new BetsTool(page)),
    chain: whenFirstUsed(() => new ChainTool(page)),
    kept: whenFirstUsed(() => new KeptTool(page)),
  };
  return { page, tools };
}

const currentTool = () => (tab === "bet" || tab === "history" ? undefined : started?.tools[tab]());

function currentPlace() {
  const witness = tab === "kept" && started?.tools.kept().witness;
  const fragment = witness || (bet.link === BLANK ? "" : bet.link);
  const form = tab === "history" ? audit.given : currentTool()?.fields;
  return { tab, form, draft: element.draft(), fragment };
}

/** Shows what the address and its entry in the history hold. */
async function arrive(fragment: string, place?: Place): Promise<void> {
  const isWitness = isKeptFragment(fragment);
  const isTab = place !== undefined && Object.hasOwn(PAGE.en.tools, place.tab);
  tab = isWitness ? "kept" : isTab ? (place.tab as Tab) : "bet";
  if (started) started.tools.kept().witness = isWitness ? fragment : "";
  if (place?.draft) element.resume(place.draft);
  else if (!isWitness && ((fragment || BLANK) !== bet.link || (place && element.draft())))
    bet.link = fragment || (place ? BLANK : "");
  if (place?.form && tab === "history") audit.given = place.form;
  if (place?.form) currentTool()?.restore(place.form);
  draw();
  await betDrawn();
  if (!place && fragment && !isWitness) element.showAnswer();
}

function turnTo(next: Tab): void {
  if (next === tab) return;
  navigation?.push();
  [tab, tabWithImage] = [next, undefined];
  currentTool()?.enter();
  draw();
}

function showAllBets(form: Form): void {
  turnTo("bets");
  started?.tools
    .bets()
    .take(form, counted?.hash === form.serverSeedHash ? counted?.betsMade : null);
  started?.page.showResult();
}

function choose(name: "language" | "theme", value: string): void {
  prefer(name, value);
  draw();
}

/** What the page adds to the element's result. An embedded element has none of it. */
function besideBet(page: Page) {
  const form = page.currentBet();
  const useHash = (hash: string) => {
    bet.serverSeedHash = hash;
  };
  const hasPair = form.clientSeed && bet.report?.revealed && !bet.report.shownChecks.isMoot;
  const showAll = button(page.p.bets.showAll, () => showAllBets(form));
  const kept = page.keeper.view(form, useHash);
  return html`
    ${kept === nothing ? nothing : html`<div slot="first">${kept}</div>`}
    ${hasPair ? html`<div slot="later" class="stack">${showAll}</div>` : nothing}`;
}

function draw(): void {
  const [t, p, dark] = [MESSAGES[language()], PAGE[language()], isDark()];
  const theme = dark ? "dark" : "light";
  document.title = p.title;
  document.documentElement.lang = t.tag;
  document.documentElement.classList.toggle("dark", dark);
  // Setting either would draw the element again, and a list redraws the page as it scrolls.
  for (const each of [bet, audit]) {
    if (each.lang !== t.tag) each.lang = t.tag;
    if (each.theme !== theme) each.theme = theme;
  }
  const tabButton = (name: Tab) => html`<button
    type="button"
    aria-current=${name === tab ? "page" : nothing}
    ?disabled=${!started && name !== "bet"}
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
        <nav aria-label=${p.toolsLabel}>${(Object.keys(p.tools) as Tab[]).map(tabButton)}</nav>
        <div ?hidden=${tab !== "bet"}>${bet}</div>
        ${tab === tabWithImage ? html`<div id="image" class="field"><div class="panel">${errorText(t, onlyImage())}</div></div>` : nothing}
        <div ?hidden=${tab !== "history"}>${audit}</div>
        ${currentTool()?.view()}
      </main>
      <footer>
        <p>${p.tagline}</p>
        <details>
          <summary>${p.provesTitle}</summary>
          <p>${p.proves} ${p.provesNot}</p>
          <p>${started ? p.version(started.page.verifier.version) : nothing}</p>
        </details>
      </footer>
    </div>`,
    app,
  );
  render(started && tab === "bet" ? besideBet(started.page) : nothing, bet);
  navigation?.update();
}

function refuseImage(): void {
  if (tab === "bet") {
    element.refuseImage();
    return;
  }
  tabWithImage = tab;
  draw();
  bringIntoView(document.getElementById("image"));
}

function forgetImage(): void {
  if (!tabWithImage) return;
  tabWithImage = undefined;
  draw();
}

function acceptPastesAndDrops(): void {
  watchImages(window, refuseImage);
  for (const type of ["paste", "drop"]) addEventListener(type, forgetImage, { capture: true });
  // A field must take its new value first, or the drawing would put the old one back.
  for (const type of ["input", "change"]) addEventListener(type, forgetImage);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const isInBox = (event.composedPath()[0] as Element).matches?.("input, textarea");
    if (text && tab === "bet" && !isInBox && !event.defaultPrevented) element.paste(text);
  });
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !hasFiles(event)) return;
    event.preventDefault();
    turnTo("history");
    audit.add(event.dataTransfer as DataTransfer);
  });
}

/** Takes the place of the page's first words, and of any text that was put in their box. */
async function begin(verifier?: Verifier): Promise<void> {
  const firstWords = document.getElementById("first-words");
  const early = firstWords?.querySelector("textarea")?.value;
  firstWords?.remove();
  // A copy made with the browser's "Save page" holds the markup of that moment, so clear it.
  app.replaceChildren();
  document.adoptedStyleSheets = [styleSheet(), sheet];
  acceptPastesAndDrops();
  darkScheme.addEventListener("change", draw);
  addEventListener("storage", draw);
  draw();
  // The element starts once it is drawn. If the wasm cannot start, it says why.
  if (!verifier) return;
  await load();
  started = start(verifier);
  navigation = new Navigation(currentPlace, arrive);
  if (early) element.paste(early);
}

app.dataset.isParsed = "";
const sheet = new CSSStyleSheet();
sheet.replaceSync(pageStyle);
bet.linkBase = audit.linkBase = linkBase();
bet.operators = OPERATORS.join(" ");
// Given before the wasm starts, a link spares the element the drawing of its blank form.
if (!isKeptFragment(location.hash.slice(1))) bet.link = location.hash;
bet.addEventListener("report", draw);
audit.addEventListener("report", () => navigation?.update());
// A finding's link opens in the first tab, so that the audit stays.
audit.addEventListener("click", (event) => {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLAnchorElement) || !started) return;
  event.preventDefault();
  started.page.openBet(started.page.verifier.read(target.hash).form);
});
ignoreSecondTaps(app);
load().then(begin, () => begin());
