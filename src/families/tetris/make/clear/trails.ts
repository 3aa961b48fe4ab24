/**
 * What a reader of Clean Sweep has to try, and where a wrong drop leads them on.
 *
 * A drop *looks right* if it covers no gap and walls off no space that fours cannot fill.
 */

import type { Budget } from "../../../../kit/budget.ts";
import { dropsInto } from "../../model/drops.ts";
import {
  afterLanding,
  coveredSquares,
  dividesIntoFours,
  type Field,
  type FieldKey,
  fieldKey,
  fieldOf,
  squaresOf,
} from "../../model/field.ts";
import type { ClearPuzzle, Placements } from "../../schema.ts";

/** What lies ahead of a position. */
export interface Outlook {
  /** The drops to try. Those that follow one that looks wrong count for less. */
  readonly work: number;
  /** The drops on trails where every one looks right. */
  readonly tries: number;
  /** The drops of the longest such trail. */
  readonly reach: number;
}

/** For one puzzle. */
export interface Trails {
  outlook(): Outlook;
  /**
   * A *lure* is a wrong drop that looks right. For each piece of the answer: the most drops in a row
   * that look right and start with a lure for that piece, or 0.
   */
  lures(answer: Placements): number[];
}

/** A covered gap may open again, so a reader cannot dismiss such a drop, only put it off. */
export const DOUBTED_SHARE = 0.75;
const NOTHING_AHEAD: Outlook = { work: 0, tries: 0, reach: 0 };

export function trailsOn({ board, pieces }: ClearPuzzle, budget: Budget): Trails {
  const width = board[0].length;
  /** By how many pieces have fallen. */
  const known = Array.from(pieces, () => new Map<FieldKey, Outlook>());

  const looksRight = (field: Field, next: Field): boolean =>
    coveredSquares(next) <= coveredSquares(field) && dividesIntoFours(next, width);

  const outlookFrom = (field: Field, at: number): Outlook => {
    if (at === pieces.length) return NOTHING_AHEAD;
    const key = fieldKey(field, width);
    const remembered = known[at].get(key);
    if (remembered || !budget.spend(2)) return remembered ?? NOTHING_AHEAD;
    const outlook = { work: 0, tries: 0, reach: 0 };
    for (const landing of dropsInto(field, pieces[at], width)) {
      const next = afterLanding(field, landing, width);
      const ahead = outlookFrom(next, at + 1);
      const isTried = looksRight(field, next);
      outlook.work += 1 + (isTried ? 1 : DOUBTED_SHARE) * ahead.work;
      if (!isTried) continue;
      outlook.tries += 1 + ahead.tries;
      outlook.reach = Math.max(outlook.reach, 1 + ahead.reach);
    }
    known[at].set(key, outlook);
    return outlook;
  };

  return {
    outlook: () => outlookFrom(fieldOf(board), 0),
    lures(answer) {
      let played = fieldOf(board);
      return answer.map((right, at) => {
        const field = played;
        let reach = 0;
        for (const landing of dropsInto(field, pieces[at], width)) {
          const next = afterLanding(field, landing, width);
          if (`${squaresOf(landing)}` === `${right}`) played = next;
          else if (looksRight(field, next)) {
            reach = Math.max(reach, 1 + outlookFrom(next, at + 1).reach);
          }
        }
        return reach;
      });
    },
  };
}
