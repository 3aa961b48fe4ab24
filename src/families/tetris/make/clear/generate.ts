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
import { historyOf, splitPieces } from "../../model/history.ts";
import { OPEN_AIR, restingPlaces } from "../../model/landings.ts";
import type { Tiles } from "../../model/tiles.ts";
import { PIECES } from "../../schema.ts";
import { clearSearch } from "../solve/perfect-clear.ts";
import { bandOf, gradeOf, measure } from "./grade.ts";
import { type BoardSize, hasIdleShelf, PROFILES, skyline } from "./skyline.ts";
import { trailsOn } from "./trails.ts";

export interface ClearSettings {
  /** Each attempt picks one. */
  readonly sizes: readonly BoardSize[];
  readonly grade?: Grade;
}

/** Orders that start alike share most of their search, but some skylines have no puzzle at all. */
const STARTS_PER_SKYLINE = 6;
const ENDINGS_PER_START = 8;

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

type Made = Extract<Attempt<"tetris-clear">, { status: "made" }>;

/** From this many pieces on, nearly every answer splits one, so a medium puzzle may too. */
const PIECES_THAT_SPLIT = 8;

function splitsSuit(grade: Grade | undefined, history: Tiles, pieces: number): boolean {
  if (!grade || (grade === "medium" && pieces >= PIECES_THAT_SPLIT)) return true;
  return splitPieces(history, pieces).length > 0 === (grade === "hard");
}

function puzzleOn(
  board: Rows,
  size: BoardSize,
  wanted: Grade | undefined,
  random: Random,
  budget: Budget,
): Made | undefined {
  const field = fieldOf(board);
  if (hasIdleShelf(board, size) || !dividesIntoFours(field, size.width)) return undefined;
  const rules = rulesOf({ board, headroom: OPEN_AIR, rotation: "drop" });
  const mostCovered = MOST_COVERED[wanted ?? "hard"];
  const dropping = clearSearch(field, { rules, most: 1, mostCovered }, budget);
  const anyhow = clearSearch(field, { rules, most: 2, places: restingPlaces }, budget);
  const trails = trailsOn(board, budget);
  const most = wanted ? bandOf(wanted, size.pieces, size.width)[1] : Number.POSITIVE_INFINITY;
  for (const pieces of new Set(orders(size.pieces, random))) {
    const play = dropping.find(pieces);
    if (!play) continue;
    const history = historyOf(board, play.placements);
    // This is the quickest test, so it comes first.
    if (!splitsSuit(wanted, history, size.pieces) || anyhow.count(pieces) > 1) continue;
    const measures = measure(trails, pieces, history);
    const grade = gradeOf(measures, size.pieces, size.width);
    if (budget.left < 0 || grade !== (wanted ?? grade) || measures.score > most) continue;
    if (wanted === "easy" && measures.tier > 0) continue;
    const solution = { rows: answerRows(history) };
    return { status: "made", puzzle: { board, pieces }, solution, grade, measures };
  }
  return undefined;
}

/** One profile is kept for this many skylines, so that those that seldom succeed are printed too. */
const SKYLINES_PER_PROFILE = 100;

export function generateClear(
  settings: ClearSettings,
  random: Random,
  budget: Budget,
): Attempt<"tetris-clear"> {
  const size = random.pick(settings.sizes);
  let profile = PROFILES[0];
  for (let tried = 0; budget.spend(); tried++) {
    if (tried % SKYLINES_PER_PROFILE === 0) profile = random.pick(PROFILES);
    const made = puzzleOn(skyline(size, profile, random), size, settings.grade, random, budget);
    if (made) return made;
  }
  const detail =
    settings.grade === "hard"
      ? "Change `pieces` or `width`."
      : "Lower `pieces`, or raise `width` or the grade.";
  return { status: "gave-up", reason: "no such board found", detail };
}
