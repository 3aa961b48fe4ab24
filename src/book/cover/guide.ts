/** A template at the cover's true size, for an owner who draws their own. */

import { type Box, POINTS_PER_MM, type Text } from "../../kit/drawing.ts";
import { BARCODE, BLEED, COVER_SAFETY } from "../printers.ts";
import type { Specification } from "../specification.ts";
import { INCH, inches } from "../trim.ts";
import { barcodeBox } from "./barcode.ts";
import { BLACK, WHITE } from "./colours.ts";
import { around, block, inked, inset, type Layer, middleOf, outline } from "./scene.ts";
import { spineRoom } from "./spine.ts";
import { geometryOf, pixelsFor, type Sheet } from "./wrap.ts";

const TINTS = { bleed: "#f7b6b6", margin: "#fde9c4", spine: "#bfe0f5", barcode: "#ffe95c" };

function length(points: number): string {
  return `${inches(points)} in (${(points / POINTS_PER_MM).toFixed(1)} mm)`;
}

function size({ width, height }: Box): string {
  const millimetres = [width, height].map((side) => (side / POINTS_PER_MM).toFixed(1));
  return `${inches(width)} x ${inches(height)} in (${millimetres.join(" x ")} mm)`;
}

export function composeGuide(spec: Specification, pages: number): Sheet {
  const geometry = geometryOf(spec, pages);
  const { sheet, trim, back, spine, front } = geometry;
  const place = barcodeBox(spec.trim);
  const barcode = { ...place, x: back.x + place.x, y: back.y + place.y };
  const [safety, room] = [COVER_SAFETY * INCH, spineRoom(spec, pages)];
  const pixels = (box: Box): string => {
    const { width, height } = pixelsFor(box);
    return `At 300 dpi: at least ${width} x ${height} pixels`;
  };
  const wholeFront = { ...sheet, width: sheet.width - front.x };
  const layers = [
    block(TINTS.bleed, sheet),
    block(TINTS.margin, trim),
    block(TINTS.spine, spine),
    ...[back, front].map((panel) => block(WHITE, inset(panel, safety))),
    block(WHITE, around(middleOf(spine), room, spine.height - 2 * safety)),
    block(TINTS.barcode, barcode),
    ...[trim, spine].map((box) => outline(BLACK, box, 0.5)),
    caption(barcode, ["Barcode", `${BARCODE.width} x ${BARCODE.height} in`, "Keep it clear"]),
    caption(back, [
      "Back",
      "White: safe for text",
      `Orange: keep text ${length(safety)} from the edges`,
      `Red: ${length(BLEED * INCH)} of bleed, which is cut off`,
      "Blue: the spine, between its two folds",
      "Black lines: the trim and the folds",
      "Let the picture run to the edge of the sheet.",
      "Remove this guide before you export.",
    ]),
    caption(front, [
      "Front",
      `${spec.house?.label}, ${pages} pages, ${spec.edition.paper ?? "white"} paper`,
      `Trim: ${size(front)}`,
      `Whole sheet: ${size(sheet)}`,
      pixels(sheet),
      `Spine: ${length(spine.width)}`,
      `First fold: ${length(spine.x)} from the left`,
      `Second fold: ${length(front.x)} from the left`,
      room > 0 ? `Room for spine text: ${length(room)}` : "The spine is too thin for text",
      `Front alone, with bleed: ${size(wholeFront)}`,
      pixels(wholeFront),
    ]),
  ];
  return { ...geometry, layers, lettering: spec.lettering };
}

/** In the middle of the box, under its first line as a heading. */
function caption(box: Box, lines: readonly string[]): Layer {
  const { x, y } = middleOf(box);
  const size = Math.max(9, box.width / 38);
  const texts = lines.map((text, at): Text => {
    const baseline = y + (at - lines.length / 2 + 0.7) * size * 1.7;
    return {
      type: "text",
      text,
      x,
      y: baseline,
      size: at ? size : 1.5 * size,
      bold: at === 0,
      align: "centre",
    };
  });
  return inked(BLACK, texts);
}
