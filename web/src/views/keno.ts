import { kenoBox, kenoNumbers } from "../pictures/keno.js";
import type { BoardOf } from "../pictures/picture.js";
import { choices } from "./entry.js";
import { numbers, toggled } from "./lists.js";
import { drawnOrNot, tileMarking } from "./marking.js";
import { note } from "./parts.js";
import type { View } from "./view.js";

export const keno: View<BoardOf<"keno">> = {
  asDrawn: ({ drawn }) => ({ claim: drawn.join(" ") }),
  play(board, scene) {
    const { t, form, edit } = scene;
    const picks = numbers(scene, "picks");
    const risk = form.risk || scene.choicesOf("risk")[0];
    const spots = kenoNumbers(board).map((number) => ({
      box: kenoBox(number),
      name: board.drawn.includes(number) ? number + t.form.comma + t.boards.drawn : String(number),
      isPressed: picks.includes(number),
      onTap:
        (picks.length < board.drawn.length || picks.includes(number)) &&
        (() => edit({ picks: toggled(picks, number).join(" "), risk })),
    }));
    return { spots, controls: picks.length > 0 ? choices(scene, "risk") : note(t.boards.tapPicks) };
  },
  mark(board, scene) {
    const { boards } = scene.t;
    const marks = [scene.lists("claimed").flat()];
    const markable = (number: number) => ({
      box: kenoBox(number),
      name: String(number),
      state: board.drawn.includes(number) ? boards.drawn : boards.notDrawn,
      ...drawnOrNot(marks, 0, number, [boards.drawn, boards.notDrawn]),
    });
    return tileMarking(scene, kenoNumbers(board).map(markable));
  },
};
