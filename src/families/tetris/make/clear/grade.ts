/** How hard a Clean Sweep puzzle is: the ideas that it needs, and the work that it takes. */

import type { Budget } from "../../../../kit/budget.ts";
import type { Rating } from "../../../../kit/kind.ts";
import { GRADES, type Grade } from "../../../../proof/record.ts";
import { answerHistory } from "../../model/answer-rows.ts";
import { placementsIn, splitPieces } from "../../model/history.ts";
import { fitsSearch } from "../../model/landings.ts";
import type { Tiles } from "../../model/tiles.ts";
import type { ClearPuzzle, ClearSolution } from "../../schema.ts";
import { trailsOn } from "./trails.ts";

export type ClearMeasures = {
  /** The drops that a careful reader might try: they cover no gap and wall off no odd space. */
  readonly tries: number;
  /** Pieces of the answer that lie on both sides of a vanished row. */
  readonly split: number;
  /** Pieces of the answer that fill a square under an earlier piece, once its row has vanished. */
  readonly uncovered: number;
  /** The most drops in a row that look right, of which the first is wrong. */
  readonly lure: number;
  /** 0 for plain stacking, 1 with a covered gap or a long lure, and 2 with a split and a long lure. */
  readonly tier: number;
  readonly score: number;
};

/** A reader sees one or two drops ahead. A lure of three is found out only by trying it. */
export const LONG_LURE = 3;

/** So wide for its pieces that it is mostly filled, which leaves few drops to choose from. */
export function isCramped(pieces: number, width: number): boolean {
  return width > Math.max(6, 2 * pieces - 2);
}

function tierOf(
  { split, uncovered, lure }: Pick<ClearMeasures, "split" | "uncovered" | "lure">,
  pieces: number,
  width: number,
): number {
  // With few pieces or few drops hardly a lure is long, and with many pieces nearly every one is.
  const hardLure = isCramped(pieces, width) ? 0 : Math.min(LONG_LURE, pieces - 2);
  if (split > 0 && lure >= hardLure) return 2;
  return Number(split > 0 || uncovered > 0 || lure >= Math.max(LONG_LURE, pieces - 3));
}

/** `work` takes the longest to find, so a caller that knows it gives it. */
export function measure(
  puzzle: ClearPuzzle,
  history: Tiles,
  budget: Budget,
  work?: number,
): ClearMeasures {
  const { pieces } = puzzle;
  const trails = trailsOn(puzzle, budget);
  const under = history.flatMap((row, y) =>
    row.filter((tile, x) => y > 0 && history[y - 1][x] > 0 && tile > history[y - 1][x]),
  );
  const [split, uncovered] = [splitPieces(history, pieces.length).length, new Set(under).size];
  const lure = Math.max(...trails.lures(placementsIn(history, pieces.length)));
  const tier = tierOf({ split, uncovered, lure }, pieces.length, history[0].length);
  const { tries } = trails.outlook();
  return { tries, split, uncovered, lure, tier, score: Math.round(work ?? trails.work()) };
}

type Band = readonly [least: number, most: number];
const ANY = Number.POSITIVE_INFINITY;

/**
 * By pieces, from 3: the scores that puzzles are made with. Medium lies round the median of boards
 * with one answer. The gaps on either side are as wide as still lets a puzzle be found quickly.
 */
const BANDS: readonly Readonly<Record<Grade, Band>>[] = [
  { easy: [0, 7], medium: [9, 12], hard: [14, ANY] },
  { easy: [0, 16], medium: [24, 34], hard: [48, ANY] },
  { easy: [0, 36], medium: [64, 96], hard: [160, ANY] },
  { easy: [0, 80], medium: [150, 230], hard: [450, ANY] },
  { easy: [0, 190], medium: [320, 520], hard: [900, ANY] },
  { easy: [0, 700], medium: [800, 1800], hard: [2200, ANY] },
  { easy: [0, 1500], medium: [1600, 4500], hard: [5000, ANY] },
  { easy: [0, 3000], medium: [3200, 9000], hard: [9500, ANY] },
];

/** A narrow or cramped board has fewer drops for each piece, so it is held to a share of the band. */
function shareFor(pieces: number, width: number): number {
  if (isCramped(pieces, width)) return 0.5;
  return pieces > 4 && width < 6 ? (width === 5 ? 0.7 : 0.4) : 1;
}

export function bandOf(grade: Grade, pieces: number, width: number): Band {
  const [least, most] = BANDS[Math.min(Math.max(pieces - 3, 0), BANDS.length - 1)][grade];
  const share = shareFor(pieces, width);
  // On a cramped board, only the busier answers need any idea at all.
  const isCapped = grade === "easy" || !isCramped(pieces, width);
  return [share * least, isCapped ? share * most : most];
}

/** The highest grade whose tier and score are both reached. */
export function gradeOf({ tier, score }: ClearMeasures, pieces: number, width: number): Grade {
  const isReached = (grade: Grade, due: number): boolean =>
    tier >= due && score >= bandOf(grade, pieces, width)[0];
  return GRADES.findLast(isReached) ?? "easy";
}

export function rateClear(
  { board, pieces }: ClearPuzzle,
  { rows }: ClearSolution,
  budget: Budget,
): Rating | undefined {
  if (!fitsSearch(board)) return undefined;
  const measures = measure({ board, pieces }, answerHistory(rows), budget);
  const grade = gradeOf(measures, pieces.length, board[0].length);
  return budget.left < 0 ? undefined : { grade, score: measures.score };
}
