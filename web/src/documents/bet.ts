/** One bet as a one-page report that a mediator can check. */
import type { Draw, GameInfo, Report } from "../generated.js";
import {
  adviceOnInputs,
  describeChecks,
  describeInputs,
  describeNotes,
  describePayout,
  gameName,
  isRevealed,
} from "../messages/describe.js";
import { type Messages, word } from "../messages/index.js";
import { reveal } from "../text.js";
import { viewOf } from "../views/index.js";
import { opensslCommand } from "./command.js";
import { drawnValue, formulaOf, splitDigest } from "./formula.js";
import { list, markup, type Printable, table } from "./markup.js";

/** As many as fit on the page: all of Floor is Lava's. */
const MAX_DRAWS = 152;
/** Beyond this many, the print is smaller. */
const MAX_ROOMY_DRAWS = 60;
/** Up to this many draws are written out in full. */
const MAX_LONG_DRAWS = 10;

function working(t: Messages, { working: { key, blocks, draws, seedHash }, game }: Report) {
  const w = t.working;
  const shown = draws.slice(0, MAX_DRAWS);
  const bytes = (draw: Draw) => splitDigest(blocks[draw.block]?.digest ?? "", draw)[1];
  const long = (draw: Draw) =>
    markup`<li><code>${bytes(draw)}</code> → ${formulaOf(t, draw)} → <b>${drawnValue(t, game, draw)}</b></li>`;
  const brief = (draw: Draw) =>
    markup`<li><code>${bytes(draw)}</code> ×${draw.n} → ${draw.number} → <b>${word(t, draw.value)}</b></li>`;
  const isLong = draws.length <= MAX_LONG_DRAWS;
  const used = blocks.slice(0, (shown.at(-1)?.block ?? 0) + 1);
  return markup`<h2>${w.title}</h2>
${table([[w.key, markup`<code>${reveal(key)}</code>`], ...(seedHash ? [[w.seedHash, markup`<code>${seedHash}</code>`] as const] : [])])}
<p>${w.message} → ${w.digest}</p>
<ul class="blocks">${used.map(({ message, digest }) => markup`<li><code>${reveal(message)} → ${digest}</code></li>`)}</ul>
<p>${w.legend}</p>
<ol class="${isLong ? "draws" : "draws brief"}">${shown.map(isLong ? long : brief)}</ol>
${draws.length > shown.length && markup`<p>${w.moreDraws(draws.length - shown.length)}</p>`}
<p>${w.reproduce} <code>${opensslCommand(key, blocks[0]?.message ?? "")}</code></p>`;
}

export function betDocument(
  t: Messages,
  report: Report,
  games: GameInfo[],
  link: string,
): Printable {
  const v = t.verdicts;
  const title = t.working.reportTitle(gameName(games, report.game));
  const checks = describeChecks(t, report).map(
    ({ name, state, detail }) =>
      [name, markup`<b>${state}</b>${detail && ` — ${detail}`}`] as const,
  );
  const inputs = describeInputs(t, report.inputs, games).map(
    ({ name, text, flags }) =>
      [name, markup`<code>${reveal(text)}</code>${flags && markup` <b>⚠ ${flags}</b>`}`] as const,
  );
  const payout =
    report.payout && describePayout(t, report.payout).map((row) => row.join(t.form.colon));
  const body = markup`<div class="${report.working.draws.length > MAX_ROOMY_DRAWS && "dense"}"><h1>${title}${t.form.colon}${v.titles[report.verdict]}</h1>
<p>${v.meanings[report.verdict]}</p>
${table(checks)}${list(describeNotes(t, report))}
${isRevealed(report) && markup`<p>${viewOf(report.drawing).describe(report.drawing.board, t)}</p>`}
${payout && markup`<p>${payout.join(" · ")}</p>`}
<h2>${v.inputs}</h2>
${table(inputs)}
<p>${adviceOnInputs(t, report)}</p>
${isRevealed(report) && working(t, report)}
<footer>${t.working.madeBy(report.version)} ${v.limits} ${/^https?:/.test(link) && markup`<a href="${link}">${t.working.link}</a>`}</footer></div>`;
  return { t, title, body };
}
