import type { Fitted, Frame } from "../../../kit/drawing.ts";
import { markedDiagram } from "../model/marks.ts";
import { diagramOf } from "../model/slots.ts";
import type { CrosswordPuzzle, KrissKrossPuzzle, LetterSolution } from "../schema.ts";
import { underByline } from "./byline.ts";
import { drawFilledGrid } from "./grid.ts";
import { clueLayouts, wordLayouts } from "./lists.ts";
import { drawSheet, type Sheet } from "./sheet.ts";

export function drawKrissKross(puzzle: KrissKrossPuzzle, frame: Frame): Fitted {
  const sheet: Sheet = {
    diagram: diagramOf(puzzle.rows),
    isNumbered: false,
    listLayouts: (size) => wordLayouts(puzzle, frame, size),
    remedy: "Lower use, or width and height.",
  };
  return drawSheet(sheet, frame);
}

export function drawCrossword(puzzle: CrosswordPuzzle, frame: Frame): Fitted {
  const sheet: Sheet = {
    diagram: markedDiagram(puzzle),
    isNumbered: true,
    listLayouts: (size) => clueLayouts(puzzle, frame, size),
    remedy: "Lower width and height or use, or shorten the clues.",
  };
  return underByline(puzzle, frame, (room) => drawSheet(sheet, room));
}

export function drawAnswer(_puzzle: unknown, { rows }: LetterSolution, frame: Frame): Fitted {
  return drawFilledGrid(diagramOf(rows), frame);
}
