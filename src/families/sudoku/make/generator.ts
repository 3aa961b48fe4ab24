/** Thins random full grids until one needs the techniques of its grade, and scores as that grade. */

import type { Budget } from "../../../kit/budget.ts";
import type { Attempt, Generator } from "../../../kit/kind.ts";
import type { Random } from "../../../kit/random.ts";
import { GRADES } from "../../../proof/record.ts";
import { misfit } from "../draw/grid.ts";
import { boxedLayout, type Layout, usualBox } from "../model/layout.ts";
import { type Grid, rowsOf, squareOf } from "../model/symbols.ts";
import type { SudokuPuzzle } from "../schema.ts";
import { fullGrid } from "./completion.ts";
import { fewestGivens, gradeOfScore } from "./grades.ts";
import { type Filled, jigsaw } from "./jigsaw.ts";
import { rating } from "./rating.ts";
import { planSudoku, type SudokuParams, type SudokuSettings, sudokuParams } from "./settings.ts";
import { orbitsOf } from "./symmetry.ts";
import { Thinner } from "./thinning.ts";

/** Some full grids seldom give a hard puzzle, so each is given up after so many tries. */
const THINNINGS_PER_GRID = 25;
/** A puzzle that is too easy gets so many orbits back, which is cheaper than starting afresh. */
const PUT_BACK = 5;
const THINNINGS_PER_ATTEMPT = 2000;

export const sudokuGenerator: Generator<"sudoku", SudokuParams, SudokuSettings> = {
  version: 1,
  params: sudokuParams,
  plan: planSudoku,
  demands: ({ size, variant }) => ({
    claim: "unique",
    traits: { size, variant, givens: { most: Math.ceil(0.6 * size * size) } },
  }),
  misfit: ({ size }, page) => misfit(size, page),
  steps: () => THINNINGS_PER_ATTEMPT,
  generate,
};

function generate(settings: SudokuSettings, random: Random, budget: Budget): Attempt<"sudoku"> {
  const { size, symmetry } = settings;
  const wanted = settings.grade ?? (size === 4 ? "easy" : random.pick(GRADES));
  const orbits = orbitsOf(symmetry, size);
  while (budget.spend()) {
    const filled = filledGrid(settings, random);
    if (!filled) continue;
    const { layout, solution } = filled;
    const thinner = new Thinner(layout, solution, wanted);
    let start = solution;
    for (let tries = 0; tries < THINNINGS_PER_GRID && budget.spend(); tries++) {
      const fewest = fewestGivens(size, wanted, random);
      const { givens, grade } = thinner.thin(start, random.shuffle(orbits), fewest);
      const isTooEasy = grade === "easy" && wanted !== "easy";
      start = isTooEasy ? thinner.thickened(givens, random.shuffle(orbits), PUT_BACK) : solution;
      if (grade !== wanted || hasFullHouse(layout, givens)) continue;
      const rated = rating(layout, givens, solution);
      if (rated.grade !== wanted || gradeOfScore(size, rated.score) !== wanted) continue;
      return {
        status: "made",
        puzzle: puzzleOf(settings, layout, givens),
        solution: { rows: rowsOf(solution) },
        grade: rated.grade,
        measures: {
          givens: givens.filter(Boolean).length,
          rounds: rated.rounds,
          score: rated.score,
        },
      };
    }
  }
  const detail = `Few sudoku with these params are ${wanted}. Raise size, or set symmetry to none.`;
  return { status: "gave-up", reason: "wrong grade", detail };
}

function filledGrid({ size, variant }: SudokuSettings, random: Random): Filled | undefined {
  if (variant === "jigsaw") return jigsaw(size, random);
  const layout = boxedLayout(usualBox(size), variant === "diagonal");
  return { layout, solution: fullGrid(layout, random) };
}

/** A row or a box with nothing to do in it looks like a mistake. */
function hasFullHouse({ houses }: Layout, givens: Grid): boolean {
  return houses.some(({ cells }) => cells.every((cell) => givens[cell] !== 0));
}

function puzzleOf({ variant }: SudokuSettings, { regionOf }: Layout, givens: Grid): SudokuPuzzle {
  const rows = rowsOf(givens);
  if (variant === "classic") return { rows };
  if (variant === "diagonal") return { rows, diagonals: true };
  const labels = Array.from(regionOf, (region) => "abcdefghijklmnop"[region]);
  return { rows, regions: squareOf(labels.join("")) };
}
