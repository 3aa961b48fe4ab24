import type { Kind } from "../../kit/kind.ts";
import { drawSudoku, drawSudokuAnswer } from "./draw/grid.ts";
import { sudokuHint } from "./lessons/hint.ts";
import { sudokuLesson } from "./lessons/lesson.ts";
import { canonicalSudoku } from "./make/canonical.ts";
import { sudokuGenerator } from "./make/generator.ts";
import { rateSudoku } from "./make/rating.ts";
import type { SudokuParams, SudokuSettings } from "./make/settings.ts";
import { sudokuReader } from "./read/reader.ts";
import { TEXT } from "./text/index.ts";

export const sudoku: Kind<"sudoku", SudokuParams, SudokuSettings> = {
  name: "sudoku",
  summary: "Classic, diagonal or jigsaw sudoku from 4 x 4 to 16 x 16, solved with no guessing",
  generator: sudokuGenerator,
  canonical: canonicalSudoku,
  rate: rateSudoku,
  page: {
    title: (locale) => TEXT.in(locale)("title"),
    text: TEXT,
    draw: drawSudoku,
    drawAnswer: drawSudokuAnswer,
    lesson: sudokuLesson,
    hint: sudokuHint,
  },
  reader: sudokuReader,
};

export const kinds: readonly Kind[] = [sudoku];
