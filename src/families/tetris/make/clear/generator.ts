import { z } from "zod";
import { UserError } from "../../../../kit/errors.ts";
import { gradeParam } from "../../../../kit/grade-param.ts";
import type { Generator } from "../../../../kit/kind.ts";
import { wholeNumber } from "../../../../kit/params.ts";
import { drawClear } from "../../draw/clear.ts";
import { type ClearSettings, generateClear, rowsFor } from "./generate.ts";
import { MOST_EASY_TRIES } from "./grade.ts";

const params = z.strictObject({
  grade: gradeParam,
  width: wholeNumber(4, 12)
    .optional()
    .describe("columns of the board; by default 6, or more for more than 6 pieces"),
  pieces: wholeNumber(2, 10)
    .optional()
    .describe("how many pieces fall; by default 4, 5 or 6 by grade"),
});
export type ClearParams = z.infer<typeof params>;

const PIECES = { easy: 4, medium: 5, hard: 6 };
/** With two pieces, a whole budget of search finds nothing but easy puzzles. */
const LEAST_PIECES = { easy: 2, medium: 3, hard: 3 };

/** A second or two. Six pieces take a two-hundredth of that, and ten take several budgets. */
const STEPS = 2_000_000;
const PATIENCE = 2;

/** Boards of any size have hard puzzles, and wide ones medium, though many pieces take a while. */
function patience({ grade, width, pieces }: ClearSettings): number | undefined {
  return grade === "easy" || (grade === "medium" && width < pieces - 2) ? PATIENCE : undefined;
}

function plan({ grade, width, pieces = PIECES[grade ?? "medium"] }: ClearParams): ClearSettings {
  if (grade === "easy" && pieces > MOST_EASY_TRIES) {
    throw new UserError(`an easy puzzle has at most ${MOST_EASY_TRIES} pieces.`, { key: "pieces" });
  }
  if (grade && pieces < LEAST_PIECES[grade]) {
    throw new UserError(`a ${grade} puzzle needs ${LEAST_PIECES[grade]} pieces or more.`, {
      key: "pieces",
    });
  }
  return { grade, pieces, width: width ?? (pieces > 6 ? pieces + 2 : 6) };
}

export const clearGenerator: Generator<"tetris-clear", ClearParams, ClearSettings> = {
  version: 1,
  params,
  plan,
  demands: (settings) => ({
    claim: "unique",
    traits: { width: settings.width, height: rowsFor(settings), pieces: settings.pieces },
  }),
  misfit(settings, page) {
    const board = Array(rowsFor(settings)).fill(".".repeat(settings.width));
    const fitted = drawClear({ board, pieces: "O".repeat(settings.pieces) }, page);
    return fitted.status === "too-large" ? fitted.reason : undefined;
  },
  steps: () => STEPS,
  patience,
  generate: generateClear,
};
