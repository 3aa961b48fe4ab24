/** Folding a tall board into panels that stand side by side on one floor. */

import { type Dimensions, LID_ROWS, UNIT_ROWS } from "../../model/reduction.ts";

/** The rows from `from` up to but not including `to`, counted from 0 at the buckets' floor. */
export interface Panel {
  readonly from: number;
  readonly to: number;
  /** The row that stands on the common floor. */
  readonly floor: number;
}

export interface Folding {
  readonly panels: readonly Panel[];
  /** From one cut to the next: whole units. */
  readonly panelRows: number;
  /** How far the panels reach over and under the common floor, in rows. */
  readonly above: number;
  readonly below: number;
}

/** At most `count` panels for the buckets and the `base` rows under them. */
export function folded(capacity: Dimensions["capacity"], base: number, count: number): Folding {
  // A plinth, or the four rows of one more tetris, hang below the floor. A reservoir is folded too.
  const cellarUnits = base < 2 * UNIT_ROWS ? 0 : Math.ceil(base / UNIT_ROWS);
  const units = capacity + cellarUnits;
  const panelUnits = Math.ceil(units / count);
  const last = Math.ceil(units / panelUnits) - 1;
  const panelRows = UNIT_ROWS * panelUnits;
  const panels = Array.from({ length: last + 1 }, (_, at) => {
    const floor = at * panelRows - UNIT_ROWS * cellarUnits;
    const to = at === last ? UNIT_ROWS * capacity + LID_ROWS : floor + panelRows;
    return { from: at === 0 ? -base : floor, to, floor };
  });
  return { panels, panelRows, above: panelRows + LID_ROWS, below: cellarUnits > 0 ? 0 : base };
}

/** The rows of one panel, from a grid whose top row is `top`. */
export function rowsOf<Row>(grid: readonly Row[], top: number, { from, to }: Panel): Row[] {
  return grid.slice(top - to, top - from);
}

/** A, B, C and on, then A2, B2, C2. */
export function bucketName(bucket: number): string {
  const round = Math.floor(bucket / 26);
  return String.fromCharCode(65 + (bucket % 26)) + (round === 0 ? "" : round + 1);
}
