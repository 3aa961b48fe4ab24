/**
 * What a reader of Clean Sweep has to try, and where a wrong drop leads them on.
 *
 * A drop *looks right* if it covers no gap and walls off no space that fours cannot fill.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Rows } from "../../../../proof/grid.ts";
import {
  afterLanding,
  coveredSquares,
  dividesIntoFours,
  type Field,
  fieldKey,
  fieldOf,
  squaresOf,
} from "../../model/field.ts";
import { rulesOf } from "../../model/game.ts";
import { landings, OPEN_AIR } from "../../model/landings.ts";
import type { Placements } from "../../schema.ts";

/** What lies ahead of a position. */
export interface Outlook {
  /** The drops to try. Those that follow one that looks wrong count for less. */
  readonly work: number;
  /** The drops on trails where every one looks right. */
  readonly tries: number;
  /** The drops of the longest such trail. */
  readonly reach: number;
}

/** For one board. Orders of pieces that end alike share their search. */
export interface Trails {
  outlook(pieces: string): Outlook;
  /**
   * A *lure* is a wrong drop that looks right. For each piece of the answer: the most drops in a row
   * that look right and start with a lure for that piece, or 0.
   */
  lures(pieces: string, answer: Placements): number[];
}

/** A covered gap may open again, so a reader cannot dismiss such a drop, only put it off. */
const DOUBTED_SHARE = 0.75;
const NOTHING_AHEAD: Outlook = { work: 0, tries: 0, reach: 0 };

export function trailsOn(board: Rows, budget: Budget): Trails {
  const rules = rulesOf({ board, headroom: OPEN_AIR, rotation: "drop" });
  const { width } = rules;
  const known = new Map<string, Outlook>();

  const dropsOf = (field: Field, piece: string) =>
    landings(field, piece, rules, field.length).map((landing) => {
      const next = afterLanding(field, landing, width);
      const looksRight =
        coveredSquares(next) <= coveredSquares(field) && dividesIntoFours(next, width);
      return { landing, next, looksRight };
    });

  const outlookFrom = (field: Field, pieces: string): Outlook => {
    if (pieces === "") return NOTHING_AHEAD;
    const key = pieces + fieldKey(field, width);
    const remembered = known.get(key);
    if (remembered || !budget.spend(2)) return remembered ?? NOTHING_AHEAD;
    let [work, tries, reach] = [0, 0, 0];
    for (const { next, looksRight } of dropsOf(field, pieces[0])) {
      const ahead = outlookFrom(next, pieces.slice(1));
      work += 1 + (looksRight ? 1 : DOUBTED_SHARE) * ahead.work;
      if (looksRight) [tries, reach] = [tries + 1 + ahead.tries, Math.max(reach, 1 + ahead.reach)];
    }
    const outlook = { work, tries, reach };
    known.set(key, outlook);
    return outlook;
  };

  return {
    outlook: (pieces) => outlookFrom(fieldOf(board), pieces),
    lures(pieces, answer) {
      let field = fieldOf(board);
      return answer.map((right, at) => {
        let reach = 0;
        for (const { landing, next, looksRight } of dropsOf(field, pieces[at])) {
          if (`${squaresOf(landing)}` === `${right}`) field = next;
          else if (looksRight)
            reach = Math.max(reach, 1 + outlookFrom(next, pieces.slice(at + 1)).reach);
        }
        return reach;
      });
    },
  };
}
