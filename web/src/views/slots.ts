import { html, nothing } from "lit-html";
import type { BoardOf } from "../pictures/picture.js";
import { spinShown, symbolName } from "../pictures/slots.js";
import { typedFigure } from "./entry.js";
import { listsText } from "./lists.js";
import { chip, namedControls, note } from "./parts.js";
import { rowMarking, wordPieces } from "./rows.js";
import type { Scene, View } from "./view.js";

type Board = BoardOf<"slots">;

const symbolsOf = ({ spins }: Board) => spins.map(({ reels }) => reels.flat());

function pager(board: Board, scene: Scene): unknown {
  const shown = spinShown(board, scene);
  const page = ({ wins }: Board["spins"][number], index: number) =>
    chip(
      `${index + 1}${wins.length > 0 ? "★" : ""}`,
      () => scene.point({ page: index, selected: undefined }),
      index === shown,
    );
  return board.spins.length > 1
    ? html`<div class="pagers">${namedControls(scene.t.further.slots.spins, board.spins.map(page))}</div>`
    : nothing;
}

export const slots: View<Board> = {
  asDrawn: (board, scene) =>
    spinShown(board, scene) === board.spins.length - 1
      ? { claim: listsText(symbolsOf(board)) }
      : { first: scene.t.further.slots.first },
  play(board, scene) {
    const { t } = scene;
    const wins = board.spins[spinShown(board, scene)]?.wins ?? [];
    const lines =
      wins.length > 0 ? t.further.slots.lines(wins.map(({ line }) => line).join(t.form.comma)) : "";
    return { controls: [pager(board, scene), note(`${lines} ${t.further.slots.numbered}`)] };
  },
  mark(board, scene) {
    const [drawn, index] = [symbolsOf(board), spinShown(board, scene)];
    const seen = scene.form.claimed ? scene.lists("claimed") : drawn;
    // A claim of stops, or of other spins than these, has no place on these reels.
    if (String(seen.map((spin) => spin.length)) !== String(drawn.map((spin) => spin.length)))
      return typedFigure(scene);
    const reels = board.spins[index]?.reels ?? [];
    const symbols = [...(seen[index] ?? [])];
    const reelsSeen = reels.map((reel) => symbols.splice(0, reel.length));
    const ofSpin: Scene = {
      ...scene,
      form: { claimed: listsText(reelsSeen) },
      lists: () => reelsSeen,
      point: (changes) => scene.point({ page: index, ...changes }),
      edit({ claimed = "" }) {
        const spin = claimed.split(/[ /]+/);
        scene.edit({ claimed: listsText(seen.map((other, at) => (at === index ? spin : other))) });
      },
    };
    const layer = rowMarking(ofSpin, {
      drawn: reels,
      pieces: wordPieces(scene, scene.choicesOf("claimed"), symbolName),
      title: (reel) => scene.t.further.slots.reel(reel + 1),
    });
    const inPlaceOfPicture = html`<div class="reels">${layer.inPlaceOfPicture}</div>`;
    return { ...layer, inPlaceOfPicture, controls: [pager(board, scene), layer.controls] };
  },
};
