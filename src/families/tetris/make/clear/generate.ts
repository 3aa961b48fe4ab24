/**
 * Small boards with one way to clear them: random skylines, each tried with several orders of pieces.
 *
 * Invariant: a puzzle is kept only if it would have one play even if a piece could appear wherever it
 * is at rest. Every way of sliding and spinning allows less than that, so none finds a second.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Attempt } from "../../../../kit/kind.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Supplies } from "../../../../kit/supplies.ts";
import type { Grade } from "../../../../proof/record.ts";
import { answerRows } from "../../model/answer-rows.ts";
import { historyOf, splitPieces } from "../../model/history.ts";
import type { Tiles } from "../../model/tiles.ts";
import { type ClearPuzzle, PIECES } from "../../schema.ts";
import { dropSearch } from "../solve/perfect-clear.ts";
import { bandOf, gradeOf, measure } from "./grade.ts";
import { type Sieve, sieveFor } from "./sieve.ts";
import {
  type BoardSize,
  boardOf,
  hasIdleShelf,
  PROFILES,
  randomSkyline,
  type Skyline,
} from "./skyline.ts";

export interface ClearSettings {
  /** Each attempt picks one. */
  readonly sizes: readonly BoardSize[];
  readonly grade?: Grade;
}

interface Search {
  readonly size: BoardSize;
  readonly grade?: Grade;
  readonly sieve: Sieve;
  readonly random: Random;
  readonly budget: Budget;
}

/** Some skylines have no puzzle at all, so none is tried for long. */
const STARTS_PER_SKYLINE = 6;

/** Answers of the lower grades cover few squares at a time, so the search for one skips the rest. */
const MOST_COVERED = { easy: 0, medium: 1, hard: 4 };

type Made = Extract<Attempt<"tetris-clear">, { status: "made" }>;

/** From this many pieces on, nearly every answer splits one, so a medium puzzle may too. */
const PIECES_THAT_SPLIT = 8;

function splitsSuit(grade: Grade | undefined, history: Tiles, pieces: number): boolean {
  if (!grade || (grade === "medium" && pieces >= PIECES_THAT_SPLIT)) return true;
  return splitPieces(history, pieces).length > 0 === (grade === "hard");
}

/** The orders with one random start that clear the board. Up to seven pieces, none comes twice. */
function clearingOrders({ size, grade, sieve, random }: Search): string[] {
  const bag = random.shuffle([...PIECES]);
  if (size.pieces > bag.length) bag.push(...random.shuffle([...PIECES]));
  const head = bag.splice(0, size.pieces - 2);
  return random.shuffle(sieve.orders(head, bag, MOST_COVERED[grade ?? "hard"]));
}

function scoreSuits(work: number, { size, grade }: Search): boolean {
  const [least, most] = grade ? bandOf(grade, size.pieces, size.width) : [0, Infinity];
  return Math.round(work) >= least && Math.round(work) <= most;
}

function graded(
  puzzle: ClearPuzzle,
  work: number,
  { size, grade: wanted, budget }: Search,
): Made | undefined {
  const { board, pieces } = puzzle;
  const mostCovered = MOST_COVERED[wanted ?? "hard"];
  const play = dropSearch(board, { most: 1, mostCovered }, budget).find(pieces);
  const history = play && historyOf(board, play.placements);
  if (!history || !splitsSuit(wanted, history, size.pieces)) return undefined;
  const measures = measure(puzzle, history, budget, work);
  const grade = gradeOf(measures, size.pieces, size.width);
  if (budget.left < 0 || grade !== (wanted ?? grade)) return undefined;
  if (wanted === "easy" && measures.tier > 0) return undefined;
  return { status: "made", puzzle, solution: { rows: answerRows(history) }, grade, measures };
}

function puzzleOn(skyline: Skyline, search: Search): Made | undefined {
  const { size, sieve } = search;
  if (hasIdleShelf(skyline, size) || !sieve.load(skyline)) return undefined;
  for (let start = 0; start < STARTS_PER_SKYLINE; start++) {
    for (const pieces of clearingOrders(search)) {
      if (!sieve.isUnique(pieces)) continue;
      const work = sieve.work(pieces);
      if (!scoreSuits(work, search)) continue;
      const made = graded({ board: boardOf(skyline, size), pieces }, work, search);
      if (made) return made;
    }
  }
  return undefined;
}

/** Drawing a skyline and its orders takes as long as so many steps of the sieve. */
const STEPS_PER_SKYLINE = 200;
/** One profile is kept for this many skylines, so that those that seldom succeed are printed too. */
const SKYLINES_PER_PROFILE = 100;

export function generateClear(
  settings: ClearSettings,
  random: Random,
  budget: Budget,
  supplies: Supplies,
): Attempt<"tetris-clear"> {
  const size = random.pick(settings.sizes);
  const sieve = sieveFor(size, supplies.kernel("tetris"), budget);
  const search = { size, grade: settings.grade, sieve, random, budget };
  let profile = PROFILES[0];
  for (let tried = 0; budget.spend(STEPS_PER_SKYLINE); tried++) {
    if (tried % SKYLINES_PER_PROFILE === 0) profile = random.pick(PROFILES);
    const made = puzzleOn(randomSkyline(size, profile, random), search);
    if (made) return made;
  }
  const detail =
    settings.grade === "hard"
      ? "Change `pieces` or `width`."
      : "Lower `pieces`, or raise `width` or the grade.";
  return { status: "gave-up", reason: "no such board found", detail };
}
