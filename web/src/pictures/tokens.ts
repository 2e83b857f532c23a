/** Diamonds, Rock Paper Scissors and Zoo, whose results are a few things with names. */
import type { Markup } from "../markup.js";
import { word } from "../messages/index.js";
import { ANIMALS, icon, PLAIN_GEM, THROWS } from "./icons.js";
import type { BoardOf, Box, Canvas, Painter } from "./picture.js";
import { pieceRow } from "./row.js";
import { group, shape, sizeToFit, text } from "./shapes.js";

const GEM_COLOURS: Record<string, string> = {
  green: "#19b65a",
  purple: "#8440c4",
  yellow: "#e6b400",
  red: "#e0303b",
  cyan: "#12b5cb",
  pink: "#f06ab5",
  blue: "#2563e9",
};
const NAME_HEIGHT = 18;
const THROWS_WHEN_SMALL = 3;

const namesOf = ({ t }: Canvas, items: string[]) =>
  items.map((item) => word(t, item)).join(t.form.comma);

/** The name is there for those who cannot tell the pictures apart. */
function named({ t, ink, isSmall }: Canvas, picture: Markup, name: string, box: Box): Markup {
  const above = { ...box, height: box.height - (isSmall ? 0 : NAME_HEIGHT) };
  const label = word(t, name);
  const at = [box.x + box.width / 2, box.y + box.height - 12] as const;
  return group(
    icon(picture, above, 0.8 * Math.min(above.width, above.height)),
    !isSmall && text(at, label, sizeToFit(label, box.width, 12), ink.text),
  );
}

export const diamonds: Painter<BoardOf<"diamonds">> = {
  describe: ({ gems }, canvas) => canvas.t.further.gems(namesOf(canvas, gems)),
  brief: ({ gems }, canvas) => namesOf(canvas, gems),
  paint: ({ gems }, canvas) =>
    pieceRow(
      canvas,
      { columns: canvas.isSmall ? 3 : gems.length, height: canvas.isSmall ? 100 : 84 },
      gems,
      (gem, box) => ({
        face: named(canvas, shape("g", { fill: GEM_COLOURS[gem] }, PLAIN_GEM), gem, box),
      }),
    ),
};

export const zoo: Painter<BoardOf<"zoo">> = {
  describe: ({ animals }, canvas) => canvas.t.further.animals(namesOf(canvas, animals)),
  brief: ({ animals }, canvas) => namesOf(canvas, animals),
  paint: ({ animals }, canvas) =>
    pieceRow(canvas, { columns: animals.length, height: 120 }, animals, (animal, box) => ({
      face: named(canvas, ANIMALS[animal as keyof typeof ANIMALS], animal, box),
    })),
};

type Throws = BoardOf<"rock-paper-scissors">;

/** The game has no end, so only the throws that were played or claimed are shown, or else one. */
export function throwsPlayed({ throws, guesses }: Throws, { report, draw = 0 }: Canvas): string[] {
  const claimed = Array.isArray(report.claimed) ? report.claimed.length : 0;
  return throws.slice(0, Math.max(report.payout?.step ?? guesses.length, claimed, draw + 1));
}

export const throws: Painter<Throws> = {
  describe: (board, canvas) =>
    canvas.t.further.throws.describe(namesOf(canvas, throwsPlayed(board, canvas))),
  brief: (board, canvas) => `${namesOf(canvas, board.throws.slice(0, THROWS_WHEN_SMALL))} …`,
  paint(board, canvas) {
    const { t, ink, isSmall } = canvas;
    const pictureOf = (name: string) => THROWS[name as keyof typeof THROWS];
    if (isSmall) {
      const first = board.throws.slice(0, THROWS_WHEN_SMALL);
      return pieceRow(canvas, { columns: first.length, height: 110 }, first, (name, box) => ({
        face: named(canvas, pictureOf(name), name, box),
      }));
    }
    return pieceRow(
      canvas,
      { columns: 5, height: 124 },
      throwsPlayed(board, canvas),
      (name, box, index) => {
        const [own, x] = [board.guesses[index], box.x + box.width / 2];
        const side = (title: string, thrown: string, y: number) => [
          text([x, box.y + y], title, 11, ink.muted),
          icon(pictureOf(thrown), { ...box, y: box.y + y + 8, height: 40 }, 36),
        ];
        return {
          face: group(side(t.further.throws.house, name, 11), own && side(t.boards.you, own, 71)),
        };
      },
    );
  },
};
