/** One bet as a one-page report that a mediator can check. */
import type { Draw, Report } from "../generated.js";
import {
  adviceOnInputs,
  describeChecks,
  describeInputs,
  describeMeaning,
  describeNotes,
  describePayout,
  describeVerdict,
} from "../messages/describe.js";
import { type Messages, word } from "../messages/index.js";
import { gameTitle } from "../operators.js";
import { describePicture, pictureOf, svgOf } from "../pictures/index.js";
import { LIGHT } from "../pictures/palette.js";
import { reveal, timestamp, timeText } from "../text.js";
import { digestCommand, opensslCommand } from "./command.js";
import { datedName } from "./deliver.js";
import { describeDeck, drawnValue, formulaOf, splitDigest } from "./formula.js";
import { list, markup, type Printable, table } from "./markup.js";

/** The most draws that fit on one page. It is enough for all the draws of Floor is Lava. */
const MAX_DRAWS = 152;
/** With more draws than this, the report uses smaller type. */
const MAX_ROOMY_DRAWS = 60;
/** Up to this many draws are written out in full. */
const MAX_LONG_DRAWS = 10;

function working(
  t: Messages,
  { working: { key, blocks, draws, seedHash, deck }, drawing }: Report,
) {
  const w = t.working;
  const shown = draws.slice(0, MAX_DRAWS);
  const bytes = (draw: Draw) => splitDigest(blocks[draw.block]?.digest ?? "", draw)[1];
  const item = (draw: Draw, steps: string, value: string) =>
    markup`<li><code>${bytes(draw)}</code> ${steps} → <b>${value}</b></li>`;
  const long = (draw: Draw) => item(draw, `→ ${formulaOf(t, draw)}`, drawnValue(t, draw, drawing));
  const brief = (draw: Draw) => item(draw, `×${draw.n} → ${draw.number}`, word(t, draw.value));
  const isLong = draws.length <= MAX_LONG_DRAWS;
  const used = blocks.slice(0, (shown.at(-1)?.block ?? 0) + 1);
  const digests = used.map(
    ({ message, digest }) => markup`<li><code>${reveal(message)} → ${digest}</code></li>`,
  );
  const seedHashRows = seedHash ? [[w.seedHash, markup`<code>${seedHash}</code>`] as const] : [];
  return markup`<h2>${w.title}</h2>
${table([[w.key, markup`<code>${reveal(key)}</code>`], ...seedHashRows])}
<p>${w.message} → ${w.digest}</p>
<ul class="blocks">${digests}</ul>
<p>${w.legend} ${deck && describeDeck(t, deck)}</p>
<ol class="${isLong ? "draws" : "draws brief"}">${shown.map(isLong ? long : brief)}</ol>
${draws.length > shown.length && markup`<p>${w.moreDraws(draws.length - shown.length)}</p>`}
<p>${w.reproduce} <code>${opensslCommand(key, blocks[0]?.message ?? "")}</code>
${seedHash && markup`${w.reproduceHash} <code>${digestCommand(key)}</code>`}</p>`;
}

/** A name that tells this report from those on other bets: its game, number and seed, and the time. */
export function betFileName({ game, inputs, working }: Report, date: Date): string {
  const hash = (working.seedHash ?? working.key).slice(0, 8);
  return datedName(["bet", game, inputs.nonce ?? inputs.round, hash], date, "html");
}

interface Circumstances {
  link: string;
  date: Date;
  /** What the page knows against this seed from a hash that was kept before play. */
  caution?: string;
}

export function betDocument(
  t: Messages,
  report: Report,
  { link, date, caution }: Circumstances,
): Printable {
  const v = t.verdicts;
  const title = t.working.reportTitle(gameTitle(report.game, report.gameName));
  const checks = describeChecks(t, report).map(
    ({ name, state, detail }) =>
      [name, markup`<b>${state}</b>${detail && ` — ${detail}`}`] as const,
  );
  const inputs = describeInputs(t, report).map(
    ({ name, text, flags }) =>
      [name, markup`<code>${reveal(text)}</code>${flags && markup` <b>⚠ ${flags}</b>`}`] as const,
  );
  const settled = report.payout ?? report.shownPayout;
  const payout = settled && describePayout(t, settled).map((row) => row.join(t.form.colon));
  const isDense = report.working.draws.length > MAX_ROOMY_DRAWS;
  const heading = markup`<h1>${title}${t.form.colon}${describeVerdict(t, report).title}</h1>`;
  const result = report.revealed && describePicture(t, report);
  const picture =
    result &&
    svgOf(pictureOf({ t, report, ink: LIGHT }), {
      class: "picture",
      role: "img",
      "aria-label": result,
    });
  const saved = t.working.savedOn(timeText(timestamp(date)));
  const linkToBet = /^https?:/.test(link) && markup`<a href="${link}">${t.working.link}</a>`;
  const body = markup`<div class="${isDense && "dense"}">${heading}${picture}
<p class="${report.explained && "slip"}">${describeMeaning(t, report)}</p>
${caution && markup`<p class="slip"><b>⚠ ${caution}</b></p>`}
${table(checks)}${list(describeNotes(t, report))}
${result && markup`<p>${result}</p>`}
${payout && markup`<p>${payout.join(" · ")}</p>`}
<h2>${v.inputs}</h2>
${table(inputs)}
<p>${adviceOnInputs(t, report)}</p>
${report.revealed && working(t, report)}
<footer>${saved} ${t.working.madeBy(report.version)} ${v.limits} ${linkToBet}</footer></div>`;
  return { t, title, body };
}
