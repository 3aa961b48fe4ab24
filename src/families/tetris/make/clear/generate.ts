/**
 * Small boards with one way to clear them: random skylines, each tried with several orders of pieces.
 *
 * Invariant: a puzzle is kept only if it would have one play even if a piece could appear wherever it
 * is at rest. Every way of sliding and spinning allows less than that, so none finds a second.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Attempt } from "../../../../kit/kind.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { Grade } from "../../../../proof/record.ts";
import { answerRows } from "../../model/answer-rows.ts";
import { dividesIntoFours, fieldOf } from "../../model/field.ts";
import { rulesOf } from "../../model/game.ts";
import { historyOf } from "../../model/history.ts";
import { OPEN_AIR, restingPlaces } from "../../model/landings.ts";
import { PIECES } from "../../schema.ts";
import { clearSearch } from "../solve/perfect-clear.ts";
import { gradeOf, measure } from "./grade.ts";

export interface ClearSettings {
  readonly width: number;
  readonly pieces: number;
  readonly grade?: Grade;
}

/** Orders that start alike share most of their search, but some skylines have no puzzle at all. */
const STARTS_PER_SKYLINE = 6;
const ENDINGS_PER_START = 8;

/** Enough rows for about a third of the squares to be filled at the start. */
export function rowsFor({ width, pieces }: ClearSettings): number {
  return Math.max(3, Math.round((6 * pieces) / width));
}

/** Columns of random heights that leave just room for the pieces. One stays empty, so no row is full. */
function skyline(settings: ClearSettings, random: Random): Rows {
  const { width, pieces } = settings;
  const rows = rowsFor(settings);
  const heights: number[] = Array(width).fill(0);
  // A column that reaches the top cuts the board in two, so it is a last resort.
  const tallest = width + rows - 1 <= 4 * pieces ? rows - 1 : rows;
  const well = random.below(width);
  for (let left = rows * width - 4 * pieces; left > 0; ) {
    const x = random.below(width);
    const added = x === well ? 0 : Math.min(random.between(1, 2), left, tallest - heights[x]);
    heights[x] += added;
    left -= added;
  }
  return Array.from({ length: rows }, (_, depth) =>
    heights.map((height) => (height >= rows - depth ? "#" : ".")).join(""),
  );
}

/** Orders in which, up to seven pieces, none comes twice. Runs of them differ only in the last two. */
function* orders(count: number, random: Random): Generator<string> {
  for (let start = 0; start < STARTS_PER_SKYLINE; start++) {
    const bag = random.shuffle([...PIECES]);
    if (count > bag.length) bag.push(...random.shuffle([...PIECES]));
    const head = bag.splice(0, count - 2).join("");
    for (let ending = 0; ending < ENDINGS_PER_START; ending++) {
      random.shuffle(bag);
      yield head + bag[0] + bag[1];
    }
  }
}

/** Answers of the lower grades cover few squares at a time, so the search for one skips the rest. */
const MOST_COVERED = { easy: 0, medium: 1, hard: 4 };

export function generateClear(
  settings: ClearSettings,
  random: Random,
  budget: Budget,
): Attempt<"tetris-clear"> {
  const mostCovered = MOST_COVERED[settings.grade ?? "hard"];
  while (budget.spend()) {
    const board = skyline(settings, random);
    const field = fieldOf(board);
    if (!dividesIntoFours(field, settings.width)) continue;
    const rules = rulesOf({ board, headroom: OPEN_AIR, rotation: "drop" });
    const dropping = clearSearch(field, { rules, most: 1, mostCovered }, budget);
    const anyhow = clearSearch(field, { rules, most: 2, places: restingPlaces }, budget);
    for (const pieces of new Set(orders(settings.pieces, random))) {
      const play = dropping.find(pieces);
      if (!play) continue;
      const history = historyOf(board, play.placements);
      const measures = measure(field, pieces, history, rules);
      const grade = gradeOf(measures);
      if (grade !== (settings.grade ?? grade) || anyhow.count(pieces) > 1 || budget.left < 0)
        continue;
      const solution = { rows: answerRows(history) };
      return { status: "made", puzzle: { board, pieces }, solution, grade, measures };
    }
  }
  const detail =
    settings.grade === "hard"
      ? "Change `pieces` or `width`."
      : "Lower `pieces`, or raise `width` or the grade.";
  return { status: "gave-up", reason: "no such board found", detail };
}
