import { word } from "../messages/index.js";
import { type BoardOf, type Box, type Painter, WIDTH } from "./picture.js";
import { isClaimedWrongly, payTable } from "./prizes.js";
import {
  BOLD,
  centreOf,
  circle,
  differenceRing,
  FROM_LEFT,
  group,
  grown,
  highlight,
  line,
  range,
  rect,
  rounded,
  shape,
  sizeToFit,
  text,
} from "./shapes.js";

const SLOT_HEIGHT = 34;
/** A label that would be smaller than this across its slot is turned to run along it. */
const LEAST_LABEL_SIZE = 10;

/** Slots run from yellow in the middle to red at the edges, where they pay most. */
export function slotColour(slot: number, rows: number): string {
  const outwards = Math.abs(2 * slot - rows) / rows;
  const channel = (middle: number, edge: number) => Math.round(middle + (edge - middle) * outwards);
  return `rgb(255,${channel(214, 92)},${channel(64, 92)})`;
}

export const plinko: Painter<BoardOf<"plinko">> = {
  describe({ path, slot }, { t, report }) {
    const bounces = path.map((bounce) => word(t, bounce ? "right" : "left").toLowerCase());
    const pays = payTable(report)[slot];
    const where = t.boards.plinko(slot, path.length, bounces.join(t.form.comma));
    return pays ? `${t.boards.landsOn(pays)} ${where}` : where;
  },
  brief({ slot }, { t, report }) {
    const pays = payTable(report)[slot];
    return pays ? `${pays}×` : t.payout.slot(slot);
  },
  paint({ path, slot }, canvas) {
    const { ink, isSmall, report } = canvas;
    const [rows, pays] = [path.length, payTable(report)];
    const spacing = (WIDTH - 6) / (rows + 1);
    const at = (row: number, rights: number): [number, number] => [
      rounded(WIDTH / 2 + spacing * (rights - row / 2)),
      rounded(18 + 0.82 * spacing * row),
    ];
    const ball = range(rows + 1).map((row) => at(row, path.slice(0, row).filter(Boolean).length));
    const [endX, endY] = at(rows, slot);
    const peg = (row: number, place: number) => {
      const [x, y] = at(row, place);
      const isHit = x === ball[row]?.[0];
      const around = grown({ x, y, width: 0, height: 0 }, 6);
      return group(
        circle(x, y, isHit ? 3.4 : 2.4, isHit ? ink.text : ink.outline, { class: isHit && "hit" }),
        isHit && row === canvas.draw && highlight(around),
        isHit &&
          report.differences.some(({ place }) => place === row + 1) &&
          differenceRing(canvas, grown(around, 3)),
      );
    };
    const slotBox = (index: number): Box => ({
      x: at(rows, index)[0] - spacing / 2 + 0.5,
      y: endY + 4,
      width: spacing - 1,
      height: SLOT_HEIGHT,
    });
    const isTurned = pays.some((name) => sizeToFit(name, spacing - 2, 12) < LEAST_LABEL_SIZE);
    const slotShape = (index: number) => {
      const [box, name] = [slotBox(index), pays[index] ?? String(index)];
      const isChosen = index === slot;
      const plain = isChosen ? [ink.accent, ink["on-accent"]] : [ink.sunken, ink.text];
      const [fill = "", colour = ""] =
        pays.length > 0 ? [slotColour(index, rows), "#171b26"] : plain;
      return shape(
        "g",
        { class: isChosen ? "slot chosen" : "slot" },
        rect(box, fill, { rx: 3, stroke: isChosen && ink.text, "stroke-width": isChosen && 2 }),
        !isSmall &&
          text(
            centreOf(box),
            name,
            sizeToFit(name, isTurned ? SLOT_HEIGHT : box.width - 1, 12),
            colour,
            {
              ...BOLD,
              transform: isTurned && `rotate(-90 ${centreOf(box).map(rounded).join(" ")})`,
            },
          ),
      );
    };
    const bounces = ball
      .slice(1)
      .map(([x, y], row) => `Q${x} ${(ball[row]?.[1] ?? 0) - 10} ${x} ${y - 5}`);
    const slots = range(rows + 1);
    return {
      width: WIDTH,
      height: endY + 4 + SLOT_HEIGHT,
      shapes: group(
        isSmall
          ? shape("path", { d: `M${WIDTH / 2} 0L${WIDTH} ${endY}H0z`, fill: ink.sunken })
          : range(rows).map((row) => range(row + 3, -1).map((place) => peg(row, place))),
        line(`M${WIDTH / 2} 2V13${bounces.join("")}`, ink.accent, isSmall ? 12 : 2),
        slots.map(slotShape),
        slots.map(
          (index) =>
            isClaimedWrongly(report, index) &&
            differenceRing(canvas, { ...slotBox(index), height: SLOT_HEIGHT + 10 }, 3),
        ),
        circle(endX, endY - 3, isSmall ? 16 : 5.5, ink.accent, { class: "moving" }),
        !isSmall &&
          pays[slot] &&
          text([4, 22], `${pays[slot]}×`, 26, ink.text, { ...BOLD, ...FROM_LEFT }),
      ),
      motion: ball.map(([x, y]) => `translate(${x - endX}px, ${y - endY}px)`),
    };
  },
};
