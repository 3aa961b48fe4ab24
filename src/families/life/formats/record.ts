import type { Rows } from "../../../proof/grid.ts";
import type { PuzzleRecord } from "../../../proof/record.ts";
import { cellsOf, LIFE, type Pattern } from "../model/pattern.ts";
import type { Edges } from "../schema.ts";

/** The board worth running in a Life program: a start, an answer or an object. */
export function patternOfRecord(record: PuzzleRecord): Pattern | undefined {
  switch (record.kind) {
    case "life-pattern":
      return patternOf(record.puzzle.rows);
    case "life-forward":
      return patternOf(record.puzzle.rows, record.puzzle.edges);
    case "life-reverse":
      return record.solution && patternOf(record.solution.rows, record.puzzle.edges);
    case "life-still":
      return record.solution && patternOf(record.solution.rows);
    default:
      return undefined;
  }
}

function patternOf(rows: Rows, edges?: Edges): Pattern {
  const bounds = edges && { width: rows[0].length, height: rows.length, edges };
  return { rule: LIFE, cells: cellsOf(rows), bounds };
}
