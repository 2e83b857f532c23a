/**
 * One bet as a standalone picture. It has only plain shapes and text with their colours written
 * out, so that any SVG renderer can draw it.
 */
import type { Check } from "../generated.js";
import type { Part } from "../markup.js";
import {
  adviceOnInputs,
  describeBasis,
  describeHint,
  describeLacks,
  describeMeaning,
  describeVerdict,
} from "../messages/describe.js";
import { gameTitle } from "../operators.js";
import { Column } from "../pictures/column.js";
import { briefOf, describePicture, MARGIN, pictureOf, withoutClaim } from "../pictures/index.js";
import type { Palette } from "../pictures/palette.js";
import { type Canvas, WIDTH } from "../pictures/picture.js";
import { rect, shape, sign } from "../pictures/shapes.js";
import { checkSentences, inputSentences } from "./sentences.js";

const PADDING = 20;
const BOARD_SCALE = 1.25;
const FULL_WIDTH = 520;
const TEXT_WIDTH = FULL_WIDTH - 2 * PADDING;
const LABEL_WIDTH = 168;
/** A server has no `system-ui`, so likely fonts are named. resvg passes over a name in quotes. */
const FONTS =
  "Segoe UI, Roboto, Helvetica, Arial, Liberation Sans, Noto Sans, DejaVu Sans, sans-serif";

function coloursOf(ink: Palette, check: Check): [strong: string, soft: string] {
  if (check === "unchecked") return [ink.muted, ink.sunken];
  const name = check === "inconclusive" ? "warn" : check;
  return [ink[name], ink[`${name}-soft`]];
}

function standalone(
  { t, ink }: Canvas,
  width: number,
  bottom: number,
  title: string,
  ...shapes: Part[]
) {
  const height = Math.ceil(bottom);
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "xml:lang": t.tag,
    "font-family": FONTS,
  };
  const background = rect({ x: 0, y: 0, width, height }, ink.surface, { rx: 0 });
  return `${shape("svg", attributes, shape("title", {}, title), background, shapes).text}\n`;
}

/** Centres the board in a column of this width. Before the seed is revealed there is none. */
function addBoard(column: Column, canvas: Canvas, width: number): void {
  const { t, ink, report } = canvas;
  if (report.revealed) {
    const picture = pictureOf(canvas);
    column.draw(picture.shapes, (width - BOARD_SCALE * picture.width) / 2, MARGIN, BOARD_SCALE);
    column.y += BOARD_SCALE * picture.height + 2 * MARGIN;
  } else {
    column.write(t.guide.onlyHash.brief, PADDING, width - 2 * PADDING, {
      size: 15,
      fill: ink.muted,
    });
  }
}

export function boardPicture(whole: Canvas): string {
  const canvas = { ...whole, report: withoutClaim(whole.report) };
  const { t, report } = canvas;
  const [column, width] = [new Column(PADDING - MARGIN), BOARD_SCALE * WIDTH + 2 * PADDING];
  addBoard(column, canvas, width);
  const title = report.revealed ? describePicture(t, report) : t.guide.onlyHash.brief;
  return standalone(canvas, width, column.y + PADDING - MARGIN, title, column.shapes);
}

/** A picture travels without its source, so the verdict never comes without its inputs and caveats. */
export function betPicture(canvas: Canvas): string {
  const { t, ink, report } = canvas;
  const { title, remarks } = describeVerdict(t, report);
  const [strong, soft] = coloursOf(ink, report.tone);
  const [plain, small] = [
    { size: 14, fill: ink.text },
    { size: 12, fill: ink.muted },
  ];
  // With nothing claimed there is no verdict to give, and the result is what the picture is of.
  const isBare = report.verdict === "incomplete" && report.revealed && report.claimed === null;
  const heading =
    gameTitle(report.game, report.gameName) + t.form.colon + (isBare ? briefOf(t, report) : title);
  const column = new Column(PADDING - 4);

  column.draw(sign(report.tone, strong, ink.surface), PADDING + 14, 16, 1.75);
  column.write(heading, PADDING + 38, TEXT_WIDTH - 38, { size: 22, fill: strong, isBold: true });
  column.write(
    isBare ? t.verdicts.notCompared : describeMeaning(t, report),
    PADDING,
    TEXT_WIDTH,
    plain,
  );
  column.y += 8;
  const band = rect({ x: 0, y: 0, width: FULL_WIDTH, height: column.y }, soft, { rx: 0 });
  column.y += 12;
  addBoard(column, canvas, FULL_WIDTH);
  column.y += 10;

  for (const { check, text } of checkSentences(t, report)) {
    const shown = report.explained && check === "fail" ? "inconclusive" : check;
    column.draw(sign(check, coloursOf(ink, shown)[0], ink.surface), PADDING + 8, 10);
    column.write(text, PADDING + 24, TEXT_WIDTH - 24, plain);
  }
  const hints = remarks.map((hint) => describeHint(t, hint));
  for (const note of [...hints, ...describeLacks(t, report), ...describeBasis(t, report)])
    column.write(note, PADDING, TEXT_WIDTH, { ...small, fill: ink.text });

  column.y += 8;
  column.write(t.verdicts.inputs, PADDING, TEXT_WIDTH, { ...plain, isBold: true });
  for (const [name, value] of inputSentences(t, report)) {
    const valueStyle = { ...small, fill: ink.text, isMonospace: true };
    column.y += Math.max(
      column.put(name, PADDING, LABEL_WIDTH - 8, small),
      column.put(value, PADDING + LABEL_WIDTH, TEXT_WIDTH - LABEL_WIDTH, valueStyle),
    );
  }
  column.y += 8;
  const footer = `${adviceOnInputs(t, report)} ${t.working.madeBy(report.version)}`;
  column.write(footer, PADDING, TEXT_WIDTH, small);
  return standalone(canvas, FULL_WIDTH, column.y + PADDING - 6, heading, band, column.shapes);
}
