/** `life-reverse`: find the generation before. */

import { z } from "zod";
import type { Fitted, Frame, Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import type { Candidate, Generator, Slot } from "../../../kit/kind.ts";
import { choice, source } from "../../../kit/params.ts";
import type { Random } from "../../../kit/random.ts";
import { transposed } from "../../../kit/symmetry.ts";
import type { Demands } from "../../../proof/demands.ts";
import type { Rows } from "../../../proof/grid.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import { drawReverse } from "../draw/puzzles.ts";
import { ANY_COUNT, reverseProblem } from "../model/clues.ts";
import { blankRows, countOf, nextGeneration, rowsOf } from "../model/grid.ts";
import type { Edges, ReversePuzzle } from "../schema.ts";
import { truestOfGrade } from "./choosing.ts";
import { graded } from "./grading.ts";
import { edgesParam, misfitOf, plannedSize, sizeParams } from "./params.ts";
import {
  creditsFor,
  isPictureAsked,
  keepsOrder,
  type Pictured,
  pictureNeeds,
  pictureOn,
  pictureParam,
  plannedMask,
  plannedPicture,
  showsOf,
} from "./pictures.ts";
import { GIVEN_SHARE, hidingOrder, thin, withHidden } from "./thinning.ts";

const USUAL_SIDE = { easy: 7, medium: 8, hard: 10, any: 8 };
const PICTURE_SIDE = { easy: 7, medium: 10, hard: 10, any: 10 };
/** About the density at which most cells live on, and a live cell is the stronger clue. */
const DENSITY = 0.38;
/** Boards with a smaller share of live cells, before or after, look unfinished. */
const LEAST_DENSITY = 0.25;
/** Most boards have the grade that they were thinned for. The smallest need a few draws. */
const BOARDS_PER_ATTEMPT = 30;
/** A picture is the same board each time. If it cannot have the grade, that should show soon. */
const PICTURES_PER_ATTEMPT = 6;
const PATIENCE_WITH_PICTURE = 12;

const params = z.strictObject({
  grade: gradeParam,
  ...sizeParams,
  edges: edgesParam,
  clues: choice(["cells", "lines"])
    .optional()
    .describe(
      "cells: some are given; lines: row and column counts; default: cells, lines with a picture",
    ),
  picture: pictureParam("What the answer shows"),
  mask: source()
    .optional()
    .describe("A file or a bundled shape, scaled to the board as the answer"),
});
type Params = z.infer<typeof params>;
type Settings = Omit<Params, "picture" | "mask"> & Size & Pictured;

export const reverseGenerator: Generator<"life-reverse", Params, Settings> = {
  version: 2,
  params,
  needs: (asked) => (asked.mask ? [{ type: "mask", source: asked.mask }] : pictureNeeds(asked)),
  keepsOrder,
  plan,
  demands,
  misfit: (settings, page) => misfitOf(drawBlank(settings, page)),
  steps: ({ picture }) => (picture ? PICTURES_PER_ATTEMPT : BOARDS_PER_ATTEMPT),
  patience: ({ picture }) => (picture ? PATIENCE_WITH_PICTURE : undefined),
  generate(settings, random, budget, supplies) {
    const picture = pictureOn(settings, settings, supplies);
    const attempt = truestOfGrade(settings.grade, budget, reverseProblem, () => {
      const rows = picture ?? livelyBoard(settings, random);
      return hide(rows, settings, settings.grade ?? random.pick(GRADES), random);
    });
    return { ...attempt, ...creditsFor(settings) };
  },
};

function plan({ picture, mask, ...asked }: Params, slot: Slot): Settings {
  if (mask && picture) {
    throw new UserError("it and picture both give the answer. Leave one out.", { key: "mask" });
  }
  // The inside of a solid shape leaves no trace, so without counts all of it has to be given.
  const clues = asked.clues ?? (mask || isPictureAsked(picture) ? "lines" : "cells");
  // Rather a smaller board than two pages.
  const room = { ...slot.page, mayContinue: false };
  const sized = (usual: number): Size =>
    plannedSize(asked, usual, (tried) => drawBlank({ ...asked, clues, ...tried }, room));
  const grade = asked.grade ?? "any";
  const pictured = mask
    ? plannedMask(mask, sized, slot, "mask")
    : plannedPicture(picture, PICTURE_SIDE[grade], sized, slot);
  return { ...asked, clues, ...(pictured ?? sized(USUAL_SIDE[grade])) };
}

function demands({ width, height, edges, clues, picture }: Settings): Demands {
  const counts = clues === "lines" ? width + height : 0;
  const board = { width, height, edges, unstatedCells: 0 };
  // A picture may lose any of its counts, die out, and be so solid that no cell can be hidden.
  if (picture) return { claim: "unique", traits: { ...board, counts: { most: counts } } };
  const liveCells = { least: Math.ceil(width * height * LEAST_DENSITY) };
  return { claim: "unique", traits: { ...board, counts, liveCells, openCells: { least: 1 } } };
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
  settings: Settings,
  grade: Grade,
  random: Random,
): Candidate<"life-reverse"> | undefined {
  const { edges, clues, picture, width, height } = settings;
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
    return { edges, next, givens: withHidden(rows, hidden), ...lines, ...showsOf(settings) };
  };
  // A picture is given away by its live cells, and by a full set of counts.
  const order = hidingOrder(rows, picture ? "o" : "", random);
  if (picture && counts) {
    const lines = Array.from({ length: height + width }, (_, at) => firstRow + at);
    // A count that goes while dead cells are still given makes a supposition far likelier.
    const dead = grade === "easy" ? [] : order.splice(firstRow - (countOf(rows, ".") >> 1));
    order.push(...random.shuffle([...lines, ...dead]));
  }
  // Counts take the place of some givens.
  const keptShare = picture ? 0 : GIVEN_SHARE[grade] * (counts ? 0.8 : 1);
  const aim = { grade, keptShare, isPicture: picture !== undefined };
  const problem = reverseProblem(without(new Set()));
  // The clues come in the order of the facts, and a cell's own is in the other generation.
  const clueOf = (fact: number): number | undefined => (fact < firstRow ? undefined : fact);
  const puzzle = without(thin({ problem, clueOf, vague: ANY_COUNT }, order, aim));
  const measured = graded(reverseProblem(puzzle), aim.isPicture);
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
