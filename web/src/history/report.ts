/** An audit's findings, luck and details, each of which opens on request. */
import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { luckChart } from "../documents/luck-chart.js";
import { inputValue } from "../element/field.js";
import { attempt } from "../errors.js";
import type { AuditReport, Form } from "../generated.js";
import { AUDIT } from "../messages/audit.js";
import { detailSections } from "../messages/describe-audit.js";
import { type Entry, entriesOf } from "../messages/describe-findings.js";
import { luckProse } from "../messages/describe-luck.js";
import { type Messages, messagesOn } from "../messages/index.js";
import { describePicture, pictureOf } from "../pictures/index.js";
import { THEMED } from "../pictures/palette.js";
import { grouped } from "../text.js";
import { inlinePicture } from "../views/inline.js";
import { button, lines, note } from "../views/parts.js";
import { HISTORY } from "./messages.js";
import type { AuditState } from "./state.js";

/** With no more entries than this, there is nothing to search. */
const FEW_ENTRIES = 10;

const entriesMade = new WeakMap<AuditReport, { language: string; entries: Entry[] }>();

function entriesIn(t: Messages, report: AuditReport): Entry[] {
  const made = entriesMade.get(report);
  if (made?.language === t.tag) return made.entries;
  const entries = entriesOf(t, report);
  entriesMade.set(report, { language: t.tag, entries });
  return entries;
}

function board(general: Messages, { verifier }: AuditState, bet: Form): unknown {
  const report = attempt(() => verifier.verify(verifier.toRequest(bet))).value;
  if (!report?.revealed || report.shownChecks.isMoot) return nothing;
  const t = messagesOn(report.game, general.language);
  return inlinePicture(pictureOf({ t, report, ink: THEMED }), describePicture(t, report));
}

export function findingsPanel(
  t: Messages,
  state: AuditState,
  report: AuditReport,
  linkTo: (bet: Form) => string,
) {
  const [a, h, { listing }] = [AUDIT[t.language], HISTORY[t.language], state];
  const entries = entriesIn(t, report);
  if (entries.length === 0) return nothing;
  const wanted = [...entries.entries()].filter(([, { title }]) =>
    title.toLowerCase().includes(listing.search.trim().toLowerCase()),
  );
  const details = (entry: Entry) => {
    const link = entry.bet && linkTo(entry.bet);
    return html`${entry.lines().map((line) => html`<p>${line}</p>`)}
      ${entry.bet ? board(t, state, entry.bet) : nothing}
      ${link && !link.startsWith("#") ? html`<p><a href=${link} target="_blank" rel="noreferrer">${h.open}</a></p>` : nothing}`;
  };
  const item = ([index, entry]: [number, Entry]) => {
    const onToggle = ({ target }: Event) => {
      listing.open[(target as HTMLDetailsElement).open ? "add" : "delete"](index);
      state.changed();
    };
    const isOpen = listing.open.has(index);
    return html`<li class=${entry.tone}>
      <details .open=${isOpen} @toggle=${onToggle}>
        <summary>${entry.title}</summary>
        ${isOpen ? details(entry) : nothing}
      </details>
    </li>`;
  };
  const onSearch = (event: Event) => {
    listing.search = inputValue(event);
    state.changed();
  };
  const showMore = () => {
    listing.shown *= 4;
    state.changed();
  };
  const search = html`<div class="field">
    <label for="search">${h.search}</label>
    <input id="search" type="search" .value=${listing.search} @input=${onSearch} />
  </div>`;
  const { total, verified, incomplete } = report.summary;
  const [listed, all] = [report.findings.length, total - verified - incomplete];
  return html`<div class="panel" part="findings">
    <h3>${a.findings}</h3>
    ${listed < all ? note(a.listed(grouped(listed), grouped(all))) : nothing}
    ${entries.length > FEW_ENTRIES ? search : nothing}
    <ol class="findings">${wanted.slice(0, listing.shown).map(item)}</ol>
    ${wanted.length > listing.shown ? button(h.more, showMore) : nothing}
  </div>`;
}

export function luckPanel(t: Messages, report: AuditReport): unknown {
  const { words, currencies, notes } = luckProse(t, report, "you");
  const ofCurrency = ({ total, text, games }: (typeof currencies)[number]) =>
    html`<details class="currency">
      <summary>${text}</summary>
      ${unsafeHTML(luckChart(total, words).text)}
      ${lines(games.map((game) => game.text))}
      ${notes.map(note)}
    </details>`;
  if (currencies.length === 0) return nothing;
  return html`<div class="panel" part="luck"><h3>${words.title}</h3>${currencies.map(ofCurrency)}</div>`;
}

export function detailsPanel(t: Messages, report: AuditReport, exports: unknown): TemplateResult {
  const sections = detailSections(t, report).map(
    ([title, texts]) => html`<h4>${title}</h4>${lines(texts)}`,
  );
  return html`<details class="panel" part="details">
    <summary>${AUDIT[t.language].details}</summary>
    ${sections}${exports}
  </details>`;
}
