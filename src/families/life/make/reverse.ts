/** `life-reverse`: find the generation before. */

import { z } from "zod";
import { fitMask } from "../../../art/silhouette.ts";
import type { Fitted, Frame, Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import type { Candidate, Generator, Slot } from "../../../kit/kind.ts";
import { choice, source } from "../../../kit/params.ts";
import type { Random } from "../../../kit/random.ts";
import type { Supplies } from "../../../kit/supplies.ts";
import { transposed } from "../../../kit/symmetry.ts";
import type { Demands } from "../../../proof/demands.ts";
import type { Rows } from "../../../proof/grid.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import { drawReverse } from "../draw/puzzles.ts";
import { reverseProblem } from "../model/clues.ts";
import { blankRows, countOf, nextGeneration, rowsOf } from "../model/grid.ts";
import type { Edges, ReversePuzzle } from "../schema.ts";
import { edgesParam, misfitOf, plannedSize, sizeParams } from "./params.ts";
import { firstOfGrade, graded, hidingOrder, thin, withHidden } from "./thinning.ts";

const USUAL_SIDE = { easy: 6, medium: 8, hard: 10, any: 8, picture: 13 };
/** About the density at which most cells live on, and a live cell is the stronger clue. */
const DENSITY = 0.38;
/** Boards with a smaller share of live cells, before or after, look unfinished. */
const LEAST_DENSITY = 0.25;
/** Most boards have the grade that they were thinned for. The smallest need a few draws. */
const BOARDS_PER_ATTEMPT = 15;
/** A picture is the same board each time. If it cannot have the grade, that should show soon. */
const PICTURES_PER_ATTEMPT = 3;
const PATIENCE_WITH_PICTURE = 12;

const FEWEST_IN_PICTURE = 5;

const params = z.strictObject({
  grade: gradeParam,
  ...sizeParams,
  edges: edgesParam,
  clues: choice(["cells", "lines"])
    .optional()
    .describe(
      "cells: some are given; lines: row and column counts; default: cells, lines with a mask",
    ),
  mask: source().optional().describe("A picture to hide as the answer: a file or a bundled shape"),
});
type Params = z.infer<typeof params>;
type Settings = Params & Size;

export const reverseGenerator: Generator<"life-reverse", Params, Settings> = {
  version: 1,
  params,
  needs: ({ mask }) => (mask ? [{ type: "mask", source: mask }] : []),
  plan,
  demands,
  misfit: (settings, page) => misfitOf(drawBlank(settings, page)),
  steps: ({ mask }) => (mask ? PICTURES_PER_ATTEMPT : BOARDS_PER_ATTEMPT),
  patience: ({ mask }) => (mask ? PATIENCE_WITH_PICTURE : undefined),
  generate(settings, random, budget, supplies) {
    const picture = pictureOf(settings, supplies);
    return firstOfGrade(settings.grade, budget, () => {
      const rows = picture ?? livelyBoard(settings, random);
      return hide(rows, settings, settings.grade ?? random.pick(GRADES), random);
    });
  },
};

function plan(asked: Params, { page, supplies }: Slot): Settings {
  // The inside of a solid shape leaves no trace, so without counts all of it has to be given.
  const clues = asked.clues ?? (asked.mask ? "lines" : "cells");
  const usual = USUAL_SIDE[asked.mask ? "picture" : (asked.grade ?? "any")];
  // Rather a smaller board than two pages.
  const room = { ...page, mayContinue: false };
  const size = plannedSize(asked, usual, (tried) => drawBlank({ ...asked, clues, ...tried }, room));
  const settings = { ...asked, clues, ...size };
  const picture = pictureOf(settings, supplies);
  if (picture && countOf(picture, "o") < FEWEST_IN_PICTURE) {
    const reason = `next to nothing is left of it at ${size.width}x${size.height}.`;
    throw new UserError(`${reason} Use a bolder shape or a larger board.`, { key: "mask" });
  }
  return settings;
}

function demands({ width, height, edges, clues, mask }: Settings): Demands {
  const counts = clues === "lines" ? width + height : 0;
  const board = { width, height, edges, unstatedCells: 0 };
  // A picture may lose any of its counts, die out, and be so solid that no cell can be hidden.
  if (mask) return { claim: "unique", traits: { ...board, counts: { most: counts } } };
  const liveCells = { least: Math.ceil(width * height * LEAST_DENSITY) };
  return { claim: "unique", traits: { ...board, counts, liveCells, openCells: { least: 1 } } };
}

function pictureOf(settings: Settings, supplies: Supplies): Rows | undefined {
  if (settings.mask === undefined) return undefined;
  return fitMask(supplies.mask(settings.mask), settings).map((row) => row.replaceAll("#", "o"));
}

function livelyBoard(settings: Size & { readonly edges: Edges }, random: Random): Rows {
  const fewest = settings.width * settings.height * LEAST_DENSITY;
  for (;;) {
    const rows = rowsOf(settings, () => (random.chance(DENSITY) ? "o" : "."));
    const next = nextGeneration(rows, settings.edges);
    if (countOf(rows, "o") >= fewest && countOf(next, "o") >= fewest) return rows;
  }
}

function hide(
  rows: Rows,
  { edges, clues, mask, width, height }: Settings,
  aim: Grade,
  random: Random,
): Candidate<"life-reverse"> | undefined {
  const next = nextGeneration(rows, edges);
  const counts = clues === "lines" ? lineCounts(rows) : undefined;
  // The facts are numbered: the cells, then the row counts, then the column counts.
  const [firstRow, firstColumn] = [width * height, width * height + height];
  const without = (hidden: ReadonlySet<number>): ReversePuzzle => {
    const shown = (all: readonly number[], first: number): (number | null)[] =>
      all.map((count, line) => (hidden.has(first + line) ? null : count));
    const lines = counts && {
      rowCounts: shown(counts.rowCounts, firstRow),
      columnCounts: shown(counts.columnCounts, firstColumn),
    };
    return { edges, next, givens: withHidden(rows, hidden), ...lines };
  };
  // A picture is given away by its live cells, and by a full set of counts.
  const order = hidingOrder(rows, mask ? "o" : "", random);
  if (mask && counts) {
    order.push(...random.shuffle(Array.from({ length: height + width }, (_, at) => firstRow + at)));
  }
  const puzzle = without(thin(order, aim, (hidden) => reverseProblem(without(hidden))));
  const measured = graded(reverseProblem(puzzle));
  return measured && { puzzle, solution: { rows }, ...measured };
}

function lineCounts(rows: Rows): Record<"rowCounts" | "columnCounts", number[]> {
  const count = (line: string): number => countOf([line], "o");
  return { rowCounts: rows.map(count), columnCounts: transposed(rows).map(count) };
}

/** The puzzle of these settings that needs the most room. */
function drawBlank(settings: Settings, page: Frame): Fitted {
  const counts = settings.clues === "lines" ? lineCounts(rowsOf(settings, () => "o")) : {};
  const blank = blankRows(settings);
  return drawReverse({ edges: settings.edges, next: blank, givens: blank, ...counts }, page);
}
