import { type Formats, type Importer, SURENESS } from "../../../kit/formats.ts";
import { readSudoku, surenessOf } from "./read.ts";
import { exporters } from "./write.ts";

const sudokuFiles: Importer = {
  reads: "sudoku as lines, .sdk or typed grids",
  // Told that it is a sudoku, `read` takes one with few givens or many clashes, or says what is wrong.
  recognise: (file) =>
    surenessOf(file.text() ?? "") ?? (file.kind === undefined ? undefined : SURENESS.remote),
  read: (file) => readSudoku(file.text() ?? ""),
};

export const formats: Formats = { importers: [sudokuFiles], exporters };
