/**
 * Life run backwards, by a short search that is meant to be started afresh when it fails. It
 * decides first the cells whose clues have broken most often, since they are where the trouble is.
 */

import type { Random } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import { reverseProblem } from "../model/clues.ts";
import { blankRows, rowsOf, sizeOf } from "../model/grid.ts";
import { DEAD, LIVE, OPEN, Worksheet } from "../model/worksheet.ts";
import type { Edges } from "../schema.ts";

/** A search that needs more has usually gone wrong early. */
const MOST_GUESSES = 2000;
/**
 * How often a cell is tried live first. A start should look like nothing in particular, while a
 * board between it and the picture has more parents the emptier it is.
 */
const LIVELINESS = { start: 0.25, between: 0.05 };

/** A board that becomes `last` in so many generations, if this try finds one. */
export function ancestorOf(
  last: Rows,
  { edges, generations }: { readonly edges: Edges; readonly generations: number },
  random: Random,
): Rows | undefined {
  let rows: Rows | undefined = last;
  for (let left = generations; rows && left > 0; left--) {
    rows = parentOf(rows, edges, LIVELINESS[left === 1 ? "start" : "between"], random);
  }
  return rows;
}

function parentOf(next: Rows, edges: Edges, liveliness: number, random: Random): Rows | undefined {
  const size = sizeOf(next);
  const problem = reverseProblem({ edges, next, givens: blankRows(size) });
  const sheet = new Worksheet(problem);
  const trouble = Float64Array.from(sheet.states, () => random.fraction());
  let guesses = 0;

  function fill(): boolean {
    let cell = -1;
    for (let other = 0; other < trouble.length; other++) {
      if (sheet.states[other] === OPEN && (cell < 0 || trouble[other] > trouble[cell]))
        cell = other;
    }
    if (cell < 0) return true;
    if (++guesses > MOST_GUESSES) return false;
    const before = sheet.marks;
    for (const state of random.chance(liveliness) ? [LIVE, DEAD] : [DEAD, LIVE]) {
      sheet.mark(cell, state);
      const broken = sheet.followAll(before);
      if (broken === undefined && fill()) return true;
      if (broken !== undefined) for (const near of problem.clues[broken].cells) trouble[near]++;
      sheet.rubOut(before);
    }
    return false;
  }

  if (!fill()) return undefined;
  return rowsOf(size, (x, y) => (sheet.states[y * size.width + x] === LIVE ? "o" : "."));
}
