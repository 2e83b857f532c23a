/** Correcting a result that is rows of pieces, such as hands of cards. It starts as it was drawn. */
import { html, nothing } from "lit-html";
import { word } from "../messages/index.js";
import { listsText } from "./lists.js";
import { pieceQuestion, settle } from "./marking.js";
import { chip, classes, note } from "./parts.js";
import type { Layer, Scene, View } from "./view.js";

/** What the pieces of a row can be. */
export interface Pieces {
  face(piece: string): unknown;
  /** The name that a screen reader announces. */
  name(piece: string): string;
  picker(onPick: (piece: string) => void): unknown;
}

export interface Rows {
  drawn: string[][];
  pieces: Pieces;
  title?(index: number, count: number): string;
  /** Whether a row may have been longer or shorter than it is drawn. */
  canResize?: boolean;
  /** Whether this row may lose its last piece, and go. */
  canEmpty?(index: number, count: number): boolean;
}

/** Pieces that are one of a few words or figures. */
export function wordPieces(
  { t }: Scene,
  words: string[],
  name = (piece: string) => word(t, piece),
): Pieces {
  return {
    face: name,
    name,
    picker: (onPick) => words.map((each) => chip(name(each), () => onPick(each))),
  };
}

/** The view of a result that is one row of pieces, and has no moves on its picture. */
export function rowView<Board>(
  drawnOf: (board: Board, scene: Scene) => string[],
  piecesOf: (board: Board, scene: Scene) => Pieces,
  canResize = false,
): View<Board> {
  return {
    asDrawn: (board, scene) => ({ claim: drawnOf(board, scene).join(" ") }),
    mark: (board, scene) =>
      rowMarking(scene, {
        drawn: [drawnOf(board, scene)],
        pieces: piecesOf(board, scene),
        canResize,
      }),
  };
}

/** The rows as corrected so far. A claim that does not say which row each piece is in is no start. */
export function rowsSeen({ lists, form }: Scene, drawn: string[][]): string[][] {
  const claimed = form.claimed ? lists("claimed") : [];
  return claimed.length >= Math.min(drawn.length, 2) ? claimed : drawn;
}

export function rowMarking(
  scene: Scene,
  { drawn, pieces, title, canResize, canEmpty }: Rows,
): Layer {
  const { t, selected, point } = scene;
  const texts = t.guide.marking;
  const rows = rowsSeen(scene, drawn);
  const titleOf = (row: number) => title?.(row, rows.length) ?? "";
  const places = rows.flatMap((list, row) =>
    [...list, ...(canResize ? [undefined] : [])].map((piece, at) => {
      const place = piece ? texts.place(at + 1) : texts.oneMore;
      return { row, at, piece, name: [titleOf(row), place].filter(Boolean).join(t.form.comma) };
    }),
  );
  const pieceButton = ({ row, at, piece, name }: (typeof places)[number], index: number) => {
    // Rows are matched from the last, since a split adds one before the dealer's.
    const isChanged = piece && piece !== drawn.at(row - rows.length)?.[at];
    return html`<button
      type="button"
      class=${classes("piece", isChanged && "changed", !piece && "add")}
      aria-label=${piece ? name + t.form.colon + pieces.name(piece) : name}
      aria-pressed=${index === selected}
      @click=${() => point({ selected: index === selected ? undefined : index })}
    >${piece ? pieces.face(piece) : "+"}</button>`;
  };
  const buttons = places.map(pieceButton);
  const inPlaceOfPicture = rows.map(
    (_, row) => html`<div class="pieces">
      ${title ? html`<b>${titleOf(row)}</b>` : nothing}
      ${buttons.filter((_, index) => places[index]?.row === row)}
    </div>`,
  );
  const layer = { inPlaceOfPicture, controls: note(texts.piece) };
  const place = places[selected ?? -1];
  if (!place) return layer;
  const put = (...replacement: string[]) => {
    const changed = rows.map((list) => [...list]);
    changed[place.row]?.splice(place.at, 1, ...replacement);
    settle(scene, listsText(changed.filter((list) => list.length > 0)));
  };
  const isLastOfRow = rows[place.row]?.length === 1 && !canEmpty?.(place.row, rows.length);
  const removal =
    canResize && place.piece && !isLastOfRow ? chip(texts.notThere, () => put()) : nothing;
  return { ...layer, question: pieceQuestion(scene, place.name, [pieces.picker(put), removal]) };
}
