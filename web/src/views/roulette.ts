import { html } from "lit-html";
import { type Messages, word } from "../messages/index.js";
import type { BoardOf } from "../pictures/picture.js";
import { hasTable, TABLE_PAGE, TABLE_TOP } from "../pictures/roulette.js";
import { isOn, type Place, placesOf } from "../pictures/roulette-table.js";
import { stakeBox, typedFigure } from "./entry.js";
import { chip, controls, note } from "./parts.js";
import type { View } from "./view.js";

function nameOf(t: Messages, { id, kind, numbers }: Place): string {
  if (id.startsWith("column")) return t.boards.column(Number(id.at(-1)));
  if (kind === "number" || kind === "outside") return word(t, id);
  return `${t.boards.places[kind]} ${numbers.join(t.form.comma)}`;
}

export const roulette: View<BoardOf<"roulette">> = {
  isFigure: true,
  asDrawn: ({ pocket }) => ({ claim: String(pocket) }),
  play(board, scene) {
    const { t, edit, point, chip: stake = "1" } = scene;
    const showTable = () => point({ page: TABLE_PAGE });
    if (!hasTable(board, scene))
      return { controls: controls(t.boards.showTable, chip(t.boards.showTable, showTable)) };
    // The board lists the bets in the order of the field.
    const written = scene.lists("bets").flat();
    const spots = placesOf(board.red).map((place) => {
      const isPlaced = board.bets.map((bet) => isOn(place, bet));
      const isPressed = isPlaced.includes(true);
      const bets = isPressed
        ? written.filter((_, index) => !isPlaced[index])
        : [...written, `${place.id}:${stake || 1}`];
      const onTap = () => {
        showTable();
        edit({ bets: bets.join(" ") });
      };
      const box = { ...place.box, y: place.box.y + TABLE_TOP };
      return { box, name: nameOf(t, place), isPressed, onTap };
    });
    const chipValue = stakeBox(t.boards.chipValue, stake, (value) => point({ chip: value }));
    return {
      spots,
      controls: [html`<div class="fields">${chipValue}</div>`, note(t.boards.tapTable)],
    };
  },
  mark: (_, scene) => typedFigure(scene),
};
