import { z } from "zod";
import { UserError } from "../../../kit/errors.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import { choice, wholeNumber } from "../../../kit/params.ts";
import type { Grade } from "../../../proof/record.ts";
import { VARIANTS, type Variant } from "../model/layout.ts";
import { SYMMETRIES, type Symmetry } from "./symmetry.ts";

const SIZES = [4, 6, 9, 12, 16] as const;
export type Size = (typeof SIZES)[number];

export const sudokuParams = z.strictObject({
  grade: gradeParam,
  size: wholeNumber(4, 16).optional().describe("Cells along a side: 4, 6, 9, 12 or 16; default: 9"),
  variant: choice(VARIANTS)
    .optional()
    .describe(
      "classic; diagonal, where both long diagonals count too; or jigsaw, with irregular regions",
    ),
  symmetry: choice(SYMMETRIES)
    .optional()
    .describe(
      "The pattern of the givens: rotational (default), quarter-turn, mirror, diagonal or none",
    ),
});
export type SudokuParams = z.infer<typeof sudokuParams>;

export interface SudokuSettings {
  readonly grade?: Grade;
  readonly size: Size;
  readonly variant: Variant;
  readonly symmetry: Symmetry;
}

export function planSudoku(params: SudokuParams): SudokuSettings {
  const { grade, variant = "classic", symmetry = "rotational" } = params;
  const size = SIZES.find((known) => known === (params.size ?? 9));
  if (!size) {
    const reason = `must be 4, 6, 9, 12 or 16, not ${params.size}. For several sizes, write a section for each.`;
    throw new UserError(reason, { key: "size" });
  }
  if (size === 4 && grade && grade !== "easy") {
    const reason = `a sudoku of size 4 is always easy. Raise size to 6 or more for ${grade}.`;
    throw new UserError(reason, { key: "grade" });
  }
  return { grade, size, variant, symmetry };
}
