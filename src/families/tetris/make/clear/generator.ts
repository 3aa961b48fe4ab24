import { z } from "zod";
import type { Frame } from "../../../../kit/drawing.ts";
import { UserError } from "../../../../kit/errors.ts";
import { gradeParam } from "../../../../kit/grade-param.ts";
import type { Generator, Slot } from "../../../../kit/kind.ts";
import { wholeNumber } from "../../../../kit/params.ts";
import type { Bounds } from "../../../../proof/demands.ts";
import { clearMisfit } from "../../draw/clear.ts";
import { type ClearSettings, generateClear } from "./generate.ts";
import { isCramped } from "./grade.ts";
import type { BoardSize } from "./skyline.ts";

const params = z.strictObject({
  grade: gradeParam,
  width: wholeNumber(4, 12)
    .optional()
    .describe("columns of the board; by default it varies, from 5 to 10 by grade"),
  pieces: wholeNumber(2, 10)
    .optional()
    .describe("how many pieces fall; by default it varies, from 4 to 7 by grade"),
});
export type ClearParams = z.infer<typeof params>;

const PIECES = { easy: [4, 5], medium: [5, 6], hard: [6, 7] };
const WIDTHS = { easy: [5, 6, 7], medium: [6, 7, 8], hard: [7, 8, 9, 10] };
/** With more, some wrong drop nearly always leads a reader on. */
const MOST_EASY_PIECES = 8;
/** With two pieces, a whole budget of search finds nothing but easy puzzles. */
const LEAST_PIECES = { easy: 2, medium: 3, hard: 3 };

/** A second or two. Six pieces take a hundredth of that, and ten often take all of it. */
const STEPS = 30_000_000;
const PATIENCE = 2;

/** Boards of any size have hard puzzles, and wide ones medium, though many pieces take a while. */
function patience({ grade, sizes: [{ width, pieces }] }: ClearSettings): number | undefined {
  return grade === "easy" || (grade === "medium" && width < pieces - 2) ? PATIENCE : undefined;
}

/** Enough rows for about a third of the squares to be filled at the start. */
function sized(width: number, pieces: number): BoardSize {
  return { width, pieces, rows: Math.max(3, Math.round((6 * pieces) / width)) };
}

/** The grade's widths that suit so many pieces. A low board also comes one row taller. */
function usualSizes(pieces: number, { grade = "medium" }: ClearParams): BoardSize[] {
  if (pieces > 7) return [sized(pieces + 2, pieces)];
  const widths = WIDTHS[grade].filter((width) => width >= pieces - 1 && !isCramped(pieces, width));
  return (widths.length > 0 ? widths : [6]).flatMap((width) => {
    const size = sized(width, pieces);
    return size.rows < 6 && pieces > 3 ? [size, { ...size, rows: size.rows + 1 }] : [size];
  });
}

function misfitOf({ width, rows, pieces }: BoardSize, page: Frame): string | undefined {
  const board = Array(rows).fill(".".repeat(width));
  return clearMisfit({ board, pieces: "I".repeat(pieces) }, page);
}

function plan(params: ClearParams, { page }: Slot): ClearSettings {
  const { grade, width, pieces } = params;
  if (grade === "easy" && pieces && pieces > MOST_EASY_PIECES) {
    throw new UserError(`an easy puzzle has at most ${MOST_EASY_PIECES} pieces.`, {
      key: "pieces",
    });
  }
  if (grade && pieces && pieces < LEAST_PIECES[grade]) {
    throw new UserError(`a ${grade} puzzle needs ${LEAST_PIECES[grade]} pieces or more.`, {
      key: "pieces",
    });
  }
  const sizes = (pieces ? [pieces] : PIECES[grade ?? "medium"]).flatMap((count) =>
    width ? [sized(width, count)] : usualSizes(count, params),
  );
  const fitting = sizes.filter((size) => !misfitOf(size, page));
  return { grade, sizes: fitting.length > 0 ? fitting : sizes.slice(0, 1) };
}

function boundsOf({ sizes }: ClearSettings, key: keyof BoardSize): Bounds {
  const values = sizes.map((size) => size[key]);
  return { least: Math.min(...values), most: Math.max(...values) };
}

export const clearGenerator: Generator<"tetris-clear", ClearParams, ClearSettings> = {
  version: 3,
  params,
  plan,
  demands: (settings) => ({
    claim: "unique",
    traits: {
      width: boundsOf(settings, "width"),
      height: boundsOf(settings, "rows"),
      pieces: boundsOf(settings, "pieces"),
    },
  }),
  misfit: ({ sizes }, page) => misfitOf(sizes[0], page),
  steps: () => STEPS,
  patience,
  generate: generateClear,
};
