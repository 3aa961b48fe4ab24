/** `life-still`: complete a still life from neighbour counts. */

import { z } from "zod";
import type { Fitted, Frame, Size } from "../../../kit/drawing.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import type { Candidate, Generator, Slot } from "../../../kit/kind.ts";
import type { Random } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import { drawStill } from "../draw/puzzles.ts";
import { STAYING, stillProblem } from "../model/clues.ts";
import { blankRows, countOf, neighbourCounts, rowsOf, sizeOf } from "../model/grid.ts";
import { truestOfGrade } from "./choosing.ts";
import { graded } from "./grading.ts";
import { misfitOf, plannedSize, sizeParams } from "./params.ts";
import {
  creditsFor,
  keepsOrder,
  type Pictured,
  pictureNeeds,
  pictureOn,
  pictureParam,
  plannedPicture,
  showsOf,
} from "./pictures.ts";
import { randomStillLife } from "./still-lifes.ts";
import { GIVEN_SHARE, hidingOrder, thin, withHidden } from "./thinning.ts";

const USUAL_SIDE = { easy: 7, medium: 8, hard: 10, any: 8, picture: 10 };
/** Most boards have the grade that they were thinned for. The smallest need a few draws. */
const BOARDS_PER_ATTEMPT = 40;
const PATIENCE_WITH_PICTURE = 10;
/** A shape that covers less of its square, or is only five cells high, is too thin to hold a still life. */
const LEAST_COVER = 0.5;

const params = z.strictObject({
  grade: gradeParam,
  ...sizeParams,
  picture: pictureParam("The shape of the board"),
});
type Params = z.infer<typeof params>;
type Settings = Omit<Params, "picture"> & Size & Pictured;

export const stillGenerator: Generator<"life-still", Params, Settings> = {
  version: 2,
  params,
  needs: pictureNeeds,
  keepsOrder,
  plan,
  demands: ({ width, height }) => ({
    claim: "unique",
    traits: { width, height, openCells: { least: 1 } },
  }),
  misfit: (settings, page) => misfitOf(drawBlank(settings, page)),
  steps: () => BOARDS_PER_ATTEMPT,
  patience: ({ picture }) => (picture ? PATIENCE_WITH_PICTURE : undefined),
  generate(settings, random, budget, supplies) {
    const picture = pictureOn(settings, settings, supplies);
    const shape = picture?.map((row) => row.replaceAll("o", "?")) ?? blankRows(settings);
    const attempt = truestOfGrade(settings.grade, budget, stillProblem, () => {
      const rows = randomStillLife(shape, random);
      return rows && hide(rows, shape, settings, settings.grade ?? random.pick(GRADES), random);
    });
    return { ...attempt, ...creditsFor(settings) };
  },
};

function plan({ picture, ...asked }: Params, slot: Slot): Settings {
  const sized = (usual: number): Size =>
    plannedSize(asked, usual, (size) => drawBlank(size, slot.page));
  const isBold = (rows: Rows): boolean =>
    rows.length > 5 && countOf(rows, "#") >= LEAST_COVER * rows.length ** 2;
  const shaped = plannedPicture(picture, USUAL_SIDE.picture, sized, slot, isBold);
  return { ...asked, ...(shaped ?? sized(USUAL_SIDE[asked.grade ?? "any"])) };
}

function hide(
  rows: Rows,
  shape: Rows,
  settings: Settings,
  grade: Grade,
  random: Random,
): Candidate<"life-still"> | undefined {
  const counts = neighbourCounts(rows, "dead");
  const full = rowsOf(sizeOf(rows), (x, y) =>
    rows[y][x] === "o" || shape[y][x] === "." ? rows[y][x] : counts[y][x],
  );
  const inside = shape.join("");
  // Live cells go first, so that the puzzle is made of numbers wherever it can be.
  const order = hidingOrder(rows, "o", random).filter((cell) => inside[cell] === "?");
  const isPicture = settings.picture !== undefined;
  // The long edge of a shape is a help in itself.
  const keptShare = GIVEN_SHARE[grade] * (isPicture ? 0.5 : 0.83);
  const problem = stillProblem({ rows: full });
  const clueOf = (cell: number): number => problem.clues.findIndex(({ centre }) => centre === cell);
  const hidden = thin({ problem, clueOf, vague: STAYING }, order, { grade, keptShare, isPicture });
  const puzzle = { rows: withHidden(full, hidden), ...showsOf(settings) };
  const measured = graded(stillProblem(puzzle), isPicture);
  return measured && { puzzle, solution: { rows }, ...measured };
}

function drawBlank(size: Size, page: Frame): Fitted {
  return drawStill({ rows: blankRows(size) }, page);
}
