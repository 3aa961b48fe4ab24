/**
 * Plays that clear exactly the rows of a field, by depth-first search.
 *
 * Invariant: a position is expanded once per piece, and answered once per rest of a queue, however
 * many queues and plays lead to it. That sharing is what makes thousands of queues cheap.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { dropsInto } from "../../model/drops.ts";
import {
  afterLanding,
  coveredSquares,
  dividesIntoFours,
  emptySquares,
  type Field,
  type FieldKey,
  fieldFromKey,
  fieldKey,
  fieldOf,
  squaresOf,
} from "../../model/field.ts";
import { type Rules, rulesOf } from "../../model/game.ts";
import { landings, OPEN_AIR } from "../../model/landings.ts";
import { PIECES, type Square } from "../../schema.ts";
import { nextPieces, type Play } from "./hold.ts";

export interface ClearOptions {
  readonly rules: Rules;
  readonly hasHold?: boolean;
  /** Counting stops at this many plays of one queue. */
  readonly most: number;
  /** Default: the places that the rules let a piece reach. */
  readonly places?: typeof landings;
  /** Plays that cover more empty squares than this at any time are passed over. */
  readonly mostCovered?: number;
}

/** Once the budget is overdrawn, counts are only lower bounds. */
export interface ClearSearch {
  count(queue: string): number;
  find(queue: string): Play | undefined;
}

/** Fields are numbered as they are met. A long search meets millions, so it keeps only their keys. */
type Position = number;
const CLEARED: Position = 0;

interface Queue {
  readonly options: readonly { readonly piece: string; readonly rest: Queue }[];
  readonly plays: Map<Position, number>;
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = make();
    known.set(key, value);
  }
  return value;
}

export function clearSearch(start: Field, options: ClearOptions, budget: Budget): ClearSearch {
  const { rules, hasHold = false, most, mostCovered, places = landings } = options;
  const { width } = rules;
  const needed = emptySquares(start, width) / 4;
  const keys = [fieldKey([], width)];
  const positions = new Map<FieldKey, Position>([[keys[CLEARED], CLEARED]]);
  /** By piece and position, the positions that follow, one for each landing. */
  const successors = Object.fromEntries(
    Array.from(PIECES, (piece) => [piece, new Map<Position, Position[]>()]),
  );
  const queues = new Map<string, Queue>();

  const queueOf = (pieces: string): Queue =>
    remembered(queues, pieces, () => ({
      options: nextPieces(pieces, hasHold).map(([piece, rest]) => ({
        piece,
        rest: queueOf(rest),
      })),
      plays: new Map(),
    }));

  const positionOf = (field: Field): Position => {
    const key = fieldKey(field, width);
    return remembered(positions, key, () => keys.push(key) - 1);
  };

  const expanded = (position: Position, piece: string): Position[] => {
    const field = fieldFromKey(keys[position], width);
    const next: Position[] = [];
    for (const landing of places(field, piece, rules, field.length)) {
      const after = afterLanding(field, landing, width);
      const isTidy = mostCovered === undefined || coveredSquares(after) <= mostCovered;
      if (isTidy && dividesIntoFours(after, width)) next.push(positionOf(after));
    }
    budget.spend(1 + next.length);
    // A grown array keeps spare room, and its copy has none.
    return next.slice();
  };

  const playsFrom = (position: Position, queue: Queue): number => {
    if (position === CLEARED) return 1;
    const known = queue.plays.get(position);
    if (known !== undefined || !budget.spend()) return known ?? 0;
    let plays = 0;
    for (const { piece, rest } of queue.options) {
      if (plays >= most) break;
      for (const next of remembered(successors[piece], position, () => expanded(position, piece))) {
        plays = Math.min(most, plays + playsFrom(next, rest));
        if (plays === most) break;
      }
    }
    queue.plays.set(position, plays);
    return plays;
  };

  /** Follows the counts that the search left behind. */
  const playFrom = (field: Field, queue: Queue): [string, Square[]][] => {
    for (const { piece, rest } of queue.options) {
      for (const landing of places(field, piece, rules, field.length)) {
        const next = afterLanding(field, landing, width);
        const step: [string, Square[]] = [piece, squaresOf(landing)];
        if (next.length === 0) return [step];
        if (rest.plays.get(positionOf(next))) return [step, ...playFrom(next, rest)];
      }
    }
    throw new Error("A counted play was lost");
  };

  // Pieces that can never fall are cut off, so that more queues are the same.
  const usable = (pieces: string): Queue => queueOf(pieces.slice(0, needed + Number(hasHold)));
  const count = (pieces: string): number =>
    Number.isInteger(needed) && pieces.length >= needed
      ? playsFrom(positionOf(start), usable(pieces))
      : 0;
  return {
    count,
    find(pieces) {
      if (count(pieces) === 0) return undefined;
      const steps = playFrom(start, usable(pieces));
      return {
        pieces: steps.map(([piece]) => piece).join(""),
        placements: steps.map(([, squares]) => squares),
      };
    },
  };
}

/** The same for the rules of Clean Sweep: every piece is dropped straight from open air. */
export function dropSearch(
  board: Rows,
  options: Pick<ClearOptions, "most" | "mostCovered">,
  budget: Budget,
): ClearSearch {
  const rules = rulesOf({ board, headroom: OPEN_AIR, rotation: "drop" });
  const places: typeof landings = (field, piece) => dropsInto(field, piece, rules.width);
  return clearSearch(fieldOf(board), { ...options, rules, places }, budget);
}
