/** The cover's picture: a few of the book's own puzzles, on cards that lie a little askew. */

import type { Design } from "../../book/design.ts";
import type { BookPuzzle, Manuscript } from "../../book/manuscript.ts";
import { drawingsOf } from "../../book/pages/grid.ts";
import type { Box, Drawing, Shape } from "../../kit/drawing.ts";
import { type Palette, paint } from "../paint.ts";

/** By the number of cards: their side and their middles as shares of the room, and their tilts. */
const SPREADS = [
  { side: 0.86, across: [0.5], down: [0.5], degrees: [-3] },
  { side: 0.6, across: [0.32, 0.68], down: [0.34, 0.66], degrees: [-5, 4] },
  { side: 0.5, across: [0.27, 0.73, 0.48], down: [0.29, 0.32, 0.72], degrees: [-6, 5, -2] },
  {
    side: 0.46,
    across: [0.26, 0.74, 0.27, 0.73],
    down: [0.26, 0.28, 0.73, 0.75],
    degrees: [-4, 4, 3, -3],
  },
];
/** A puzzle that would have to shrink further than this is cropped, or its lines would clog. */
const LEAST_SCALE = 0.5;
/** Of a card's side. */
const PADDING = 0.07;

function blackPlate({ inks }: Design): Palette {
  return (role) => [0, 0, 0, inks[role]];
}

export function paintCards(
  doc: PDFKit.PDFDocument,
  manuscript: Manuscript,
  room: Box,
  design: Design,
): void {
  const entries = showpieces(manuscript);
  const { side: share, across, down, degrees } = spreadOf(entries.length, room);
  const side = share * Math.min(room.width, room.height);
  const square = { x: 0, y: 0, width: side, height: side };
  const card: Shape = { type: "rect", ...square, radius: 4, fill: "paper", stroke: { width: 1 } };
  for (const [at, entry] of entries.entries()) {
    doc.save().translate(room.x + across[at] * room.width, room.y + down[at] * room.height);
    doc.rotate(degrees[at]);
    paint(doc, { ...square, shapes: [card] }, -side / 2, -side / 2, blackPlate(design));
    paintExcerpt(doc, entry, side * (1 - 2 * PADDING), design);
    doc.restore();
  }
}

/** A wide room takes the cards in one row. */
function spreadOf(count: number, { width, height }: Box): (typeof SPREADS)[number] {
  const spread = SPREADS[count - 1];
  if (width < 2 * height) return spread;
  const across = spread.across.map((_, at) => (at + 0.5) / count);
  const side = 0.88 * Math.min(1, width / count / height);
  return { ...spread, side, across, down: across.map(() => 0.5) };
}

/** The last puzzle of each kind, a family at a time, or two of a book's only kind. */
function showpieces({ entries }: Manuscript): BookPuzzle[] {
  const lastOf = (keyOf: (entry: BookPuzzle) => string): BookPuzzle[] => [
    ...new Map(entries.map((entry) => [keyOf(entry), entry])).values(),
  ];
  const families = lastOf(({ kind }) => kind.family);
  const chosen = new Set([...families, ...lastOf(({ kind }) => kind.name)]);
  if (chosen.size === 1) chosen.add(entries[0]);
  return [...chosen].slice(0, SPREADS.length).sort((a, b) => a.number - b.number);
}

/** The puzzle's grid, around the origin. Text that would be too small is left out. */
function paintExcerpt(
  doc: PDFKit.PDFDocument,
  entry: BookPuzzle,
  side: number,
  design: Design,
): void {
  const { body } = design;
  const [drawing] = drawingsOf(entry, entry.kind.page.draw(entry.record.puzzle, body), design);
  const box = excerptOf(drawing);
  const [short, long] = [box.width, box.height].sort((a, b) => a - b);
  const scale = Math.max(side / long, Math.min(LEAST_SCALE, side / short));
  const [width, height] = [box.width, box.height].map((length) => Math.min(length, side / scale));
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  const shapes = drawing.shapes.flatMap((shape): Shape[] => {
    if (shape.type === "text") {
      const isInside = shape.x > x && shape.x < x + width && shape.y > y && shape.y < y + height;
      return isInside && shape.size * scale > body.leastType + 0.05 ? [shape] : [];
    }
    if (!shape.stroke) return [shape];
    const lineWidth = Math.max(shape.stroke.width, body.leastLine / scale + 0.01);
    return [{ ...shape, stroke: { ...shape.stroke, width: lineWidth } }];
  });
  doc
    .scale(scale)
    .rect(-width / 2, -height / 2, width, height)
    .clip();
  paint(doc, { ...drawing, shapes }, -x - width / 2, -y - height / 2, blackPlate(design));
}

/** The first grid with room for its border, or the foot of a tall one with what stands beside it. */
function excerptOf({ regions = [], ...whole }: Drawing): Box {
  // A region of one unit is a caption.
  const grid = regions.find(({ width, height, unit }) => width > unit[0] || height > unit[1]);
  const { x, y, width, height } = grid ?? { ...whole, x: 0, y: 0 };
  const reach = 3;
  const side = Math.max(width, Math.min(whole.width - x, height / 2));
  const shown =
    height > 2 * width ? { y: y + height - side, width: side, height: side } : { y, width, height };
  return {
    x: x - reach,
    y: shown.y - reach,
    width: shown.width + 2 * reach,
    height: shown.height + 2 * reach,
  };
}
