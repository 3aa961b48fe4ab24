/** Several boards with a label each, arranged so that their cells are as large as the frame allows. */

import { column, compose, paragraph } from "../../../kit/compose.ts";
import type { Drawing, Frame } from "../../../kit/drawing.ts";
import { sizeOf } from "../model/grid.ts";
import { type Board, blankOf, drawBoard } from "./board.ts";

export interface Panel extends Board {
  readonly label?: string;
  /** The name under which read-back finds the label. */
  readonly labelRegion?: string;
}

export interface Arranged {
  readonly drawing: Drawing;
  /** The side of a cell, in points. */
  readonly cell: number;
}

/** In points: finer than the eye can tell. */
const CELL_PRECISION = 0.25;

/** Text that read-back can find under `name`. */
export function findable(text: Drawing, name: string | undefined): Drawing {
  if (name === undefined || text.shapes.length === 0) return text;
  const { width, height } = text;
  return { ...text, regions: [{ name, x: 0, y: 0, width, height, unit: [width, height] }] };
}

/** Of equally good arrangements it takes the widest. Gives nothing if `smallest` does not fit. */
export function arrange(
  panels: readonly Panel[],
  frame: Frame,
  smallest: number,
  largest: number,
): Arranged | undefined {
  let best: { across: number; cell: number } | undefined;
  for (let across = panels.length; across >= 1; across--) {
    const isBalanced = Math.ceil(panels.length / Math.ceil(panels.length / across)) === across;
    if (!isBalanced) continue;
    const { width, height } = sizeOf(panels[0].rows);
    const down = Math.ceil(panels.length / across);
    let cell = Math.min(largest, frame.width / (across * width), frame.height / (down * height));
    // Labels and gaps take the rest, so each try shrinks the cells by what the last one overran.
    while (cell >= smallest && cell > (best?.cell ?? 0)) {
      const drawing = tiled(panels, blankOf, across, cell, frame);
      const overrun = Math.max(
        (drawing.width - frame.width) / (across * width),
        (drawing.height - frame.height) / (down * height),
      );
      if (overrun <= 0) best = { across, cell };
      else cell -= Math.max(CELL_PRECISION, overrun / 2);
    }
  }
  return (
    best && { drawing: tiled(panels, drawBoard, best.across, best.cell, frame), cell: best.cell }
  );
}

function tiled(
  panels: readonly Panel[],
  draw: typeof drawBoard,
  across: number,
  cell: number,
  frame: Frame,
): Drawing {
  const gap = Math.max(frame.typeSize * 0.8, cell * 0.7);
  const boards = panels.map((panel) => draw(panel, cell, frame));
  const labels = panels.map((panel, at) => drawLabel(panel, boards[at], frame));
  const labelHeight = Math.max(...labels.map((label) => label.height));
  const pitch = Math.max(...[...boards, ...labels].map((part) => part.width)) + gap;
  const lines: Drawing[] = [];
  for (let first = 0; first < panels.length; first += across) {
    const parts = boards.slice(first, first + across).flatMap((board, at) => {
      const label = labels[first + at];
      const [x, span] = [at * pitch, Math.max(label.width, board.width)];
      return [
        { drawing: label, x: x + (span - label.width) / 2, y: labelHeight - label.height },
        { drawing: board, x: x + (span - board.width) / 2, y: labelHeight },
      ];
    });
    lines.push(compose(parts));
  }
  const width = Math.max(...lines.map((line) => line.width));
  return column(
    lines.map((line) => ({ ...line, width })),
    gap * 0.7,
  );
}

/** It wraps to the width of its board, but never inside a word. */
function drawLabel({ label, labelRegion }: Panel, board: Drawing, frame: Frame): Drawing {
  if (label === undefined) return compose([]);
  const style = { size: frame.typeSize, bold: true, align: "centre" } as const;
  const words = label.split(" ").map((word) => frame.measure(word, style));
  const text = paragraph(label, { ...frame, width: Math.max(board.width, ...words) }, style);
  return findable({ ...text, height: text.height + style.size * 0.15 }, labelRegion);
}
