/** `life-still`: complete a still life from neighbour counts. */

import { z } from "zod";
import type { Fitted, Frame, Size } from "../../../kit/drawing.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import type { Candidate, Generator } from "../../../kit/kind.ts";
import type { Random } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import { drawStill } from "../draw/puzzles.ts";
import { stillProblem } from "../model/clues.ts";
import { blankRows, neighbourCounts, rowsOf, sizeOf } from "../model/grid.ts";
import { misfitOf, plannedSize, sizeParams } from "./params.ts";
import { randomStillLife } from "./still-lifes.ts";
import { firstOfGrade, graded, hidingOrder, thin, withHidden } from "./thinning.ts";

const USUAL_SIDE = { easy: 7, medium: 8, hard: 10, any: 8 };
/** Most boards have the grade that they were thinned for. The smallest need a few draws. */
const BOARDS_PER_ATTEMPT = 25;

const params = z.strictObject({ grade: gradeParam, ...sizeParams });
type Params = z.infer<typeof params>;
type Settings = Params & Size;

export const stillGenerator: Generator<"life-still", Params, Settings> = {
  version: 1,
  params,
  plan: (asked, { page }) => ({
    ...asked,
    ...plannedSize(asked, USUAL_SIDE[asked.grade ?? "any"], (size) => drawBlank(size, page)),
  }),
  demands: ({ width, height }) => ({
    claim: "unique",
    traits: { width, height, openCells: { least: 1 } },
  }),
  misfit: (settings, page) => misfitOf(drawBlank(settings, page)),
  steps: () => BOARDS_PER_ATTEMPT,
  generate: (settings, random, budget) =>
    firstOfGrade(settings.grade, budget, () => {
      const rows = randomStillLife(settings, random);
      return rows && hide(rows, settings.grade ?? random.pick(GRADES), random);
    }),
};

function hide(rows: Rows, aim: Grade, random: Random): Candidate<"life-still"> | undefined {
  const counts = neighbourCounts(rows, "dead");
  const full = rowsOf(sizeOf(rows), (x, y) => (rows[y][x] === "o" ? "o" : counts[y][x]));

  // Live cells go first, so that the puzzle is made of numbers wherever it can be.
  const order = hidingOrder(rows, "o", random);
  const hidden = thin(order, aim, (cells) => stillProblem({ rows: withHidden(full, cells) }));
  const puzzle = { rows: withHidden(full, hidden) };
  const measured = graded(stillProblem(puzzle));
  return measured && { puzzle, solution: { rows }, ...measured };
}

function drawBlank(size: Size, page: Frame): Fitted {
  return drawStill({ rows: blankRows(size) }, page);
}
