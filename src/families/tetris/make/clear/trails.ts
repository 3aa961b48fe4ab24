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
  type Landing,
  squaresOf,
} from "../../model/field.ts";
import type { ClearPuzzle, Placements } from "../../schema.ts";

/** What lies ahead of a position, on trails where every drop looks right. */
export interface Outlook {
  /** The drops on all of them. */
  readonly tries: number;
  /** The drops of the longest. */
  readonly reach: number;
}

/** For one puzzle. Once the budget is overdrawn, its figures are too low. */
export interface Trails {
  outlook(): Outlook;
  /**
   * A *lure* is a wrong drop that looks right. For each piece of the answer: the most drops in a row
   * that look right and start with a lure for that piece, or 0.
   */
  lures(answer: Placements): number[];
  /** All the drops to try. Those that follow one that looks wrong count for less. */
  work(): number;
}

/** A covered gap may open again, so a reader cannot dismiss such a drop, only put it off. */
export const DOUBTED_SHARE = 0.75;

interface Drop {
  readonly landing: Landing;
  readonly next: Field;
  readonly looksRight: boolean;
}

/** Of a field, once so many pieces have fallen. */
type Figure<Value> = (field: Field, fallen: number) => Value;

function dropsOf(field: Field, piece: string, width: number): Drop[] {
  const covered = coveredSquares(field);
  return dropsInto(field, piece, width).map((landing) => {
    const next = afterLanding(field, landing, width);
    const looksRight = coveredSquares(next) <= covered && dividesIntoFours(next, width);
    return { landing, next, looksRight };
  });
}

export function trailsOn({ board, pieces }: ClearPuzzle, budget: Budget): Trails {
  const [start, width] = [fieldOf(board), board[0].length];

  /** It is worked out once for each position, from the next piece's drops. */
  function figure<Value>(
    atEnd: Value,
    from: (drops: Drop[], fallen: number) => Value,
  ): Figure<Value> {
    const known = Array.from(pieces, () => new Map<FieldKey, Value>());
    return (field: Field, fallen: number): Value => {
      if (fallen === pieces.length) return atEnd;
      const key = fieldKey(field, width);
      const remembered = known[fallen].get(key);
      if (remembered !== undefined || !budget.spend(2)) return remembered ?? atEnd;
      const value = from(dropsOf(field, pieces[fallen], width), fallen + 1);
      known[fallen].set(key, value);
      return value;
    };
  }

  const outlookFrom = figure({ tries: 0, reach: 0 }, (drops, fallen): Outlook => {
    const outlook = { tries: 0, reach: 0 };
    for (const { next, looksRight } of drops) {
      if (!looksRight) continue;
      const ahead = outlookFrom(next, fallen);
      outlook.tries += 1 + ahead.tries;
      outlook.reach = Math.max(outlook.reach, 1 + ahead.reach);
    }
    return outlook;
  });

  const workFrom = figure(0, (drops, fallen): number => {
    let work = 0;
    for (const { next, looksRight } of drops) {
      work += 1 + (looksRight ? 1 : DOUBTED_SHARE) * workFrom(next, fallen);
    }
    return work;
  });

  return {
    outlook: () => outlookFrom(start, 0),
    work: () => workFrom(start, 0),
    lures(answer) {
      let field = start;
      return answer.map((right, at) => {
        let reach = 0;
        for (const { landing, next, looksRight } of dropsOf(field, pieces[at], width)) {
          if (`${squaresOf(landing)}` === `${right}`) field = next;
          else if (looksRight) reach = Math.max(reach, 1 + outlookFrom(next, at + 1).reach);
        }
        return reach;
      });
    },
  };
}
