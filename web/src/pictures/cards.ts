/** Playing cards, in rows and in hands. */
import type { DealtCard } from "../generated.js";
import type { Markup } from "../markup.js";
import { icon, SUITS } from "./icons.js";
import { type Box, type Canvas, type Picture, WIDTH } from "./picture.js";
import {
  BOLD,
  cell,
  differenceRing,
  FROM_LEFT,
  group,
  highlight,
  placed,
  rect,
  shape,
  sizeToFit,
  text,
} from "./shapes.js";

const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const [COLUMNS, CARD_WIDTH, CARD_HEIGHT, CAPTION] = [6, 45, 62, 16];
const CARDS_WHEN_SMALL = 3;
const HAND_GAP = 6;
/** Where a hand's first card stands in its panel. */
const HAND_CORNER = { x: 10, y: 32 };

export const isCard = (text: string) => /^([2-9JQKA]|10)[SHDC]$/.test(text);

export function partsOf(card: string) {
  const suit = card.slice(-1) as keyof typeof SYMBOLS;
  // The variation selector U+FE0E keeps phones from drawing the suit as an emoji.
  const symbol = `${SYMBOLS[suit]}\ufe0e`;
  return { rank: card.slice(0, -1), suit, symbol, isRed: suit === "H" || suit === "D" };
}

export function cardList(cards: readonly string[]): string {
  return cards.map((card) => partsOf(card).rank + partsOf(card).symbol).join(" ");
}

export const namesOf = (cards: readonly DealtCard[]) => cards.map(({ card }) => card);

export interface Card extends DealtCard {
  caption?: string | number;
  /** It ended the game. */
  isFlagged?: boolean;
  /** It comes after the game's end. */
  isUnplayed?: boolean;
  differs?: boolean;
}

function cardShape(canvas: Canvas, card: Card, box: Box): Markup {
  const { ink } = canvas;
  const { rank, suit, isRed } = partsOf(card.card);
  const colour = isRed ? "#c4242f" : "#171b26";
  const edge = card.isFlagged ? { stroke: ink.fail, "stroke-width": 3 } : { stroke: "#9aa2b5" };
  const caption = canvas.isSmall ? "" : String(card.caption ?? "");
  const below: [number, number] = [box.x + box.width / 2, box.y + box.height + 10];
  return shape(
    "g",
    { "data-card": card.card, opacity: card.isUnplayed && 0.5 },
    rect(box, "#fff", edge),
    text([box.x + 5, box.y + 14], rank, 18, colour, { ...BOLD, ...FROM_LEFT }),
    shape("g", { fill: colour }, icon(SUITS[suit], { ...box, x: box.x + 5, y: box.y + 12 }, 24)),
    caption &&
      text(below, caption, sizeToFit(caption, 54, 11), card.isFlagged ? ink.fail : ink.muted),
    card.draw === canvas.draw && highlight(box),
    card.differs && differenceRing(canvas, box),
  );
}

/** Cards in rows. A small picture has only the first few. */
export function cardRows(canvas: Canvas, all: Card[], gap = 10): Picture {
  const cards = canvas.isSmall ? all.slice(0, CARDS_WHEN_SMALL) : all;
  const hasCaptions = !canvas.isSmall && cards.some(({ caption }) => caption);
  const height = CARD_HEIGHT + (hasCaptions ? CAPTION : 0);
  const boxOf = (index: number) => ({
    ...cell(index, COLUMNS, [CARD_WIDTH, height], gap),
    height: CARD_HEIGHT,
  });
  return {
    width: canvas.isSmall ? cards.length * (CARD_WIDTH + gap) - gap : WIDTH,
    height: boxOf(Math.max(0, cards.length - 1)).y + height,
    shapes: group(cards.map((card, index) => cardShape(canvas, card, boxOf(index)))),
  };
}

/** Whether the card at this place of a row, or of one hand, differs from the claim. */
export function differsAtPlace({ report }: Canvas, index: number, part: string | null = null) {
  return report.differences.some((each) => each.place === index + 1 && each.part === part);
}

export interface Hand {
  title: string;
  cards: Card[];
  hasWon?: boolean;
}

/** The box of a card in the first of several hands. */
export function firstHandBox(index: number): Box {
  const box = cell(index, COLUMNS, [CARD_WIDTH, CARD_HEIGHT], HAND_GAP);
  return { ...box, x: box.x + HAND_CORNER.x, y: box.y + HAND_CORNER.y };
}

/** Hands on a table, one under another. A small picture has only the first. */
export function hands(canvas: Canvas, all: Hand[]): Picture {
  const { ink } = canvas;
  if (canvas.isSmall) return cardRows(canvas, all[0]?.cards ?? [], 4);
  let y = 0;
  const panels = all.map(({ title, cards, hasWon }) => {
    const row = cardRows(canvas, cards, HAND_GAP);
    const box = { x: 0, y, width: WIDTH, height: row.height + 42 };
    y += box.height + 8;
    return shape(
      "g",
      { class: "hand" },
      rect(box, ink.sunken, { rx: 10, stroke: hasWon && ink.pass, "stroke-width": 2 }),
      text([10, box.y + 17], title, sizeToFit(title, 300, 14), ink.text, { ...BOLD, ...FROM_LEFT }),
      placed(HAND_CORNER.x, box.y + HAND_CORNER.y, row.shapes),
    );
  });
  return { width: WIDTH, height: y - 8, shapes: group(panels) };
}
