/** One disputed bet of a case: what identifies it, both boards, and the difference in words. */
import { attempt } from "../errors.js";
import { type Finding, type Form, GAME_NAMES, type Game, type Report } from "../generated.js";
import { CASE } from "../messages/case.js";
import { describeDifferences, describeInputs, gameName } from "../messages/describe.js";
import { betOf, differenceLines, verdictName } from "../messages/describe-findings.js";
import { placeName } from "../messages/describe-pairs.js";
import { type Messages, messagesOn } from "../messages/index.js";
import { describePicture, pictureOf, svgOf, withoutClaim } from "../pictures/index.js";
import { LIGHT } from "../pictures/palette.js";
import { present, reveal } from "../text.js";
import type { Verifier } from "../types.js";
import { markup } from "./markup.js";

/** The page's own words speak to the player. */
function inThirdPerson(t: Messages): Messages {
  const { labels, player } = CASE[t.language];
  const own = Object.fromEntries(Object.entries(labels).map(([key, label]) => [key, [label, ""]]));
  const fields = { ...t.fields, texts: { ...t.fields.texts, ...own } };
  return { ...t, fields, boards: { ...t.boards, you: player } };
}

function figure(t: Messages, report: Report, caption: string) {
  const label = describePicture(t, report);
  const picture = svgOf(pictureOf({ t, report, ink: LIGHT }), { role: "img", "aria-label": label });
  return markup`<figure><figcaption>${caption}</figcaption>${picture}</figure>`;
}

function boards(t: Messages, report: Report) {
  const c = CASE[t.language];
  const { shownDrawing: drawing, differences } = report;
  const plain = withoutClaim(report);
  if (drawing)
    return [
      figure(t, { ...plain, drawing, payout: null }, c.shownBoard),
      figure(t, plain, c.trueBoard),
    ];
  return figure(t, report, differences.length > 0 ? c.markedBoard : c.trueBoard);
}

export function disputedBet(
  general: Messages,
  finding: Finding,
  verifier: Verifier,
  linkTo: (bet: Form) => string,
) {
  const game = finding.game as Game;
  const t = inThirdPerson(messagesOn(game, general.language));
  const [c, bet] = [CASE[t.language], betOf(finding)];
  const report = attempt(() => verifier.verify(verifier.toRequest(bet))).value;
  const where = report && describeDifferences(t, report.differences, report.drawing.game);
  const [named, usual = ""] = finding.hints.find(({ code }) => code === "edge_raised")?.edges ?? [];
  const sentences = present([
    ...differenceLines(t, finding, where),
    finding.hints.some(({ code }) => code === "owed_if_stopped") && c.ifStopped,
    named && c.raisedEdge(named, usual),
  ]);
  const inputs = describeInputs(t, { inputs: bet, game, gameName: GAME_NAMES[game] }).filter(
    ({ text }) => text,
  );
  const rows = inputs.map(
    ({ name, text, flags }) =>
      markup`<div><dt>${name}</dt> <dd><code>${reveal(text)}</code>${flags && markup` <b>⚠ ${flags}</b>`}</dd></div>`,
  );
  const link = linkTo(bet);
  const title = present([verdictName(t, finding), gameName(game), reveal(bet.betId ?? "")]).join(
    " · ",
  );
  return markup`<section class="bet"><h3>${title}</h3>
<p><b>${sentences.join(" ")}</b></p>
${report?.revealed && !finding.shownChecks?.isMoot && markup`<div class="boards">${boards(t, report)}</div>`}
<dl>${rows}</dl>
<p class="source">${placeName(t, finding)} ${/^https?:/.test(link) && markup`<a href="${link}">${t.working.link}</a>`}</p></section>\n`;
}
