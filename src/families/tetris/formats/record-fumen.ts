/** A record's game as a fumen, with a page for each piece of its play. */

import { UserError } from "../../../kit/errors.ts";
import type { PuzzleRecord } from "../../../proof/record.ts";
import { withRows } from "../make/solve/problem.ts";
import { answerHistory } from "../model/answer-rows.ts";
import { placementsOf } from "../model/game.ts";
import { historyOf, placementsIn } from "../model/history.ts";
import type { Placements } from "../schema.ts";
import { type FumenGame, writeFumen } from "./fumen.ts";

function placementsFrom(record: PuzzleRecord): Placements {
  if (record.kind === "tetris-play" && record.solution)
    return placementsOf(record.puzzle, record.solution);
  if (record.kind === "tetris-partition") return record.solution?.placements ?? [];
  if (record.kind !== "tetris-clear" || !record.solution) return [];
  return placementsIn(answerHistory(record.solution.rows), record.puzzle.pieces.length);
}

/** Of a verified record. Throws `UserError` for another family. */
export function fumenGameOf(record: PuzzleRecord): FumenGame {
  if (!("pieces" in record.puzzle)) throw new UserError(`a ${record.kind} has no form as a fumen.`);
  const { board, pieces } = record.puzzle;
  const placements = placementsFrom(record);
  return { board: withRows(board, historyOf(board, placements).length), pieces, placements };
}

/** Throws `UserError` too where the game is too large for the format. */
export function fumenOf(record: PuzzleRecord): string {
  return writeFumen(fumenGameOf(record));
}
