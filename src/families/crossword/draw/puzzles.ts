import type { Fitted, Frame } from "../../../kit/drawing.ts";
import { mirrored } from "../../../kit/mirror.ts";
import { isGridFromRight, isListFromRight } from "../model/direction.ts";
import { markedDiagram } from "../model/marks.ts";
import { diagramOf } from "../model/slots.ts";
import type {
  CrosswordPuzzle,
  CrosswordSolution,
  KrissKrossPuzzle,
  LetterSolution,
} from "../schema.ts";
import { underByline } from "./byline.ts";
import { drawFilledGrid } from "./grid.ts";
import { ampleClueLayouts, clueLayouts, wordLayouts } from "./lists.ts";
import { drawWithRebus } from "./rebus.ts";
import { withSecretWord } from "./secret.ts";
import { drawSheet, fitsAtLeast, type Sheet } from "./sheet.ts";

export function drawKrissKross(puzzle: KrissKrossPuzzle, frame: Frame): Fitted {
  const sheet: Sheet = {
    diagram: diagramOf(puzzle.rows),
    isNumbered: false,
    secret: puzzle.secret,
    fromRight: { grid: isGridFromRight(puzzle), list: isListFromRight(puzzle) },
    listLayouts: (size) => wordLayouts(puzzle, frame, size),
    remedy: "Lower use, or width and height.",
  };
  return drawSheet(sheet, frame);
}

export function drawCrossword(puzzle: CrosswordPuzzle, frame: Frame): Fitted {
  const sheet = cluedSheet(puzzle, (size) => clueLayouts(puzzle, frame, size));
  return underByline(puzzle, frame, (room) => drawSheet(sheet, room));
}

export function crosswordSurelyFits(puzzle: CrosswordPuzzle, frame: Frame): boolean {
  const sheet = cluedSheet(puzzle, (size) => ampleClueLayouts(puzzle, frame, size));
  return !puzzle.title && !puzzle.author && fitsAtLeast(sheet, frame);
}

function cluedSheet(puzzle: CrosswordPuzzle, listLayouts: Sheet["listLayouts"]): Sheet {
  return {
    diagram: markedDiagram(puzzle),
    isNumbered: true,
    secret: puzzle.secret,
    fromRight: { grid: isGridFromRight(puzzle), list: isListFromRight(puzzle) },
    listLayouts,
    remedy: "Lower width and height or use, or shorten the clues.",
  };
}

export function drawAnswer(
  puzzle: KrissKrossPuzzle,
  { rows }: LetterSolution,
  frame: Frame,
): Fitted {
  return withSecretWord(puzzle.secret, rows, frame, (room) =>
    facing(puzzle, drawFilledGrid(diagramOf(rows), room)),
  );
}

export function drawCrosswordAnswer(
  puzzle: CrosswordPuzzle,
  solution: CrosswordSolution,
  frame: Frame,
): Fitted {
  return withSecretWord(puzzle.secret, solution.rows, frame, (room) =>
    facing(puzzle, drawWithRebus(puzzle, solution, room)),
  );
}

/** An answer runs the way its puzzle does. */
function facing(puzzle: CrosswordPuzzle | KrissKrossPuzzle, answer: Fitted): Fitted {
  if (answer.status !== "drawn" || !isGridFromRight(puzzle)) return answer;
  return { ...answer, drawings: answer.drawings.map(mirrored) };
}
