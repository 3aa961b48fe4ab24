/** How hard a Clean Sweep puzzle is: the ideas that it needs, and the work that it takes. */

import type { Budget } from "../../../../kit/budget.ts";
import type { Rating } from "../../../../kit/kind.ts";
import { GRADES, type Grade } from "../../../../proof/record.ts";
import { answerHistory } from "../../model/answer-rows.ts";
import { placementsIn, splitPieces } from "../../model/history.ts";
import { fitsSearch } from "../../model/landings.ts";
import type { Tiles } from "../../model/tiles.ts";
import type { ClearPuzzle, ClearSolution } from "../../schema.ts";
import { type Trails, trailsOn } from "./trails.ts";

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

export function measure(trails: Trails, pieces: string, history: Tiles): ClearMeasures {
  const under = history.flatMap((row, y) =>
    row.filter((tile, x) => y > 0 && history[y - 1][x] > 0 && tile > history[y - 1][x]),
  );
  const [split, uncovered] = [splitPieces(history, pieces.length).length, new Set(under).size];
  const lure = Math.max(...trails.lures(pieces, placementsIn(history, pieces.length)));
  // With under five pieces, hardly a wrong trail is that long.
  const isHard = split > 0 && lure >= Math.min(LONG_LURE, pieces.length - 2);
  const tier = isHard ? 2 : Number(split > 0 || uncovered > 0 || lure >= LONG_LURE);
  const { tries, work } = trails.outlook(pieces);
  return { tries, split, uncovered, lure, tier, score: Math.round(work) };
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
  { easy: [0, 500], medium: [600, 1300], hard: [1500, ANY] },
  { easy: [0, 1000], medium: [1100, 3000], hard: [3000, ANY] },
  { easy: [0, 2000], medium: [2000, 6000], hard: [6000, ANY] },
];
/** A narrower board has fewer drops for each piece, so its scores are held to a share of the band. */
const NARROW_SHARES: Readonly<Record<number, number>> = { 4: 0.4, 5: 0.7 };

export function bandOf(grade: Grade, pieces: number, width: number): Band {
  const [least, most] = BANDS[Math.min(Math.max(pieces - 3, 0), BANDS.length - 1)][grade];
  const share = pieces > 4 ? (NARROW_SHARES[width] ?? 1) : 1;
  return [share * least, share * most];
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
  const measures = measure(trailsOn(board, budget), pieces, answerHistory(rows));
  const grade = gradeOf(measures, pieces.length, board[0].length);
  return budget.left < 0 ? undefined : { grade, score: measures.score };
}
