/** Sudoku for other programs. None of these formats can say that a puzzle has regions or diagonals. */

import { UserError } from "../../../kit/errors.ts";
import type { Exporter } from "../../../kit/formats.ts";
import { type Box, usualBox, variantOf } from "../model/layout.ts";
import type { SudokuPuzzle } from "../schema.ts";

export const exporters: readonly Exporter[] = [
  { ...exporter("sdm", ({ rows }) => [rows.join("")]), isCollected: true },
  exporter("sdk", ({ rows }) => rows),
  exporter("txt", typedGrid),
];

function exporter(
  format: string,
  linesOf: (puzzle: SudokuPuzzle, box: Box) => readonly string[],
): Exporter {
  return {
    format,
    kinds: ["sudoku"],
    write(record) {
      const puzzle = record.puzzle as SudokuPuzzle;
      const usual = usualBox(puzzle.rows.length);
      const box = puzzle.box ?? usual;
      const variant = variantOf(puzzle);
      if (variant !== "classic") {
        throw new UserError(`${format} cannot hold a ${variant} sudoku. Export it as svg or png.`);
      }
      if (box[0] !== usual[0] && linesOf !== typedGrid) {
        throw new UserError(`${format} cannot hold boxes of ${box.join(" x ")}. Export it as txt.`);
      }
      return `${linesOf(puzzle, box).join("\n")}\n`;
    },
  };
}

function typedGrid({ rows }: SudokuPuzzle, [width, height]: Box): string[] {
  const boxesIn = (row: string): string[] => row.match(new RegExp(`.{${width}}`, "g")) ?? [];
  const lines = rows.map((row) =>
    boxesIn(row)
      .map((cells) => [...cells].join(" "))
      .join(" | "),
  );
  const rule = lines[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  return lines.flatMap((line, y) => (y > 0 && y % height === 0 ? [rule, line] : [line]));
}
