import { html, noChange, nothing } from "lit-html";
import type { SideBet } from "../generated.js";
import { word } from "../messages/index.js";
import { cardRows, namesOf } from "../pictures/cards.js";
import type { BoardOf } from "../pictures/picture.js";
import { cardPieces } from "./cards.js";
import { moves, plainSum, stakeBoxes, stakeOn } from "./entry.js";
import { inlinePicture } from "./inline.js";
import { listsText } from "./lists.js";
import { chip, controls, note } from "./parts.js";
import { rowMarking, rowsSeen } from "./rows.js";
import type { Scene, View } from "./view.js";

type Board = BoardOf<"blackjack">;

const SUM_DECIMALS = 8;

const amountOf = ({ form }: Scene) =>
  plainSum(form.amount?.match(/^\D*(\d[\d.,]*)\D*$/)?.[1] ?? "");
const handsOf = ({ hands, dealer }: Board) => [...hands, dealer].map((hand) => namesOf(hand.cards));

/** After a double, a split or insurance, one screen shows the first bet and another the total. */
function aboutStake({ hands, actions }: Board, scene: Scene): unknown {
  const { t, form, edit } = scene;
  const insurance = actions.includes("insure") ? 0.5 : 0;
  const growth = hands.reduce((sum, { doubled }) => sum + (doubled ? 2 : 1), insurance);
  const amount = amountOf(scene);
  const hasSideBets = scene.lists("bets").flat().length > 1;
  if (growth === 1 || !Number(amount) || hasSideBets || form.source?.startsWith("casino"))
    return undefined;
  const answer = (title: string, main: string) =>
    chip(title, () => edit({ bets: `main:${main}` }), stakeOn(scene, "main") === main);
  const share = (Number(amount) / growth).toFixed(SUM_DECIMALS).replace(/\.?0+$/, "");
  const { question, first, total } = t.guide.stake;
  return html`<div class="question">
    <p><b>${question(amount)}</b></p>
    ${controls(question(amount), [answer(first, amount), answer(total, share)])}
  </div>`;
}

function sideBets(board: Board, scene: Scene) {
  const { t } = scene;
  const outcome = (place: string, won: SideBet | null) =>
    won && stakeOn(scene, place)
      ? note(t.boards.sideBet(word(t, place), word(t, won.hand), won.pays))
      : nothing;
  // The amount stays as it was typed. Its figure is only offered as the main bet.
  const main = amountOf(scene);
  return html`<details class="picker" .open=${scene.lists("bets").flat().length > 1 || noChange}>
    <summary>${t.boards.sideBets}</summary>
    ${stakeBoxes(scene, { main })}
    ${outcome("perfect-pairs", board.perfectPairs)}${outcome("21+3", board.threeCards)}
  </details>`;
}

function stream({ cards }: Board, scene: Scene, deal: unknown) {
  const dealt = cards.map((card, draw) => ({ card, draw, caption: draw + 1 }));
  return html`<details class="picker stream" ?open=${scene.draw !== undefined}>
    <summary>${scene.t.boards.stream}</summary>
    ${deal}${inlinePicture(cardRows(scene, dealt), cards.join(" "))}
  </details>`;
}

export const blackjack: View<Board> = {
  asDrawn: (board, { t }) =>
    board.next.length > 0 ? { first: t.guide.first.actions } : { claim: listsText(handsOf(board)) },
  play(board, scene) {
    const { assumed, assumptions } = scene.t.verdicts;
    const deal = note(html`<b>${assumed}</b> ${assumptions.blackjack_deal}`);
    return {
      controls: [
        moves(scene, "actions", board.next),
        sideBets(board, scene),
        stream(board, scene, deal),
      ],
    };
  },
  mark(board, scene) {
    const { boards, guide } = scene.t;
    const drawn = handsOf(board);
    const layer = rowMarking(scene, {
      drawn,
      pieces: cardPieces(scene),
      title: (row, count) =>
        row === count - 1 ? boards.dealer : count > 2 ? boards.hand(row + 1) : boards.you,
      canResize: true,
      canEmpty: (row, count) => count > 2 && row < count - 1,
    });
    const [[first = "", ...rest] = [], ...others] = rowsSeen(scene, drawn);
    const split = () => scene.edit({ claimed: listsText([[first], rest, ...others]) });
    const canSplit = others.length === 1 && rest.length > 0;
    return {
      ...layer,
      controls: [
        layer.controls,
        canSplit ? controls(guide.marking.split, chip(guide.marking.split, split)) : nothing,
      ],
    };
  },
  aboutStake,
};
