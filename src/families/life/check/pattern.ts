// Runs a pattern on the open plane until it first recurs, and compares that with what is stated.

import { z } from "zod";
import { type Budget, requireAtMost } from "../../../proof/budget.ts";
import { type Checker, counted, type Fault } from "../../../proof/checker.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import type { PatternPuzzle, PatternType } from "../schema.ts";
import { patternPuzzleSchema } from "../schema.ts";
import { spelledCells } from "./apgcode.ts";
import { MOST_STEPPED_CELLS, requireCellsAtMost } from "./clues.ts";
import { cellsWhere, countOf, LIVE, STEPS_PER_CELL, sizeOf, stepLife, withMargin } from "./step.ts";

const RULES = [
  "empty-pattern",
  "wrong-period",
  "wrong-displacement",
  "wrong-type",
  "wrong-apgcode",
] as const;
type Rule = (typeof RULES)[number];

/** Enough to spell a solid block of 700 by 700 cells. */
const MOST_APGCODE_LENGTH = 100_000;

/** The statement is the whole record. Once it is read without fault, nothing is left to solve. */
export const patternChecker: Checker<"life-pattern", Rule> = {
  kind: "life-pattern",
  puzzle: patternPuzzleSchema,
  solution: z.never(),
  rules: RULES,
  claims: ["unique"],
  traitsOf: ({ rows, type, period }) => ({
    ...sizeOf(rows),
    type,
    period,
    liveCells: countOf(rows, LIVE),
  }),
  read(puzzle, budget) {
    requireAtMost(MOST_APGCODE_LENGTH, puzzle.apgcode?.length ?? 0, "characters in an apgcode");
    requireCellsAtMost(MOST_STEPPED_CELLS, puzzle.rows);
    const first = cropped(puzzle.rows, 0, 0);
    if (!first) return { rule: "empty-pattern", detail: "The pattern has no live cell." };
    return (
      faultInCycle(puzzle, first, budget) ??
      wrongType(puzzle) ??
      wrongApgcode(puzzle, first, budget) ?? {
        faultIn: () => undefined,
        // The statement is the whole record, so its one solution is nothing at all.
        solutions: () => [undefined as never],
      }
    );
  },
};

/** The smallest box that holds a generation's live cells, and where its top left corner is. */
interface Phase {
  readonly rows: Rows;
  readonly x: number;
  readonly y: number;
}

function cropped(rows: Rows, x: number, y: number): Phase | undefined {
  const top = rows.findIndex((row) => row.includes(LIVE));
  if (top < 0) return undefined;
  const bottom = rows.findLastIndex((row) => row.includes(LIVE));
  const lived = rows.filter((row) => row.includes(LIVE));
  const left = lived.reduce((least, row) => Math.min(least, row.indexOf(LIVE)), rows[0].length);
  const right = lived.reduce((most, row) => Math.max(most, row.lastIndexOf(LIVE)), 0);
  const box = rows.slice(top, bottom + 1).map((row) => row.slice(left, right + 1));
  return { rows: box, x: x + left, y: y + top };
}

/** Generations 1 to `last`, or as many as have a live cell. */
function* phasesAfter(first: Phase, last: number, budget: Budget): Generator<[number, Phase]> {
  let phase: Phase | undefined = first;
  for (let generation = 1; generation <= last; generation++) {
    const board = withMargin(phase.rows);
    requireCellsAtMost(MOST_STEPPED_CELLS, board);
    budget.spend(STEPS_PER_CELL * board.length * board[0].length);
    phase = cropped(stepLife(board, "dead"), phase.x - 1, phase.y - 1);
    if (!phase) return;
    yield [generation, phase];
  }
}

function faultInCycle(
  { period, dx, dy }: PatternPuzzle,
  first: Phase,
  budget: Budget,
): Fault<Rule> | undefined {
  for (const [generation, { rows, x, y }] of phasesAfter(first, period, budget)) {
    if (rows.join() !== first.rows.join()) continue;
    if (generation < period) {
      return { rule: "wrong-period", detail: `The least period is ${generation}, not ${period}.` };
    }
    if (x - first.x === dx && y - first.y === dy) return undefined;
    const detail = `The pattern moves by (${x - first.x}, ${y - first.y}), not (${dx}, ${dy}).`;
    return { rule: "wrong-displacement", detail };
  }
  const detail = `The pattern does not recur within ${counted(period, "generation")}.`;
  return { rule: "wrong-period", detail };
}

function wrongType({ type, period, dx, dy }: PatternPuzzle): Fault<Rule> | undefined {
  const atRest: PatternType = period === 1 ? "still-life" : "oscillator";
  const actual = dx === 0 && dy === 0 ? atRest : "spaceship";
  if (type === actual) return undefined;
  return { rule: "wrong-type", detail: `The pattern's type is ${actual}, not ${type}.` };
}

function wrongApgcode(
  { apgcode, type, period }: PatternPuzzle,
  first: Phase,
  budget: Budget,
): Fault<Rule> | undefined {
  if (apgcode === undefined) return undefined;
  const prefix = {
    "still-life": `xs${liveCells(first).length}_`,
    oscillator: `xp${period}_`,
    spaceship: `xq${period}_`,
  }[type];
  if (!apgcode.startsWith(prefix)) {
    return { rule: "wrong-apgcode", detail: `The apgcode of this pattern begins ${prefix}.` };
  }
  const spelled = new Set(
    orientations(spelledCells(apgcode.slice(prefix.length)) ?? []).map(shapeOf),
  );
  for (const [, phase] of phasesAfter(first, period, budget)) {
    if (spelled.has(shapeOf(liveCells(phase)))) return undefined;
  }
  return { rule: "wrong-apgcode", detail: "The apgcode spells no phase of the pattern." };
}

function liveCells({ rows }: Phase): Cell[] {
  return cellsWhere(rows, (symbol) => symbol === LIVE);
}

/** The cells in all eight ways of turning and mirroring them. */
function orientations(cells: readonly Cell[]): (readonly Cell[])[] {
  return [cells, cells.map(([x, y]): Cell => [y, x])]
    .flatMap((image) => [image, image.map(([x, y]): Cell => [-x, y])])
    .flatMap((image) => [image, image.map(([x, y]): Cell => [x, -y])]);
}

/** Equal for two sets of cells just when one is the other moved. */
function shapeOf(cells: readonly Cell[]): string {
  const sorted = cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  return sorted.map(([x, y]) => [x - sorted[0][0], y - sorted[0][1]]).join(";");
}
