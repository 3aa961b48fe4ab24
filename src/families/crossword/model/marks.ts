/** A crossword's diagram with all that it has beyond blocks and letters. */

import type { CrosswordPuzzle, CrosswordSolution } from "../schema.ts";
import { type Diagram, diagramOf } from "./slots.ts";

export function markedDiagram({ rows, circled, shaded, bars }: CrosswordPuzzle): Diagram {
  return { ...diagramOf(rows, bars), marks: { circled, shaded, bars } };
}

/** Here a rebus cell holds all of its text. */
export function solvedDiagram(
  puzzle: CrosswordPuzzle,
  { rows, rebus = [] }: CrosswordSolution,
): Diagram {
  const diagram = markedDiagram({ ...puzzle, rows });
  const cells = [...diagram.cells];
  for (const { at, text } of rebus) cells[at[1] * diagram.width + at[0]] = text;
  return { ...diagram, cells };
}
