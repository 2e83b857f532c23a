/** The "working" panel, which shows how each hash and draw leads to the result. */
import { html, nothing, type TemplateResult } from "lit-html";
import { digestCommand, opensslCommand } from "../documents/command.js";
import { describeDeck, drawnValue, formulaOf, splitDigest } from "../documents/formula.js";
import type { Report } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { chip, foldTitle, grid, note } from "../views/parts.js";
import { facts, revealed } from "./inputs.js";
import type { Session } from "./session.js";

function steps(t: Messages, session: Session, { working, drawing }: Report): unknown {
  const w = t.working;
  const chosen = Math.min(session.display.draw ?? 0, working.draws.length - 1);
  const draw = working.draws[chosen];
  const block = working.blocks[draw?.block ?? 0];
  if (!draw || !block) return nothing;
  const [before, bytes, after] = splitDigest(block.digest, draw);
  const command = (intro: string, title: string, text: string) => html`
    ${note(intro)}
    <p><code class="command">${text}</code></p>
    <div class="controls">${session.copier.button(t, title, text)}</div>`;
  const buttons = working.draws.map((each, index) =>
    chip(
      html`<small>${index + 1}</small> ${each.levelAndTile ? each.value : drawnValue(t, each, drawing)}`,
      () => session.setDisplay({ draw: index, page: undefined }),
      index === chosen,
    ),
  );
  return html`
    ${note(w.intro)}
    <div role="group" aria-label=${w.draws}>${grid("draws", buttons)}</div>
    <div aria-live="polite">
      <h4>${w.draw(chosen + 1)}</h4>
      ${facts([
        [w.key, revealed(working.key)],
        [w.message, revealed(block.message)],
        [w.digest, html`<span class="mono digest">${before}<mark>${bytes}</mark>${after}</span>`],
        [w.float, html`<span class="mono">0x${bytes} = ${draw.word}; ÷ 2³² = ${draw.float}</span>`],
        [w.formula, formulaOf(t, draw)],
        [w.gives, html`${draw.number} → <b>${drawnValue(t, draw, drawing)}</b>`],
      ])}
      ${working.deck ? note(describeDeck(t, working.deck)) : nothing}
    </div>
    ${command(w.reproduce, t.form.copy, opensslCommand(working.key, block.message))}
    ${working.seedHash ? facts([[w.seedHash, revealed(working.seedHash)]]) : nothing}
    ${working.seedHash ? command(w.reproduceHash, w.copyHashCommand, digestCommand(working.key)) : nothing}`;
}

export function workingPanel(t: Messages, session: Session, report: Report): TemplateResult {
  const { isWorkingOpen = false, draw = 0 } = session.display;
  const onToggle = ({ target }: Event) => {
    const { open } = target as HTMLDetailsElement;
    if (open !== isWorkingOpen)
      session.setDisplay({ isWorkingOpen: open, draw: open ? draw : undefined });
  };
  return html`<details
    class="working"
    part="working"
    .open=${isWorkingOpen}
    @toggle=${onToggle}
  >
    ${foldTitle(t.working.title)}
    ${isWorkingOpen ? steps(t, session, report) : nothing}
  </details>`;
}
